#include "views/size/sizepage.h"

#include "views/size/frontview.h"
#include "views/size/limitsform.h"
#include "views/widgets/nextsteps.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabs.h"
#include "views/widgets/tabtips.h"

#include <QComboBox>
#include <QProgressBar>
#include <QScrollArea>

namespace rr {

SizePage::SizePage(Document& document, QWidget* parent)
    : Page(document, tr("Size", "the page"), parent), m_content(new QWidget),
      m_noWorkload(makeNoWorkloadState(document)), m_workloads(new QComboBox), m_limits(new LimitsForm(document)),
      m_headline(makeLabel({}, TypeSize::Title, true)),
      m_remarks(makeLabel({}, TypeSize::Body, false, QPalette::PlaceholderText)),
      m_moreRemarks(makeButton({}, this,
                               [this] {
                                   m_showsAllRemarks = !m_showsAllRemarks;
                                   showState();
                               })),
      m_bar(new QProgressBar), m_stop(makeButton({}, this, [this] { m_running ? stop() : start(); })),
      m_front(new FrontView), m_tabs(new Tabs), m_designs(new TableView), m_systems(new TableView),
      m_searcher([this](const std::shared_ptr<const Sizing>& sizing) { receive(sizing); }) {
    m_workloads->setAccessibleName(tr("Workload"));
    m_workloads->setToolTip(plainTip(
        tr("The workload whose speed is plotted. Each of the others gets hardware that just meets its own target.")));
    m_workloads->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_limits->setContentsMargins(0, 0, 4, 0);
    auto* left = new QWidget;
    left->setFixedWidth(310);
    QVBoxLayout* leftLayout = column(left, 10);
    leftLayout->addWidget(m_workloads);
    leftLayout->addWidget(scrolling(m_limits), 1);

    QHBoxLayout* tools = row(nullptr, 4);
    tools->addWidget(makeLabel(tr("Cost against speed"), TypeSize::Body, true), 1);
    addExplainedTabs(
        *tools, this,
        {{tr("Near the need"), tr("The designs that just meet the need, among which the choice is made.")},
         {tr("Whole front"), tr("The cheapest design for every speed, up to the largest that the limits allow.")}},
        [this](int index) { m_front->showWholeFront(index == 1); });
    m_found = new QWidget;
    QVBoxLayout* found = column(m_found, 10);
    found->addWidget(makeCard(tools, m_front), 11);
    found->addWidget(makeTables(), 9);
    QVBoxLayout* right = column(nullptr, 10);
    right->addWidget(makeVerdict());
    right->addWidget(m_found, 1);
    right->addStretch();
    QHBoxLayout* content = row(m_content, 12);
    content->addWidget(left);
    content->addLayout(right, 1);
    QHBoxLayout* layout = row(this);
    layout->addWidget(m_content);
    layout->addWidget(m_noWorkload);
    m_noWorkload->hide();

    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, &SizePage::showState);
    connect(m_workloads, &QComboBox::activated, this, [this] { sizeFor({m_workloads->currentData().toLongLong()}); });
    connect(m_front, &FrontView::chosen, this, &SizePage::adopt);
    connect(&document, &Document::catalogChanged, this, [this] { m_asked.reset(); });
    connect(&document, &Document::opened, this, [this, &document] {
        stop();
        m_asked.reset();
        m_sizing.reset();
        const Scenario& scenario = document.scenario();
        if (!document.project().workloads.isEmpty() && scenario.racks.isEmpty() && scenario.rentals.isEmpty())
            sizeFor({});
    });
}

SizePage::~SizePage() {
    if (m_running) m_running->cancelled = true;
}

