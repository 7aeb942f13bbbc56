#include "views/cost/renttab.h"

#include "model/decide/renting.h"
#include "model/plan/demandprofile.h"
#include "model/plan/rentaledits.h"
#include "views/cost/rentdemandchart.h"
#include "views/cost/rentdialogs.h"
#include "views/paint/plotview.h"
#include "views/widgets/emptystate.h"
#include "views/widgets/headline.h"
#include "views/widgets/tableview.h"
#include "views/widgets/tabs.h"

#include <QFileDialog>
#include <QMenu>
#include <QStackedWidget>

namespace rr {

namespace {

QWidget* toolsAtRight(const QList<QWidget*>& widgets) {
    auto* tools = new QWidget;
    QHBoxLayout* layout = row(tools, 4);
    layout->addStretch();
    for (QWidget* widget : widgets) layout->addWidget(widget);
    return tools;
}

Figure rentFigure(const OwnOrRent& study, const QString& key) {
    const QList<Figure> figures = study.figures();
    return *std::ranges::find(figures, key, [](const Figure& figure) { return figure->key; });
}

} // namespace

RentTab::RentTab(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_headline(makeLabel(tr("Working it out…"), TypeSize::Title, true)),
      m_detail(makeNote()), m_tabs(new Tabs), m_demandPane(new QStackedWidget), m_demand(new DemandChart),
      m_demandNote(makeNote()), m_rentalsPane(new QStackedWidget), m_rentals(new TableView), m_waiting(makeNote()),
      m_ways(new TableView), m_mixTitle(makeLabel({}, TypeSize::Body, true)), m_mixPane(new QStackedWidget),
      m_mix(new PlotView), m_worker([this](const Studied& studied) { showStudy(studied); }) {
    m_headline->setObjectName("advice");
    m_headline->setWordWrap(true);
    auto* advice = new Card;
    QVBoxLayout* adviceLayout = column(advice, 2, 10);
    adviceLayout->addWidget(m_headline);
    adviceLayout->addWidget(m_detail);

    QHBoxLayout* tiles = row();
    for (const QString key : {"rent.price", "rent.break_even_utilization", "rent.break_even_month",
                              "saving.autoscaling", "saving.right_sizing", "demand.idle_cost"}) {
        auto* tile = new Headline;
        tile->setObjectName(key);
        tile->setFixedHeight(50);
        connect(tile, &Headline::clicked, this, [this, key] { explain(key); });
        tiles->addWidget(m_tiles[key] = tile, 1);
    }

    m_tabs->addTab(tr("Demand"), makeDemandPane(), makeDemandTools());
    m_tabs->addTab(tr("Rentals"), makeRentalsPane(), makeRentalTools());
    m_tabs->addTab(tr("Ways to rent"), m_ways,
                   toolsAtRight({makeLabel(tr("Click one to make it a scenario."), TypeSize::Small, false,
                                           QPalette::PlaceholderText)}));
    m_ways->setAccessibleName(tr("Ways to rent"));
    const auto rentThatWay = [this](int index) {
        editRental(m_document, m_shown.study.ways.value(index).rental, this, true);
    };
    connect(m_ways, &TableView::rowChosen, this, rentThatWay, Qt::QueuedConnection);
    auto* left = new Card;
    column(left, 0, 10)->addWidget(m_tabs);

    m_mixPane->addWidget(m_mix);
    m_mixPane->addWidget(new EmptyState(
        {}, tr("The cost of each mix appears here once the scenario owns accelerators and both prices are known.")));
    QHBoxLayout* mixTools = row();
    mixTools->addWidget(m_mixTitle, 1);
    QPushButton* why = makeButton(tr("Explain"), this, [this] { explain("mix.owned"); });
    why->setToolTip(plainTip(tr("Shows how the cheapest mix of owning and renting is worked out.")));
    mixTools->addWidget(why);
    Card* right = makeCard(mixTools, m_mixPane);

    QHBoxLayout* cards = row();
    for (Card* card : {left, right}) card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    cards->addWidget(left, 8);
    cards->addWidget(right, 5);
    // The tables need the whole width.
    connect(m_tabs, &Tabs::tabChanged, right, [this, right] { right->setVisible(m_tabs->current() == m_demandPane); });
    QVBoxLayout* layout = column(this);
    layout->addWidget(advice);
    layout->addLayout(tiles);
    layout->addLayout(cards, 1);
    connect(&document, &Document::resultsChanged, this, [this] {
        if (isVisible()) follow();
    });
}

QWidget* RentTab::makeDemandPane() {
    m_useProfile = makeButton(tr("Use it in the costs"), this, [this] {
        m_document.report(
            m_document.apply(tr("Set utilization from the demand"), planWithProfile(m_document.project())));
    });
    m_useProfile->setToolTip(plainTip(tr("Sets each scenario’s utilization to what this profile gives it.")));
    QHBoxLayout* footer = row();
    footer->addWidget(m_demandNote, 1);
    footer->addWidget(m_useProfile);
    auto* chart = new QWidget;
    QVBoxLayout* layout = column(chart, 4);
    layout->addWidget(m_demand, 1);
    layout->addLayout(footer);
    connect(m_demand, &DemandChart::drawn, this, [this](const QList<double>& hours) {
        apply(tr("Draw the demand"), setDemand(m_document.project(), {hours, m_document.project().demand.measured}));
    });
    auto* invitation = new EmptyState(
        {},
        tr("Say when the accelerators are busy, or import a running cluster’s telemetry, to find the cheapest mix of an owned base and rented peaks."));
    invitation->addButton(tr("Describe a week…"), [this] { editWeek(m_document, this); });
    m_demandPane->addWidget(chart);
    m_demandPane->addWidget(invitation);
    return m_demandPane;
}

QWidget* RentTab::makeDemandTools() {
    QPushButton* clear =
        makeButton(tr("Clear"), this, [this] { apply(tr("Clear the demand"), setDemand(m_document.project(), {})); });
    const auto enable = [this, clear] { clear->setEnabled(m_document.project().demand != Demand()); };
    connect(&m_document, &Document::projectChanged, clear, enable);
    enable();
    QPushButton* edit = makeButton(tr("Edit…"), this, [this] { editWeek(m_document, this); });
    QPushButton* measure = makeButton(tr("Import telemetry…"), this, [this] { chooseTelemetry(); });
    edit->setToolTip(plainTip(tr("Says how many accelerators are busy by day, by night and at weekends.")));
    measure->setToolTip(plainTip(tr("Takes the demand from the logs of a cluster that you already run.")));
    clear->setToolTip(plainTip(tr("Removes the demand. The utilization stays as it is.")));
    return toolsAtRight({edit, measure, clear});
}

QWidget* RentTab::makeRentalsPane() {
    m_rentalsPane->addWidget(m_rentals);
    m_rentals->setAccessibleName(tr("Rentals"));
    auto* invitation = new EmptyState({}, tr("This scenario has no rentals."));
    invitation->addButton(tr("Pick from the price list…"), [this] { addFromPriceList(); });
    m_rentalsPane->addWidget(invitation);
    auto* pane = new QWidget;
    QVBoxLayout* layout = column(pane, 4);
    layout->addWidget(m_rentalsPane, 1);
    layout->addWidget(m_waiting);
    return pane;
}

QWidget* RentTab::makeRentalTools() {
    auto* add = new QPushButton(tr("Add"));
    auto* menu = new QMenu(add);
    menu->addAction(tr("From the price list…"), this, &RentTab::addFromPriceList);
    menu->addAction(tr("At a price of your own…"), this, [this] {
        const Project& project = m_document.project();
        editRental(m_document,
                   {.part = mainAccelerator(project.parts, m_document.scenario()),
                    .count = 8,
                    .monthlyPrice = {0, project.currency}},
                   this);
    });
    menu->addAction(tr("For the peaks of demand…"), this, &RentTab::addPeaks);
    menu->addAction(tr("Until delivery…"), this, [this] { editRentUntilDelivery(m_document, this); });
    add->setMenu(menu);
    const auto edit = [this] {
        m_document.report(
            changeableRental().map([this](const Rental& rental) { editRental(m_document, rental, this); }));
    };
    QPushButton* change = makeButton(tr("Change…"), this, edit);
    connect(m_rentals, &TableView::activated, this, edit, Qt::QueuedConnection);
    QPushButton* remove = makeButton(tr("Remove"), this, [this] {
        apply(tr("Remove a rental"), changeableRental().and_then([this](const Rental& rental) {
            return removeRental(m_document.project(), m_document.scenarioId(), rental.id);
        }));
    });
    const auto enable = [this, change, remove] {
        for (QPushButton* button : {change, remove}) button->setEnabled(!m_document.scenario().rentals.isEmpty());
    };
    connect(&m_document, &Document::resultsChanged, this, enable);
    enable();
    return toolsAtRight({add, change, remove});
}

bool RentTab::isCurrent() const {
    return !m_document.isStale() && m_shown.results == m_document.sharedResults();
}

void RentTab::showEvent(QShowEvent* event) {
    follow();
    QWidget::showEvent(event);
}

void RentTab::follow() {
    const Results& results = m_document.results();
    m_demandPane->setCurrentIndex(results.project.demand.hasProfile() ? 0 : 1);
    m_demand->setWeek(demandWeekOf(results));
    m_demandNote->setText(Text::joined({describeDemand(results), Text::tr("Drag to redraw.")}, " ").toString());
    m_useProfile->setVisible(
        std::ranges::count(results.findings, QString("demand.utilization-differs"), &Finding::code) > 0);
    m_rentalsPane->setCurrentIndex(results.scenario().rentals.isEmpty() ? 1 : 0);
    m_rentals->setTable(rentalsTable(results));
    if (!m_rentals->currentIndex().isValid()) m_rentals->selectRow(0);
    m_waiting->setText(describeWaiting(results).toString());
    m_worker.request(
        [this, shared = m_document.sharedResults()] { return Studied{shared, ownOrRent(*shared, m_comparer)}; });
}

void RentTab::showStudy(const Studied& studied) {
    m_shown = studied;
    const RentAdvice advice = adviceOf(*studied.results, studied.study);
    m_headline->setText(advice.headline.toString());
    m_detail->setText(advice.detail.toString());
    for (auto tile = m_tiles.cbegin(); tile != m_tiles.cend(); ++tile)
        (*tile)->setFigure(rentFigure(studied.study, tile.key()));
    m_ways->setTable(waysTable(studied.study));
    const Plot plot = mixPlot(studied.study);
    m_mixTitle->setText(plot.title.toString());
    m_mixPane->setCurrentIndex(plot.series.isEmpty() ? 1 : 0);
    m_mix->setPlot(plot);
    m_mix->setAccessibleName(m_mixTitle->text());
}

void RentTab::explain(const QString& key) {
    // The panel asks again after each edit, also once this tab is out of view and no longer follows.
    const auto latest = std::make_shared<Studied>(m_shown);
    const auto figure = [latest, comparer = std::make_shared<Comparer>(), key](const Results& results) {
        const Results* known = latest->results.get();
        if (!known || known->scenarioId != results.scenarioId || known->project != results.project)
            *latest = {std::make_shared<const Results>(results), ownOrRent(results, *comparer)};
        return rentFigure(latest->study, key);
    };
    emit m_document.explanationRequested(
        {[figure](const Results& results) { return figure(results)->label.toString(); },
         [figure](const Results& results) { return QList{figure(results)}; }});
}

void RentTab::chooseTelemetry() {
    const QStringList paths = QFileDialog::getOpenFileNames(
        this, tr("Import telemetry"), {},
        tr("nvidia-smi logs, Prometheus answers, Grafana exports (*.csv *.log *.txt *.tsv *.json);;All files (*)"));
    if (!paths.isEmpty()) importTelemetry(m_document, paths, this);
}

void RentTab::addFromPriceList() {
    std::optional<Rental> rental;
    const PartId accelerator = mainAccelerator(m_document.project().parts, m_document.scenario());
    pickCloudPrice(m_document.catalog(), cloudPricesOf(accelerator).isEmpty() ? QString() : accelerator.value, this,
                   [&](const CloudPrice& price) -> Result<void> {
                       if (!price.accelerator)
                           return m_document.apply(
                               tr("Set a cloud price"),
                               adoptServicePrice(m_document.project(), m_document.scenarioId(), price));
                       rental = rentalForDemand(m_document.results(), price);
                       return {};
                   });
    if (rental) editRental(m_document, *rental, this, !m_document.scenario().racks.isEmpty());
}

void RentTab::addPeaks() {
    m_document.report(rentalForPeaks(m_document.results()).map([this](const Rental& rental) {
        editRental(m_document, rental, this);
    }));
}

Result<Rental> RentTab::changeableRental() const {
    const Rental rental = m_document.results().scenario().rentals.values().value(m_rentals->currentIndex().row());
    if (!rental.id) return fail(Text::tr("Select a rental first."));
    if (rental.origin == LineOrigin::QuoteRow && m_document.scenario().offer)
        return fail(Text::tr("This rental follows its quote. Change it on the Quotes page."));
    return rental;
}

void RentTab::apply(const QString& text, const Result<Project>& edited) {
    const Result<Project> followed =
        edited.and_then([this](const Project& after) { return followingProfile(m_document.project(), after); });
    if (m_document.report(m_document.apply(text, followed)) && m_document.project().demand.hasProfile()) {
        // The figures follow a moment later, but the next key press must build on this one.
        DemandWeek week = demandWeekOf(m_document.results());
        week.hours = m_document.project().demand.hours;
        m_demand->setWeek(week);
    }
}

} // namespace rr
