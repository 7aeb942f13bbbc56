#include "views/facility/facilitypage.h"

#include "model/decide/filling.h"
#include "model/report/facilitytables.h"
#include "model/report/report.h"
#include "views/facility/floorview.h"
#include "views/facility/headroomchart.h"
#include "views/facility/rerackdialog.h"
#include "views/facility/sitepanel.h"
#include "views/widgets/findingspanel.h"
#include "views/widgets/firstfocus.h"
#include "views/widgets/monthbar.h"
#include "views/widgets/nextsteps.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabtips.h"
#include "views/widgets/tiles.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>

namespace rr {

namespace {

constexpr std::array rackTables{racksTable, rackServicesTable, rowsTable};

} // namespace

FacilityPage::FacilityPage(Document& document, QWidget* parent)
    : Page(document, tr("Facility"), parent), m_floor(new FloorView(document)), m_headroom(new HeadroomChart(document)),
      m_racks(new TableView), m_rackViews(new QStackedWidget), m_limits(new QComboBox), m_growth(new AnswerTile),
      m_subject(makeLabel({}, TypeSize::Body, true)), m_figures(new TableView),
      m_findings(new FindingsPanel(document, {"rack.", "site.", "cooling.", "part.power-"})) {
    auto* left = new QSplitter(Qt::Vertical);
    left->addWidget(makeFloorCard());
    left->addWidget(makeRacksCard());
    left->addWidget(m_findings);
    left->setSizes({265, 185, 105});
    left->setHandleWidth(10);
    left->setChildrenCollapsible(false);
    QVBoxLayout* right = column(nullptr, 10);
    right->addWidget(m_growth);
    right->addWidget(makeFiguresCard(), 1);
    auto* content = new QWidget;
    QHBoxLayout* layout = row(content, 10);
    layout->addWidget(left, 7);
    layout->addLayout(right, 3);
    setFirstFocus(content, m_floor);
    m_noRacks = new NoRacksState(
        document, *this, content,
        tr("Once it has some, this page shows whether the room can power, cool and carry them. You can enter the room’s limits on the right now."),
        tr("The building is the provider’s, so it takes no power, cooling or floor of yours."));

    connect(m_floor, &FloorView::opened, this, &FacilityPage::explainRackAt);
    connect(m_headroom, &HeadroomChart::opened, this, &FacilityPage::explainRackAt);
    connect(m_headroom, &HeadroomChart::picked, m_floor, &FloorView::reveal);
    connect(m_findings, &FindingsPanel::selectionRevealed, m_floor, &FloorView::reveal);
    connect(m_figures, &TableView::rowChosen, this, &FacilityPage::explainFigure);
    connect(m_racks, &TableView::rowChosen, this, &FacilityPage::chooseTableRow);
    connect(m_growth, &AnswerTile::clicked, this, [&document] {
        emit document.explanationRequested(
            inShownPhase(document, {[](const Results& results) { return growthAnswer(results).title.toString(); },
                                    [](const Results& results) { return growthAnswer(results).derivations; }}));
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (isVisible()) showFigures();
    });
}

QWidget* FacilityPage::makeFloorCard() {
    QHBoxLayout* tools = row(nullptr, 4);
    tools->addWidget(makeLabel(tr("Floor"), TypeSize::Body, true));
    tools->addSpacing(8);
    addExplainedTabs(*tools, this,
                     {{tr("Power", "the topic"), tr("Colours each rack by the power that it draws at its peak.")},
                      {tr("Heat"), tr("Colours each rack by the heat that it gives off.")},
                      {tr("Weight"), tr("Colours each rack by its load on the floor.")}},
                     [this](int index) { m_floor->setTopic(static_cast<FacilityTopic>(index)); });
    tools->addStretch();
    auto* add = new QPushButton(tr("Add"));
    add->setToolTip(plainTip(tr("Adds an empty rack or a coolant distribution unit (CDU).")));
    auto* menu = new QMenu(add);
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillAddMenu(*menu); });
    tools->addWidget(add);
    QPushButton* rerack = makeButton(tr("Re-rack…"), this, [this] { RerackDialog(document(), this).exec(); });
    rerack->setToolTip(plainTip(tr("Spreads the same equipment over racks with another power limit.")));
    tools->addWidget(rerack);
    tools->addSpacing(8);
    for (const auto& [text, name, factor] : {std::tuple("−", tr("Zoom out"), 1 / 1.5), {"+", tr("Zoom in"), 1.5}}) {
        QPushButton* button = makeButton(text, this, [this, by = factor] { m_floor->zoomBy(by); });
        button->setAccessibleName(name);
        button->setToolTip(name);
        tools->addWidget(button);
    }
    tools->addWidget(makeButton(tr("Fit"), m_floor, [this] { m_floor->fit(); }));
    Card* card = makeCard(tools, m_floor);
    card->layout()->addWidget(new MonthBar(document()));
    return card;
}

QWidget* FacilityPage::makeRacksCard() {
    m_limits->setAccessibleName(tr("Limit to chart"));
    m_limits->setToolTip(
        plainTip(tr("Which of a rack’s limits the bars measure. The tightest is the one that it comes closest to.")));
    m_limits->addItem(tr("Tightest limit"));
    for (const Name& limit : namesOf<RackLimit>()) m_limits->addItem(limit.label.toString());
    connect(m_limits, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_headroom->setLimit(index > 0 ? std::optional(static_cast<RackLimit>(index - 1)) : std::nullopt);
    });
    m_rackViews->addWidget(m_headroom);
    m_rackViews->addWidget(m_racks);
    QHBoxLayout* tools = row(nullptr, 4);
    addExplainedTabs(*tools, this,
                     {{tr("Headroom"), tr("How close each rack comes to its limits.")},
                      {tr("Loads"), tr("Each rack’s power, heat and weight.")},
                      {tr("Services", "to a rack"), tr("The feeds, air and water that each rack needs.")},
                      {tr("Rows", "of racks"), tr("The power and heat of each row of racks.")}},
                     [this](int index) {
                         m_rackView = index;
                         showRacks();
                     });
    tools->addStretch();
    tools->addWidget(m_limits);
    return makeCard(tools, m_rackViews);
}