QWidget* SizePage::makeVerdict() {
    m_headline->setWordWrap(true);
    m_remarks->setWordWrap(true);
    m_bar->setAccessibleName(tr("Progress of the search"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(180, 8);
    auto* card = new Card;
    m_verdict = column(card, 4, 12);
    QHBoxLayout* top = row();
    top->addWidget(m_headline, 1);
    top->addWidget(m_bar);
    top->addWidget(m_stop);
    m_verdict->addLayout(top);
    QHBoxLayout* remarks = row();
    remarks->addWidget(m_remarks, 1);
    remarks->addWidget(m_moreRemarks, 0, Qt::AlignTop);
    m_verdict->addLayout(remarks);
    return card;
}

QWidget* SizePage::makeTables() {
    for (TableView* table : {m_designs, m_systems}) {
        auto* tools = new QWidget;
        QHBoxLayout* buttons = row(tools, 4);
        buttons->addStretch();
        m_rowButtons += makeButton(tr("Explain"), this, [this] {
            const TrialPtr trial = selected();
            emit document().explanationRequested({[trial](const Results&) { return trial->hardware.toString(); },
                                                  [trial](const Results&) { return figuresOf(*trial); }});
        });
        m_rowButtons += makeButton(tr("Add as a scenario"), this, [this] { adopt(selected()); });
        m_rowButtons.last()->setProperty("primary", true);
        for (QPushButton* button : m_rowButtons.last(2)) buttons->addWidget(button);
        m_tabs->addTab(table == m_designs ? tr("Designs") : tr("Every system, and what rules it out"), table, tools);
        connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &SizePage::showSelection);
    }
    connect(m_tabs, &Tabs::tabChanged, this, &SizePage::showSelection);
    auto* card = new Card;
    column(card, 0, 8)->addWidget(m_tabs);
    return card;
}

QList<QWidget*> SizePage::panes() {
    return {m_limits, m_front, m_tabs, m_noWorkload};
}

void SizePage::sizeFor(WorkloadId workload) {
    m_workload = workload;
    emit wanted();
    showResults();
}

void SizePage::showResults() {
    const Project& project = document().project();
    if (!project.workloads.contains(m_workload))
        m_workload = project.workloads.isEmpty() ? WorkloadId() : project.workloads.firstKey();
    m_workloads->clear();
    for (const Workload& workload : project.workloads) m_workloads->addItem(workload.name, workload.id.value);
    m_workloads->setCurrentIndex(m_workloads->findData(m_workload.value));
    m_content->setVisible(static_cast<bool>(m_workload));
    m_noWorkload->setVisible(!m_workload);
    setFocusProxy(m_workload ? static_cast<QWidget*>(m_workloads) : m_noWorkload);
    m_limits->follow(m_workload);
    if (m_asked != std::pair(sizingQuestion(project, document().catalog()), m_workload)) start();
}

void SizePage::start() {
    if (m_running) m_running->cancelled = true;
    m_asked = {sizingQuestion(document().project(), document().catalog()), m_workload};
    m_running = std::make_shared<SizingProgress>();
    m_stopped = false;
    m_searcher.request([asked = *m_asked, catalog = document().catalog(), progress = m_running] {
        return std::make_shared<const Sizing>(sizeCluster(asked.first, catalog, asked.second, progress.get()));
    });
    m_ticker.start();
    showState();
}

void SizePage::stop() {
    if (!m_running) return;
    std::exchange(m_running, {})->cancelled = true;
    m_searcher.cancel();
    m_ticker.stop();
    m_stopped = true;
    showState();
}

void SizePage::receive(const std::shared_ptr<const Sizing>& sizing) {
    m_sizing = sizing;
    m_running.reset();
    m_ticker.stop();
    m_front->setChart(frontChartOf(*sizing));
    m_designs->setTable(designsTable(*sizing));
    m_systems->setTable(systemsTable(*sizing));
    m_designs->selectRow(0);
    if (!sizing->best()) m_tabs->showTab(1);
    showRelaxations();
    showState();
    showSelection();
}

void SizePage::showState() {
    const Sizing* shown = sizing();
    m_bar->setVisible(m_running != nullptr);
    m_stop->setVisible(!shown);
    m_stop->setText(m_running ? tr("Stop") : tr("Search again"));
    m_found->setVisible(m_sizing && !m_sizing->systems.isEmpty() && !m_stopped);
    // What is shown while a search runs answers the question before.
    for (QWidget* stale : {m_found, m_relaxations, static_cast<QWidget*>(m_remarks)}) {
        if (stale) stale->setEnabled(shown);
    }
    if (m_relaxations) m_relaxations->setVisible(m_sizing && !m_stopped);
    if (!m_sizing || m_stopped) m_remarks->hide();
    if (!shown) m_moreRemarks->hide();
    m_headline->setForegroundRole(QPalette::WindowText);
    if (m_running) {
        m_bar->setValue(m_running->percent);
        return m_headline->setText(
            tr("Searching: %n design(s) racked, wired and costed", nullptr, m_running->designsBuilt));
    }
    if (!shown) return m_headline->setText(tr("The search was stopped."));
    showRemarks(*shown);
}

void SizePage::showRemarks(const Sizing& sizing) {
    const SizingSummary summary = summaryOf(sizing);
    m_headline->setText(summary.headline.toString());
    if (summary.status == Answer::Status::Error) m_headline->setForegroundRole(QPalette::BrightText);
    QStringList lines;
    const auto add = [&lines](const Text& remark) { lines.append("• " + remark.toString()); };
    for (const Finding& warning : sizing.best() ? sizing.best()->warnings : QList<Finding>()) {
        // The summary has its own words for that one.
        if (warning.code != u"fabric.oversubscribed") add(warning.message);
    }
    for (const Finding& finding : sizing.findings) {
        // These are about the other workloads, whose fields are not in view.
        if (finding.subject.startsWith("workload:")) add(finding.message);
    }
    // Findings are never folded away; of the remarks, the two most pressing stay.
    const qsizetype unfolded = lines.size() + 2;
    std::ranges::for_each(summary.remarks, add);
    const int folded = static_cast<int>(lines.size() - unfolded);
    m_moreRemarks->setText(m_showsAllRemarks ? tr("Fewer remarks")
                                             : tr("%n more remark(s)", nullptr, std::max(0, folded)));
    m_moreRemarks->setVisible(folded > 0);
    m_remarks->setText(lines.mid(0, m_showsAllRemarks ? -1 : unfolded).join(u'\n'));
    m_remarks->setVisible(!lines.isEmpty());
}

void SizePage::showRelaxations() {
    delete std::exchange(m_relaxations, nullptr);
    if (m_sizing->relaxations.isEmpty()) return;
    m_relaxations = new QWidget;
    QVBoxLayout* lines = column(m_relaxations, 2);
    lines->addWidget(makeLabel(tr("Any one of these would let a cluster be bought:")));
    for (const Relaxation& relaxation : m_sizing->relaxations) {
        QHBoxLayout* line = row();
        QPushButton* change = makeButton(tr("Change", "the command"), this, [this, relaxation] {
            document().report(document().apply(tr("Relax a limit"),
                                               relaxed(document().project(), m_sizing->workload.id, relaxation)));
        });
        change->setAccessibleName(relaxation.advice.toString());
        QLabel* advice =
            makeLabel(tr("%1. That admits %2.").arg(relaxation.advice.toString(), relaxation.admits.toString()));
        advice->setWordWrap(true);
        line->addWidget(change);
        line->addWidget(advice, 1);
        lines->addLayout(line);
    }
    m_verdict->addWidget(m_relaxations);
}

TrialPtr SizePage::selected() const {
    if (!m_sizing) return nullptr;
    return m_tabs->current() == m_designs ? m_sizing->proposals().value(m_designs->currentIndex().row())
                                          : m_sizing->systems.value(m_systems->currentIndex().row()).trial;
}

void SizePage::showSelection() {
    const TrialPtr trial = selected();
    m_front->mark(trial);
    for (QPushButton* button : std::as_const(m_rowButtons)) button->setEnabled(trial != nullptr);
}

void SizePage::adopt(const TrialPtr& trial) {
    const Result<Project> made = withDesign(document().project(), trial->design, document().catalog());
    const ScenarioId added = made ? made->scenarios.lastKey() : ScenarioId();
    if (!document().report(document().apply(tr("Add a proposed design"), made, added))) return;
    m_front->mark(trial);
    emit document().remarked(
        tr("“%1” is now a scenario, racked and wired. The Plan page shows it.").arg(document().scenario().name));
}

} // namespace rr
