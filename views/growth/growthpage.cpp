#include "views/growth/growthpage.h"

#include "model/core/derivation.h"
#include "model/evaluate/capacity.h"
#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/offer.h"
#include "model/plan/siteassumptions.h"
#include "model/report/growthtables.h"
#include "views/growth/phasedialog.h"
#include "views/growth/timelineview.h"
#include "views/widgets/basics.h"
#include "views/widgets/firstfocus.h"
#include "views/widgets/form.h"
#include "views/widgets/nextsteps.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabtips.h"

#include <QComboBox>
#include <QScrollArea>
#include <QSplitter>

namespace rr {

GrowthPage::GrowthPage(Document& document, QWidget* parent)
    : Page(document, tr("Growth"), parent), m_headline(makeLabel({}, TypeSize::Title, true)), m_advice(makeLabel()),
      m_workloads(new QComboBox), m_chart(new TimelineView), m_table(new TableView),
      m_planner([this](const Result<Timeline>& timeline) { showTimeline(timeline); }) {
    QHBoxLayout* tabs = row(nullptr, 4);
    addExplainedTabs(
        *tabs, this,
        {{tr("What runs out"), tr("When capacity, power, cooling and floor space run out, and by when to order.")},
         {tr("Phases"), tr("What is in service in each stretch of months, and what it costs.")},
         {tr("By month"), tr("Demand and capacity in each month.")}},
        [this](int index) {
            m_tab = static_cast<Tab>(index);
            showTable();
        });
    QLabel* note = makeNote(tr("The room’s months assume that the plan grows with demand."));
    note->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    tabs->addWidget(note, 1);
    m_table->setAccessibleName(tr("Growth in figures"));
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(makeChartCard());
    splitter->addWidget(makeCard(tabs, m_table));
    splitter->setSizes({340, 222});
    splitter->setStretchFactor(0, 3);
    splitter->setStretchFactor(1, 1);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    setFirstFocus(splitter, m_table);
    m_noRacks = new NoRacksState(
        document, *this, splitter,
        tr("Once it has some, this page shows when growing demand outruns them and the room, and by when to order more."));

    connect(m_chart, &TimelineView::monthChosen, this, &GrowthPage::explainMonth);
    connect(m_table, &TableView::rowChosen, this, &GrowthPage::chooseRow);
    connect(m_workloads, &QComboBox::activated, this, &GrowthPage::showResults);
    // Another scenario's timeline must not stay in view while this one's is worked out.
    connect(&document, &Document::contextChanged, this, [this] {
        m_planner.cancel();
        showTimeline(fail(Text::tr("Working out the timeline…")));
    });
}

QWidget* GrowthPage::makeChartCard() {
    QVBoxLayout* words = column(nullptr, 1);
    for (QLabel* label : {m_headline, m_advice}) {
        label->setWordWrap(true);
        words->addWidget(label);
    }
    words->setContentsMargins(4, 0, 0, 4);
    m_workloads->setAccessibleName(tr("Workload"));
    m_workloads->setToolTip(plainTip(tr("The workload whose demand grows.")));
    m_workloads->setMaximumWidth(200);
    QPushButton* add = makeButton(tr("Add a phase…"), this, [this] {
        PhaseDialog(document(), false, monthToSuggest(), workload(), this).exec();
    });
    add->setToolTip(
        plainTip(tr("Racks and wires more nodes from a month on: by default, just enough for the demand.")));
    QPushButton* refresh = makeButton(
        tr("Refresh…"), this, [this] { PhaseDialog(document(), true, monthToSuggest(), workload(), this).exec(); });
    refresh->setToolTip(
        plainTip(tr("Makes a scenario that sells racks and adds another system, to compare with keeping them.")));
    QHBoxLayout* tools = row(nullptr, 4);
    tools->addLayout(words, 1);
    for (QWidget* tool : QList<QWidget*>{m_workloads, add, refresh}) tools->addWidget(tool, 0, Qt::AlignTop);
    return makeCard(tools, m_chart);
}

const Timeline& GrowthPage::timeline() const {
    return m_chart->timeline();
}

QList<QWidget*> GrowthPage::panes() {
    return {m_chart->parentWidget(), m_table, m_noRacks};
}

QWidget* GrowthPage::createSidePanel() {
    m_form = new Form({}, 112);
    m_form->setContentsMargins(0, 0, 2, 0);
    m_form->addHeading(tr("Demand"));
    addAssumptionField(assume::demandGrowth);
    addRateField();
    addAssumptionField(assume::horizon);
    m_form->addHeading(tr("Ordering"));
    for (const char* key : {assume::leadTime, assume::goLive, assume::rentalsEnd}) addAssumptionField(key);
    m_form->addHeading(tr("The room"));
    for (const char* key : {assume::sitePower, assume::siteRacks, assume::siteRowAir}) addAssumptionField(key);
    return scrolling(m_form);
}

void GrowthPage::addAssumptionField(const char* key) {
    const Parameter parameter = assumptionWithKey(key)->parameter;
    const auto owner = [this, key] {
        return document().scenario().assumptions.contains(key) ? document().scenarioId() : ScenarioId();
    };
    const auto isQuoted = [this, isLeadTime = parameter.key == assume::leadTime] {
        const Assumptions assumptions(document().project(), document().scenarioId());
        return isLeadTime && leadTimeOf(document().scenario(), assumptions)->source.kind == Source::Kind::Quote;
    };
    const auto read = [this, key, owner, isQuoted] {
        if (isQuoted()) return Setting(*document().scenario().offer->quote.leadTimeWeeks);
        return (owner() ? document().scenario().assumptions : document().project().assumptions).value(key);
    };
    const auto hint = [owner, read, isQuoted, isDate = parameter.key == assume::goLive] {
        if (owner()) return tr("This scenario only; clear it to follow the project.");
        if (isQuoted()) return tr("As quoted.");
        return isDate && !isSet(read()) ? tr("Such as 2027-03-01.") : QString();
    };
    m_form->add(
        parameter, read,
        [this, key, owner, label = parameter.label](const Setting& value) {
            return document().apply(tr("Set %1").arg(label.toString()),
                                    setAssumption(document().project(), owner(), key, value));
        },
        hint);
}

void GrowthPage::addRateField() {
    const Parameter rate = *findParameter(workloadParameters(WorkloadKind::Serving), "request_rate");
    const auto chosen = [this] { return document().project().workloads.value(workload()); };
    m_form->add(
        rate, [chosen, key = rate.key] { return chosen().settings.value(key); },
        [this, chosen, key = rate.key](const Setting& value) -> Result<void> {
            Workload changed = chosen();
            if (changed.kind != WorkloadKind::Serving)
                return fail(Text::tr("Only a serving workload has a request rate."));
            changed.settings[key] = value;
            return document().apply(tr("Set the request rate"), putWorkload(document().project(), changed));
        },
        [chosen, key = rate.key] {
            return isSet(chosen().settings.value(key)) ? tr("In month 1.")
                                                       : tr("Without one, demand starts at the planned utilization.");
        });
}

WorkloadId GrowthPage::workload() const {
    const WorkloadId chosen{m_workloads->currentData().toLongLong()};
    return document().project().workloads.contains(chosen) ? chosen : growingWorkloadOf(document().project());
}

void GrowthPage::listWorkloads() {
    const WorkloadId chosen = m_workloads->count() > 1 ? workload() : growingWorkloadOf(document().project());
    m_workloads->clear();
    for (const Workload& each : document().project().workloads) m_workloads->addItem(each.name, each.id.value);
    m_workloads->setCurrentIndex(m_workloads->findData(chosen.value));
    m_workloads->setVisible(m_workloads->count() > 1);
}

void GrowthPage::showResults() {
    m_noRacks->follow();
    listWorkloads();
    if (m_form) m_form->refresh();
    if (document().isStale()) return;
    m_planner.request([results = document().sharedResults(), catalog = document().catalog(), id = workload()] {
        return timelineOf(*results, catalog, id);
    });
}

void GrowthPage::showTimeline(const Result<Timeline>& timeline) {
    const Answer answer = timeline ? timelineAnswer(*timeline) : Answer{.headline = timeline.error().message};
    m_chart->setTimeline(timeline.value_or(Timeline()), answer.title.toString());
    m_headline->setText(answer.headline.toString());
    m_advice->setText(answer.detail.toString());
    if (m_form) m_form->refresh();
    showTable();
}

void GrowthPage::showTable() {
    m_table->setTable(timeline().demand.isEmpty() ? Table{.title = Text::tr("Growth in figures")}
                      : m_tab == Tab::Milestones  ? milestonesTable(timeline())
                      : m_tab == Tab::Phases      ? phasesTable(document().results())
                                                  : timelineTable(timeline()));
}

void GrowthPage::chooseRow(int row) {
    if (m_tab == Tab::Phases) return document().setMonth(document().phases().value(row).first);
    const int last = static_cast<int>(timeline().demand.size());
    explainMonth(m_tab == Tab::Months ? row + 1 : timeline().milestones.value(row).month.value_or(last));
}

void GrowthPage::explainMonth(int month) {
    emit document().explanationRequested(
        {[month](const Results&) { return tr("Month %1").arg(month); },
         [month, id = workload(), leadTime = timeline().leadTime](const Results& results) {
             return QList{demandIn(results, id, month), capacityOf(results.inMonth(month), id), leadTime};
         }});
}

int GrowthPage::monthToSuggest() const {
    const int halfway = document().results().cost.horizon / 2 + 1;
    return std::max(2, timeline().milestones.isEmpty() ? halfway : timeline().ofCapacity().month.value_or(halfway));
}

} // namespace rr
