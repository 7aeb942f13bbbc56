#include "views/compare/comparepage.h"

#include "model/decide/remedy.h"
#include "views/compare/differencedialog.h"
#include "views/compare/needdialogs.h"
#include "views/compare/outlookcard.h"
#include "views/compare/painted.h"
#include "views/compare/remarksview.h"
#include "views/compare/scorecardview.h"
#include "views/compare/whatifpanel.h"
#include "views/compare/wording.h"
#include "views/paint/chartcomparison.h"
#include "views/widgets/currencybutton.h"
#include "views/widgets/emptystate.h"
#include "views/widgets/glossary.h"
#include "views/widgets/saveable.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace rr {

namespace {
constexpr int cardGap = 10;
constexpr int leastChartHeight = 170;
} // namespace

ComparePage::ComparePage(Document& document, QWidget* parent)
    : Page(document, tr("Compare"), parent), m_comparisons(document), m_headline(makeLabel({}, TypeSize::Title, true)),
      m_remarks(new RemarksView),
      m_difference(
          makeButton(tr("Difference…"), this,
                     [this] { showDifference(Ranking(m_comparisons.standings()->comparison), m_kept, this); })),
      m_rerack(makeButton(QString(), this, [this] { rerack(); })), m_states(new QStackedWidget), m_stepRow(new QWidget),
      m_verdictCard(makeVerdictCard()), m_scorecardView(new ScorecardView), m_raceCard(makeRaceCard()),
      m_outlookCard(new OutlookCard(m_comparisons)) {
    auto* tableCard = new Card;
    QVBoxLayout* tableLayout = column(tableCard, 0);
    tableLayout->setContentsMargins(12, 2, 8, 3);
    tableLayout->addWidget(m_scorecardView);
    QHBoxLayout* charts = row(nullptr, cardGap);
    for (QWidget* card : {m_raceCard, m_outlookCard}) {
        card->setMinimumHeight(leastChartHeight);
        card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        charts->addWidget(card, 1);
    }
    auto* content = new QWidget;
    QVBoxLayout* layout = column(content, cardGap);
    layout->addWidget(m_verdictCard);
    layout->addWidget(tableCard);
    layout->addLayout(charts, 1);
    auto* empty = new EmptyState(
        tr("Nothing to compare yet"),
        tr("Import the vendors’ quotes, or build a cluster on the Plan page. They then stand side by side here, with what each leaves out and what it costs in all."));
    empty->addButton(tr("Import quotes…"), [this] { emit quotesWanted(); });
    m_states->addWidget(scrolling(content));
    m_states->addWidget(empty);
    column(this)->addWidget(m_states);
    connect(&document, &Document::opened, this, [this] { m_kept.clear(); });

    for (const auto signal : {&Comparisons::standingsChanged, &Comparisons::outlookChanged})
        connect(&m_comparisons, signal, this, &ComparePage::showStandings);
    connect(&m_comparisons, &Comparisons::standingsChanged, this, [this] {
        // An open derivation has taken the sliders' place, and follows only the document by itself.
        if (isVisible() && m_panel && !m_panel->isVisible()) explain(m_explained.first, m_explained.second);
    });
    connect(m_scorecardView, &ScorecardView::boxChosen, this, &ComparePage::explain);
    connect(m_scorecardView, &ScorecardView::scenarioChosen, &document, &Document::switchTo);
    showStandings();
}

QWidget* ComparePage::makeVerdictCard() {
    auto* card = new Card;
    QVBoxLayout* words = column(nullptr, 3);
    m_headline->setWordWrap(true);
    m_headline->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_headline->setAlignment(Qt::AlignTop);
    words->addWidget(m_headline);
    words->addWidget(m_remarks);
    connect(m_remarks, &RemarksView::unfolded, this, &ComparePage::fitToHeight, Qt::QueuedConnection);
    makeSteps();
    words->addWidget(m_stepRow);
    m_difference->setToolTip(plainTip(tr("Lists the parts, assumptions and figures in which two scenarios differ.")));
    m_rerack->setToolTip(plainTip(tr(
        "Spreads its servers over more racks, so that none is overloaded. The added racks count as missing from the quote.")));
    QHBoxLayout* layout = row(card, 12);
    layout->setContentsMargins(14, 9, 12, 8);
    layout->addLayout(words, 1);
    QVBoxLayout* buttons = column(nullptr, 4);
    for (QPushButton* button : {m_difference, m_rerack}) buttons->addWidget(button);
    buttons->addStretch();
    layout->addLayout(buttons);
    return card;
}