QWidget* FacilityPage::makeFiguresCard() {
    m_figures->horizontalHeader()->hide();
    m_subject->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_backToSite = makeButton(tr("Whole site"), this, [this] { document().select({}); });
    QSizePolicy keepsRoom = m_backToSite->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_backToSite->setSizePolicy(keepsRoom);
    QHBoxLayout* topics = row(nullptr, 4);
    const bool roomForAll = screen()->availableSize().height() > 900;
    if (!roomForAll) m_topic = FacilityTopic::Power;
    addTabs(*topics, this, {tr("All"), tr("Power", "the topic"), tr("Cooling"), tr("Space")},
            [this](int index) {
                m_topic = index > 0 ? std::optional(static_cast<FacilityTopic>(index - 1)) : std::nullopt;
                showFigures();
            })
        ->button(roomForAll ? 0 : 1)
        ->setChecked(true);
    QHBoxLayout* heading = row();
    heading->addWidget(m_subject, 1);
    heading->addWidget(m_backToSite);
    QVBoxLayout* tools = column(nullptr, 6);
    tools->addLayout(heading);
    tools->addLayout(topics);
    QWidget* card = makeCard(tools, m_figures);
    card->layout()->addWidget(makeNote(tr("Click a figure to see where it comes from.")));
    card->setMinimumWidth(300);
    return card;
}

void FacilityPage::fillAddMenu(QMenu& menu) {
    menu.clear();
    for (const PartKind kind : {PartKind::Rack, PartKind::Cdu}) {
        menu.addSeparator();
        for (const Part& part : document().catalog().ofKind(kind)) {
            if (!part.standsOnFloor()) continue;
            menu.addAction(QString(part.name).replace(u'&', "&&"), this, [this, part] {
                document().report(document().apply(
                    tr("Add %1").arg(part.name),
                    document().edited([&](PlanEditor& editor) { return addMany(editor, part.id, 1); })));
                m_floor->setFocus();
                m_floor->reveal();
            });
        }
    }
}

QWidget* FacilityPage::createSidePanel() {
    return new SitePanel(document());
}

QList<QWidget*> FacilityPage::panes() {
    return {m_floor, m_rackViews->currentWidget(), m_findings, m_figures, m_noRacks};
}

void FacilityPage::showResults() {
    m_noRacks->follow();
    m_floor->showResults();
    m_growth->setAnswer(growthAnswer(document().shownResults()));
    showRacks();
    showFigures();
}

void FacilityPage::showRacks() {
    m_rackViews->setCurrentIndex(m_rackView == 0 ? 0 : 1);
    m_limits->setVisible(m_rackView == 0);
    if (m_rackView == 0) return m_headroom->showResults();
    m_racks->setTable(rackTables.at(m_rackView - 1)(document().shownResults()));
}

RackId FacilityPage::shownRack() const {
    const QSet<RackId>& racks = document().selection().racks;
    return racks.size() == 1 && document().shownResults().scenario().racks.contains(*racks.begin()) ? *racks.begin()
                                                                                                    : RackId();
}

void FacilityPage::showFigures() {
    const Results& results = document().shownResults();
    const RackId rack = shownRack();
    m_subject->setText(rack ? results.scenario().racks[rack].name : tr("Whole site"));
    m_backToSite->setVisible(static_cast<bool>(rack));
    m_figures->setTable(figuresTable(facilityFigures(results, m_topic, rack)));
}

void FacilityPage::explainRackAt(RackId rack) {
    emit document().explanationRequested(inShownPhase(
        document(), {[rack](const Results& results) { return results.scenario().racks.value(rack).name; },
                     [rack](const Results& results) {
                         return results.scenario().racks.contains(rack) ? facilityFigures(results, std::nullopt, rack)
                                                                        : QList<Figure>();
                     }}));
}

void FacilityPage::explainFigure(int row) {
    const RackId rack = shownRack();
    const QString label = facilityFigures(document().shownResults(), m_topic, rack).value(row)->label.toString();
    const QString title = rack ? tr("%1: %2").arg(m_subject->text(), label) : label;
    // Figures come and go with edits, so the row is found again by its label.
    emit document().explanationRequested(inShownPhase(
        document(), {[title](const Results& /*results*/) { return title; },
                     [rack, label, row, topic = m_topic](const Results& results) {
                         if (rack && !results.scenario().racks.contains(rack)) return QList<Figure>();
                         const QList<Figure> all = facilityFigures(results, topic, rack);
                         const auto same =
                             std::ranges::find(all, label, [](const Figure& each) { return each->label.toString(); });
                         return same == all.end() ? all.mid(row, 1) : QList{*same};
                     }}));
}

void FacilityPage::chooseTableRow(int row) {
    const Results& results = document().shownResults();
    const bool ofRows = rackTables.at(m_rackView - 1) == rowsTable;
    const QList<RackId> racks = ofRows ? results.facility.rows.values().value(row).racks
                                       : QList{inFloorOrder(results.scenario().racks).at(row)->id};
    document().select(stillPresent(document().scenario(), {.racks = {racks.begin(), racks.end()}}));
    m_floor->reveal();
    if (!ofRows) explainRackAt(racks.first());
}

} // namespace rr
