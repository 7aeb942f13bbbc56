#pragma once

#include <QMap>
#include <QObject>
#include <QSize>

class QSplitter;
class QWidget;

namespace rr {

/// Keeps a window's place and size, and the position of each splitter in it, in the user's settings. A stored value
/// that makes no sense is ignored.
class LayoutMemory : public QObject {
public:
    /// Restores the layout of a window that is complete but not yet shown.
    LayoutMemory(QWidget& window, const QString& name, bool fillsScreen);

    /// Forgets every window's layout, and puts this one back as it first was.
    void reset();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void watch(QSplitter& splitter, const QString& key);
    void placeAfresh();

    QWidget& m_window;
    QString m_group;
    bool m_fillsScreen;
    QSize m_firstSize;
    QMap<QSplitter*, QByteArray> m_firstStates;
};

/// The page that was in view when this project was last closed, if it is the last one that was; else the first.
int lastPageOf(const QString& project);
void rememberLastPage(const QString& project, int page);

} // namespace rr