void ComparePage::makeSteps() {
    QHBoxLayout* layout = row(m_stepRow, 6);
    layout->setContentsMargins(0, 3, 0, 0);
    const auto add = [&](QPushButton* button, bool (*isOpen)(const Project&), const Text& why = {}) {
        if (!why.isEmpty()) button->setToolTip(plainTip(why.toString()));
        layout->addWidget(button);
        m_steps.append({button, isOpen, why});
    };
    add(makeCurrencyButton(document(), this),
        [](const Project& project) { return !currencyWithoutRate(project).isEmpty(); });
    add(makeButton(tr("Import quotes…"), this, [this] { emit quotesWanted(); }),
        [](const Project& project) { return project.scenarios.size() == 1; });
    add(
        makeButton(tr("Describe the site…"), this, [this] { askForSite(document(), this); }),
        [](const Project& project) { return !isSiteDescribed(project); },
        Text::tr("Until it is described, the site has no water and no other limit."));
    add(
        makeButton(tr("Add a workload…"), this, [this] { askForWorkload(document(), this); }),
        [](const Project& project) { return project.workloads.isEmpty(); },
        Text::tr("Without a workload, the ranking ignores memory and speed."));
    layout->addStretch();
}

std::vector<Text> ComparePage::showSteps() {
    std::vector<Text> reasons;
    for (const Step& step : std::as_const(m_steps)) {
        const bool isOpen = step.isOpen(document().project());
        step.button->setVisible(isOpen);
        step.button->setProperty("primary", reasons.empty());
        if (isOpen) reasons.push_back(step.why);
    }
    m_stepRow->setVisible(!reasons.empty());
    return reasons;
}

QWidget* ComparePage::makeRaceCard() {
    auto* card = new Card;
    QVBoxLayout* layout = column(card, 4);
    layout->setContentsMargins(14, 10, 12, 8);
    layout->addWidget(makeLabel(tr("Cumulative cash"), TypeSize::Body, true));
    auto* chart = new Painted([this](QPainter& painter, const QRectF& box) {
        if (const Standings* standings = m_comparisons.standings())
            paintRace(painter, box, raceChart(standings->comparison, standings->breakEvens), theme());
    });
    offerAsPicture(chart, tr("Cumulative cash"));
    chart->setAccessibleName(tr("Cumulative cash"));
    card->setToolTip(termTip("break_even", tr("All that each scenario has paid by each month.")));
    layout->addWidget(chart, 1);
    return card;
}

QWidget* ComparePage::createSidePanel() {
    auto* panel = new WhatIfPanel(document(), m_comparisons);
    connect(panel, &WhatIfPanel::kept, this, [this](ScenarioId original, ScenarioId copy) {
        m_kept = {original, copy};
        m_difference->setFocus();
        emit document().remarked(tr("Kept as “%1”. The Difference button sets it against the original.")
                                     .arg(document().project().scenario(copy).name));
    });
    return m_panel = panel;
}

QList<QWidget*> ComparePage::panes() {
    return {m_verdictCard, m_scorecardView, m_outlookCard};
}

QString ComparePage::headline() const {
    return m_headline->text().simplified();
}

void ComparePage::showEvent(QShowEvent* event) {
    m_comparisons.setActive(true);
    // The project may have changed while the page was hidden, and its old figures must not pass for the new.
    if (!m_comparisons.isCurrent()) m_headline->setText(tr("Comparing…"));
    Page::showEvent(event);
}

