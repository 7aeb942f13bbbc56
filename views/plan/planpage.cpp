#include "views/plan/planpage.h"

#include "views/plan/inspector.h"
#include "views/widgets/emptystate.h"
#include "views/widgets/firstfocus.h"
#include "views/widgets/monthbar.h"

#include <QScreen>
#include <QSplitter>

namespace rr {

namespace {

/// Lies on the canvas while the scenario has no racks, and makes way for a drag.
void addEmptyPlanState(Document& document, Canvas& canvas, PlanCommands& commands, CatalogPanel& catalog) {
    auto* empty = new EmptyState;
    empty->addButton(PlanPage::tr("Add DGX H100 servers…"), [&commands] { commands.addSeveral({"dgx-h100"}); });
    empty->addButton(catalog.searchAction(), PlanPage::tr("Find another part"));
    column(canvas.viewport())->addWidget(empty);
    const auto follow = [&document, empty] {
        const bool rents = !document.scenario().rentals.isEmpty();
        empty->setWords(
            rents ? PlanPage::tr("This scenario only rents, so it has no racks.")
                  : PlanPage::tr("This scenario has no racks yet."),
            PlanPage::tr(
                "Drag a server here from the catalog: it brings its rack and feeds. File › New plan lays out a whole cluster."));
        empty->setVisible(document.scenario().racks.isEmpty() && !document.previewResults());
    };
    for (const auto signal : {&Document::projectChanged, &Document::previewChanged})
        QObject::connect(&document, signal, empty, follow);
    follow();
}

} // namespace

PlanPage::PlanPage(Document& document, QWidget* parent)
    : Page(document, tr("Plan"), parent), m_canvas(new Canvas(document)),
      m_commands(new PlanCommands(document, *m_canvas)), m_catalog(new CatalogPanel(document, *m_canvas, *m_commands)),
      m_findings(new FindingsPanel(document)) {
    auto* middle = new QSplitter(Qt::Vertical);
    middle->addWidget(makeCanvasCard());
    middle->addWidget(m_findings);
    middle->setSizes({600, screen()->availableSize().height() > 900 ? 154 : 120});
    auto* whole = new QSplitter;
    whole->addWidget(m_catalog);
    whole->addWidget(middle);
    whole->setSizes({226, 800});
    middle->setStretchFactor(0, 1);
    whole->setStretchFactor(1, 1);
    for (QSplitter* splitter : {middle, whole}) {
        splitter->setHandleWidth(10);
        splitter->setChildrenCollapsible(false);
    }
    row(this)->addWidget(whole);
    setFirstFocus(this, m_canvas);
    addEmptyPlanState(document, *m_canvas, *m_commands, *m_catalog);
    connect(m_canvas, &Canvas::picked, this, &PlanPage::inspectionWanted);
    connect(m_findings, &FindingsPanel::selectionRevealed, m_canvas, &Canvas::reveal);
}

QWidget* PlanPage::makeCanvasCard() {
    QHBoxLayout* tools = row(nullptr, 4);
    const auto add = [&](const char* action, const QString& text) {
        QPushButton* button = makeButton(m_commands->action(action), text);
        button->setAccessibleName(m_commands->action(action)->iconText());
        tools->addWidget(button);
    };
    add("front", tr("Front"));
    add("rear", tr("Rear"));
    tools->addSpacing(12);
    tools->addWidget(makeLabel(tr("Colour by"), TypeSize::Body, false, QPalette::PlaceholderText));
    add("byKind", tr("Kind"));
    add("byLoad", tr("Load"));
    tools->addStretch();
    add("completeFabric", tr("Complete the fabric"));
    tools->addSpacing(8);
    add("zoomOut", "−");
    add("zoomIn", "+");
    add("fit", tr("Fit"));

    auto* card = new Card;
    QVBoxLayout* layout = column(card, 2, 8);
    layout->addLayout(tools);
    layout->addWidget(m_canvas, 1);
    auto* months = new MonthBar(document());
    layout->addWidget(months);
    m_phaseActions = {
        nullptr,
        makeAction(this, tr("Previous phase"), {Qt::ALT | Qt::Key_PageUp}, [months] { months->stepPhase(-1); }),
        makeAction(this, tr("Next phase"), {Qt::ALT | Qt::Key_PageDown}, [months] { months->stepPhase(1); })};
    return card;
}

QWidget* PlanPage::createSidePanel() {
    return new Inspector(document());
}

QList<QAction*> PlanPage::editActions() const {
    return m_commands->editActions() +
           QList<QAction*>{nullptr, m_catalog->searchAction(), m_catalog->newPartAction(), nullptr} +
           m_findings->findingActions();
}

} // namespace rr
