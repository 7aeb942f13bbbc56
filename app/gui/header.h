#pragma once

#include <QWidget>

class QTabBar;

namespace rr {

/// The pages' tabs, the scenario box and the two main commands. In a narrow window the tabs close up, and then what the
/// menus also offer gives way.
class WindowHeader : public QWidget {
public:
    WindowHeader(QWidget* scenarios, QAction* importing, QAction* exporting);

    QTabBar* tabs() const { return m_tabs; }
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int essentialWidth() const;

    QTabBar* m_tabs;
    QWidget* m_scenarios;
    /// The most needed first.
    QList<QWidget*> m_extras;
};

} // namespace rr
