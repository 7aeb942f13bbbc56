#include "views/workloads/jobview.h"

#include "model/core/derivation.h"
#include "model/plan/edits.h"
#include "model/workload/confidence.h"
#include "views/paint/plotview.h"
#include "views/widgets/basics.h"
#include "views/widgets/derivationview.h"
#include "views/widgets/firstfocus.h"
#include "views/widgets/headline.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabtips.h"
#include "views/workloads/breakdown.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QScrollArea>
#include <QStackedWidget>

namespace rr {

namespace {

enum JobTab { OverviewTab, LayoutsTab, PrecisionsTab };

constexpr int mostHeadlines = 5;
constexpr int mostPlots = 3;
constexpr int mostFindingsShown = 3;

/// A card that holds a line of explanation and controls above `content`.
QWidget* cardAround(QWidget* content, QLabel* note, const QList<QWidget*>& controls = {}) {
    auto* card = new Card;
    QHBoxLayout* top = row();
    top->addWidget(note, 1);
    for (QWidget* control : controls) top->addWidget(control);
    QVBoxLayout* layout = column(card, 8, 12);
    layout->addLayout(top);
    layout->addWidget(content, 1);
    return card;
}

} // namespace

JobView::JobView(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_summary(makeLabel({}, TypeSize::Body, true)), m_confidence(makeNote()),
      m_findings(column(nullptr, 2)), m_pages(new QStackedWidget), m_memory(new Breakdown), m_time(new Breakdown),
      m_layouts(new TableView), m_searched(makeNote()), m_precisions(new TableView), m_order(new QComboBox),
      m_ranking(new TableView), m_audit(new TableView), m_figures(new DerivationView),
      m_studies([this](const Study& study) { showStudy(study); }) {
    m_summary->setWordWrap(true);
    QHBoxLayout* headlines = row();
    for (int index = 0; index < mostHeadlines; ++index) {
        Headline* headline = m_headlines.emplace_back(new Headline);
        headlines->addWidget(headline, 1);
        connect(headline, &Headline::clicked, this, [this, headline] {
            explain([key = headline->figure()->key](const JobAnswer& answer) {
                return QList{answer.figure(key), answer.figure("speed.basis")};
            });
        });
    }
    const QString aboutPrecisions = tr(
        "The best layout at each precision of the weights, and the MIG slices that hold the model. Fewer bits can cost accuracy, which is not modelled.");
    for (QWidget* page :
         {createOverview(), createLayouts(), cardAround(m_precisions, makeNote(aboutPrecisions)), createRanking(),
          createAudit(), cardAround(m_figures, makeNote(tr("Open a row to see its formula and sources.")))})
        m_pages->addWidget(page);
    m_figures->setAccessibleName(tr("All figures"));
    QHBoxLayout* tabs = row(nullptr, 4);
    m_tabs =
        addExplainedTabs(*tabs, this,
                         {{tr("Overview"), tr("Where the memory and the time go.")},
                          {tr("Layouts"), tr("The best ways to split the job over the GPUs.")},
                          {tr("Precisions"), tr("What fewer bits for each weight would save.")},
                          {tr("Catalog"), tr("How other systems would run this workload.")},
                          {tr("Stack audit"), tr("Whether the software that the job needs runs on this hardware.")},
                          {tr("All figures"), tr("Every figure of this workload, with its formula.")}},
                         [this](int index) { m_pages->setCurrentIndex(index); });
    tabs->addStretch();
    setFirstFocus(this, m_tabs->button(OverviewTab));

    QVBoxLayout* heading = column(nullptr, 1);
    heading->addWidget(m_summary);
    heading->addWidget(m_confidence);
    heading->addLayout(m_findings);
    QVBoxLayout* layout = column(this);
    layout->addLayout(heading);
    layout->addLayout(headlines);
    layout->addLayout(tabs);
    layout->addWidget(m_pages, 1);
}

QWidget* JobView::createOverview() {
    connect(m_memory, &Breakdown::clicked, this,
            [this] { explain([](const JobAnswer& answer) { return QList{answer.required, answer.available}; }); });
    connect(m_time, &Breakdown::clicked, this,
            [this] { explain([](const JobAnswer& answer) { return QList{answer.stepTime, answer.bottleneck}; }); });
    QHBoxLayout* bars = row();
    bars->addWidget(m_memory, 1);
    bars->addWidget(m_time, 1);
    QHBoxLayout* plots = row();
    for (int index = 0; index < mostPlots; ++index) {
        const PlotCard& plot =
            m_plots.emplace_back(PlotCard{new Card, makeLabel({}, TypeSize::Body, true), new PlotView});
        plot.card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        plot.card->setMinimumHeight(200);
        plot.title->setWordWrap(true);
        QVBoxLayout* inside = column(plot.card, 0, 10);
        inside->addWidget(plot.title);
        inside->addWidget(plot.view, 1);
        plots->addWidget(plot.card, 1);
        plot.card->hide();
    }
    auto* overview = new QWidget;
    QVBoxLayout* layout = column(overview);
    layout->addLayout(bars);
    layout->addLayout(plots, 1);
    layout->addStretch();
    return scrolling(overview);
}

QWidget* JobView::createLayouts() {
    m_layouts->setObjectName("layouts");
    m_pin = makeButton(tr("Pin this layout"), this, [this] { pin(m_pins.value(m_layouts->currentIndex().row())); });
    m_pin->setToolTip(plainTip(tr("Keeps the selected layout in this scenario, whatever else changes.")));
    m_unpin = makeButton(tr("Back to automatic"), this, [this] { pin({}); });
    connect(m_layouts->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& current) { m_pin->setEnabled(!m_pins.value(current.row()).isEmpty()); });
    return cardAround(m_layouts, m_searched, {m_pin, m_unpin});
}

QWidget* JobView::createRanking() {
    m_ranking->setObjectName("ranking");
    m_order->setAccessibleName(tr("Rank by"));
    m_order->setToolTip(plainTip(tr("What puts a system at the top of the list.")));
    m_order->addItems({tr("Fastest first"), tr("Cheapest first"), tr("Least energy first")});
    connect(m_order, &QComboBox::currentIndexChanged, this, &JobView::requestStudy);
    return cardAround(
        m_ranking,
        makeNote(tr(
            "The same workload on as many accelerators of each system. Cost here is only the nodes’ indicative price and their electricity, or the rent, so it is below the plan’s own.")),
        {m_order});
}

QWidget* JobView::createAudit() {
    return cardAround(
        m_audit,
        makeNote(tr(
            "From documentation or, where a row says so, recalled; none of it was run. Correct it, or say what the code is written for, under “Software stack and porting”.")));
}

void JobView::display(const JobResult& job) {
    const bool isAnother = std::exchange(m_id, job.workload.id) != job.workload.id;
    const JobAnswer& answer = job.answer;
    const QString& pool = job.pool.name;
    m_summary->setText(
        job.plan.nodesUsed > 0
            ? tr("On %n node(s) of %1: %2", nullptr, job.plan.nodesUsed).arg(pool, answer.layout.toString())
            : tr("It cannot be laid out on %1").arg(pool));
    showFindings(job);
    const QList<Figure> headlines = headlinesOf(job);
    m_confidence->setText(describeConfidence(answer).toString());
    m_confidence->setVisible(!headlines.isEmpty());
    for (int index = 0; index < m_headlines.size(); ++index) {
        m_headlines[index]->setVisible(index < headlines.size());
        m_headlines[index]->setFigure(headlines.value(index));
        // In a narrow window its label may be cut short, but never its value.
        m_headlines[index]->setMinimumWidth(
            QFontMetrics(fontOf(TypeSize::Title, true)).horizontalAdvance(formatFigure(headlines.value(index))) + 20);
    }
    m_memory->display(tr("Memory: %1 of %2").arg(formatFigure(answer.required), formatFigure(answer.available)),
                      answer.memoryParts, valueOf(answer.required), answer.available.number());
    m_time->display(tr("%1: %2").arg(answer.stepTime->label.toString(), formatFigure(answer.stepTime)),
                    answer.timeParts, valueOf(answer.stepTime));
    m_time->setVisible(answer.fits.truth() != false);
    m_figures->setFigures(answer.figures, isAnother, 0);
    m_unpin->setEnabled(
        std::ranges::any_of(m_document.results().scenario().assignments.value(m_id).pinnedLayout, isSet));

    m_tabs->button(LayoutsTab)->setVisible(job.workload.kind != WorkloadKind::General);
    m_tabs->button(PrecisionsTab)->setVisible(job.workload.kind == WorkloadKind::Serving);
    if (m_tabs->checkedButton()->isHidden()) m_tabs->button(OverviewTab)->click();
    requestStudy();
}

void JobView::showFindings(const JobResult& job) {
    while (const std::unique_ptr<QLayoutItem> item{m_findings->takeAt(0)}) delete item->widget();
    for (const Finding& finding : m_document.results().findings) {
        if (finding.waiver || finding.subject != "workload:" + QString::number(job.workload.id.value)) continue;
        if (m_findings->count() == mostFindingsShown) break;
        const bool isError = finding.severity == Severity::Error;
        QLabel* line =
            makeLabel(tr("%1: %2").arg(nameOf(finding.severity).label.toString(), finding.message.toString()),
                      TypeSize::Body, false, isError ? QPalette::BrightText : QPalette::WindowText);
        line->setWordWrap(true);
        m_findings->addWidget(line);
    }
}

void JobView::requestStudy() {
    m_studies.request([results = m_document.sharedResults(), id = m_id, catalog = m_document.catalog(),
                       order = RankBy(m_order->currentIndex())] {
        const JobResult* job = results->jobOf(id);
        return job ? studyOf(*results, *job, catalog, order) : Study();
    });
}

void JobView::showStudy(const Study& study) {
    for (int index = 0; index < m_plots.size(); ++index) {
        const Plot plot = study.plots.value(index);
        m_plots[index].card->setVisible(index < study.plots.size());
        m_plots[index].title->setText(plot.title.toString());
        m_plots[index].view->setAccessibleName(plot.title.toString());
        m_plots[index].view->setPlot(plot);
    }
    m_pins = study.layouts.pins;
    m_layouts->setTable(study.layouts.table);
    m_pin->setEnabled(!m_pins.value(m_layouts->currentIndex().row()).isEmpty());
    m_searched->setText(
        tr("The best of %Ln layout(s), on a fabric that blocks nothing and before checkpoints. Select one to pin it.",
           nullptr, static_cast<int>(study.layouts.evaluated)));
    m_precisions->setTable(study.precisions);
    m_ranking->setTable(study.ranking);
    m_audit->setTable(study.audit);
    emit studyShown();
}

void JobView::explain(const std::function<QList<Figure>(const JobAnswer&)>& figures) {
    emit m_document.explanationRequested(
        {[id = m_id](const Results& results) { return results.project.workloads.value(id).name; },
         [id = m_id, figures](const Results& results) {
             const JobResult* job = results.jobOf(id);
             return job ? figures(job->answer) : QList<Figure>();
         }});
}

void JobView::pin(const Settings& layout) {
    Assignment assignment = m_document.scenario().assignments.value(m_id);
    assignment.pinnedLayout = layout;
    assignment.pinnedLayout.remove("shard_group"); // It is all the replicas, however many the plan comes to have.
    m_document.report(m_document.apply(layout.isEmpty() ? tr("Unpin the layout") : tr("Pin a layout"),
                                       assign(m_document.project(), m_document.scenarioId(), m_id, assignment)));
}

} // namespace rr
