#pragma once

#include "views/widgets/page.h"

#include <QScrollArea>

class QStackedWidget;

namespace rr {

class AnswerStrip;
class DerivationPanel;

/// The four answers, the page in view, and beside it that page's panel or a derivation. It scrolls where the screen is
/// too small for them.
class Workspace : public QScrollArea {
    Q_OBJECT

public:
    explicit Workspace(Document& document);

    void addPage(Page* page);
    QList<Page*> pages() const;
    Page* currentPage() const;
    void showPage(int index);
    void closeDerivation();
    /// A message that is showing counts as the last pane.
    void focusNextPane(QWidget* message);

private:
    void showSide(QWidget* panel);

    AnswerStrip* m_answers;
    QStackedWidget* m_pages;
    QStackedWidget* m_sides;
    DerivationPanel* m_derivation;
    QList<QWidget*> m_sideOfPage;
};

} // namespace rr