void ComparePage::hideEvent(QHideEvent* event) {
    m_comparisons.setActive(false);
    Page::hideEvent(event);
}

void ComparePage::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    fitToHeight();
}

void ComparePage::showStandings() {
    const Standings* standings = m_comparisons.standings();
    const bool isBlank = std::ranges::all_of(document().project().scenarios, [](const Scenario& scenario) {
        return scenario.racks.isEmpty() && scenario.rentals.isEmpty() && scenario.lines.isEmpty();
    });
    m_states->setCurrentIndex(isBlank ? 1 : 0);
    if (m_panel) m_panel->setEnabled(!isBlank);
    m_difference->setEnabled(standings && standings->comparison.entries.size() > 1);
    std::vector<Text> remarks = standings ? standings->verdict.remarks : std::vector<Text>();
    std::ranges::move(showSteps(), std::back_inserter(remarks));
    m_headline->setText(standings ? withUnbrokenAmounts(headlineOf(*standings).toString()) : tr("Comparing…"));
    m_remarks->setRemarks(remarks);
    const Contender* overloaded = toRerack();
    m_rerack->setVisible(overloaded);
    if (overloaded)
        m_rerack->setText(
            tr("Re-rack %1")
                .arg(fontMetrics().elidedText(overloaded->name(), Qt::ElideRight, 110).replace(u'&', "&&")));
    const Outlook* outlook = m_comparisons.isOutlookCurrent() ? m_comparisons.outlook() : nullptr;
    m_scorecard = standings
                      ? scorecardOf(standings->comparison, standings->breakEvens,
                                    outlook ? outlook->utilizations : QMap<ScenarioId, double>(), QDate::currentDate())
                      : Scorecard();
    fitToHeight();
    m_raceCard->update();
}

const Contender* ComparePage::toRerack() const {
    const Standings* standings = m_comparisons.standings();
    if (!standings) return nullptr;
    const auto found = std::ranges::find_if(standings->comparison.entries, onlyNeedsReracking);
    return found == standings->comparison.entries.end() ? nullptr : &*found;
}

void ComparePage::rerack() {
    const Contender* overloaded = toRerack();
    if (!overloaded || !document().project().scenarios.contains(overloaded->id())) return;
    const Results results = evaluate(document().project(), overloaded->id());
    Finding finding = results.findings.value(0);
    finding.fixes = {Rerack{}};
    const std::optional<Remedy> remedy =
        finding.isOpenError() ? remedyFor(results, finding, document().catalog()) : std::nullopt;
    document().report(
        remedy ? document().apply(remedy->label.toString(), Result<Project>(remedy->edited.project))
               : fail(Text::tr("No re-rack of %1 fits the site as the project has it. Try one on the Facility page.")
                          .arg(overloaded->name())));
}

void ComparePage::fitToHeight() {
    constexpr int roomyWidth = 1400;
    QFont headline = fontOf(TypeSize::Title, true);
    headline.setPixelSize(width() > roomyWidth ? 20 : 16);
    m_headline->setFont(headline);
    const int charts = std::max(leastChartHeight + 10, height() * 28 / 100);
    m_scorecardView->setScorecard(m_scorecard,
                                  height() - m_verdictCard->heightForWidth(width()) - charts - 2 * cardGap - 5);
}

void ComparePage::explain(const QString& row, ScenarioId scenario) {
    const auto boxOf = [this, row, scenario] {
        const auto line = std::ranges::find(m_scorecard.rows, row, &Scorecard::Row::key);
        const auto heading = std::ranges::find(m_scorecard.headings, scenario, &Scorecard::Heading::scenario);
        return line == m_scorecard.rows.end() ? Scorecard::Box()
                                              : line->boxes.value(heading - m_scorecard.headings.begin());
    };
    if (boxOf().figures.isEmpty()) return;
    m_explained = {row, scenario};
    const QString name = document().project().scenarios.value(scenario).name;
    emit document().explanationRequested(
        {[name](const Results&) { return name; }, [boxOf](const Results&) { return boxOf().figures; }});
}

} // namespace rr
