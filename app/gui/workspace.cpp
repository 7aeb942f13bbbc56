#include "app/gui/workspace.h"

#include "views/widgets/basics.h"
#include "views/widgets/derivationview.h"
#include "views/widgets/tiles.h"

#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace rr {

namespace {

/// Below this, pages that could still shrink would be too cramped to read.
constexpr QSize leastForAPage(900, 500);

/// A stack is as large as the largest of its widgets, unless the hidden ones are told not to count.
void showOnly(QStackedWidget& stack, QWidget* shown) {
    stack.setCurrentWidget(shown);
    for (int index = 0; index < stack.count(); ++index) {
        const auto policy = stack.widget(index) == shown ? QSizePolicy::Preferred : QSizePolicy::Ignored;
        stack.widget(index)->setSizePolicy(policy, policy);
    }
}

} // namespace

Workspace::Workspace(Document& document)
    : m_answers(new AnswerStrip(document)), m_pages(new QStackedWidget), m_sides(new QStackedWidget),
      m_derivation(new DerivationPanel(document)) {
    m_sides->addWidget(m_derivation);
    m_sides->setMinimumWidth(250);
    auto* splitter = new QSplitter;
    splitter->addWidget(m_pages);
    splitter->addWidget(m_sides);
    splitter->setHandleWidth(12);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1000, screen()->availableSize().width() > 1500 ? 340 : 272});
    QHBoxLayout* panes = row();
    panes->addWidget(splitter);
    panes->addStrut(leastForAPage.height());
    auto* body = new QWidget;
    QVBoxLayout* layout = column(body, 10);
    layout->setContentsMargins(14, 10, 14, 8);
    layout->addWidget(m_answers);
    layout->addLayout(panes, 1);
    layout->addStrut(leastForAPage.width());
    setWidget(body);
    body->setAutoFillBackground(false);
    viewport()->setAutoFillBackground(false);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(&document, &Document::explanationRequested, this, [this](const Explanation& explanation) {
        showSide(m_derivation);
        m_derivation->open(explanation);
        m_derivation->setFocus();
        widget()->layout()->activate();
        ensureWidgetVisible(m_derivation, 0, 0);
    });
    connect(m_derivation, &DerivationPanel::closed, this, [this] {
        closeDerivation();
        currentPage()->setFocus();
    });
}

void Workspace::addPage(Page* page) {
    m_pages->addWidget(page);
    m_sideOfPage.append(page->createSidePanel());
    if (m_sideOfPage.last()) m_sides->addWidget(m_sideOfPage.last());
}

QList<Page*> Workspace::pages() const {
    QList<Page*> all;
    for (int index = 0; index < m_pages->count(); ++index) all.append(static_cast<Page*>(m_pages->widget(index)));
    return all;
}

Page* Workspace::currentPage() const {
    return static_cast<Page*>(m_pages->currentWidget());
}

void Workspace::showPage(int index) {
    Page* page = pages().at(index);
    m_answers->setVisible(page->showsAnswers());
    showOnly(*m_pages, page);
    closeDerivation();
}

void Workspace::closeDerivation() {
    showSide(m_sideOfPage[m_pages->currentIndex()]);
}

void Workspace::showSide(QWidget* panel) {
    if (panel) showOnly(*m_sides, panel);
    m_sides->setVisible(panel);
}

void Workspace::focusNextPane(QWidget* message) {
    QList<QWidget*> panes =
        QList<QWidget*>{m_answers} + currentPage()->panes() + QList{m_sides->currentWidget(), message};
    panes.removeIf([](const QWidget* pane) { return !pane->isVisible(); });
    if (panes.isEmpty()) return;
    const auto current =
        std::ranges::find_if(panes, [&](const QWidget* pane) { return pane->isAncestorOf(window()->focusWidget()); });
    QWidget* next = current == panes.end() ? panes.first() : panes[(current - panes.begin() + 1) % panes.size()];
    const auto takesFocus = [](const QWidget* widget) {
        return widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus);
    };
    const QList<QWidget*> inside = next->findChildren<QWidget*>();
    const auto first = std::ranges::find_if(inside, takesFocus);
    (next->focusProxy() || takesFocus(next) || first == inside.end() ? next : *first)->setFocus(Qt::TabFocusReason);
    if (next != message) ensureWidgetVisible(next, 0, 0);
}

} // namespace rr
