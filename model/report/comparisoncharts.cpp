#include "model/report/comparisoncharts.h"

namespace rr {

namespace {

constexpr int strongColour = 0;
constexpr int contrastColour = 5;

/// By its place in the project, so that a scenario keeps its colour while a slider moves.
int colourOfScenario(const Ranking& comparison, ScenarioId scenario) {
    static constexpr std::array distinct{1, 0, 3, 5, 7, 9, 2, 6, 8, 4};
    return distinct.at(comparison.project.scenarios.keys().indexOf(scenario) % distinct.size());
}

} // namespace

RaceChart raceChart(const Ranking& comparison, const BreakEvens& breakEvens) {
    RaceChart chart{Text::tr("Cumulative cash"), {Measure::Money, comparison.project.currency}};
    chart.horizon = comparison.leader().cost().horizon;
    int last = chart.horizon * 3 / 2;
    for (const Contender& entry : comparison.entries) {
        const Payback& payback = breakEvens.of(entry.id());
        if (chart.crossing || !payback.month || entry.standing != comparison.leader().standing) continue;
        // For another size the rent is scaled, so the lines that are drawn do not cross in that month.
        const Contender* rental = comparison.find(breakEvens.rental);
        if (rental && rental->cost().meanAccelerators.number() != entry.cost().meanAccelerators.number()) continue;
        chart.crossing = {*payback.month, payback.cumulative[*payback.month],
                          Text::tr("%1 beats renting from month %2").arg(entry.name()).arg(*payback.month)};
        last = std::max(last, *payback.month + 3);
    }
    for (const Contender* entry : comparison.inProjectOrder()) {
        const Figure& cash = entry->cost().cash;
        if (!cash.isKnown() || entry->standing == Standing::Empty) continue;
        const Text name = cash->marks.incomplete() ? Text::tr("≥ %1").arg(entry->name()) : Text::plain(entry->name());
        chart.lines.append(
            {name, breakEvens.of(entry->id()).cumulative.mid(0, last + 1), colourOfScenario(comparison, entry->id())});
    }
    return chart;
}

SpanChart tornadoChart(const Ranking& comparison, const QList<Swing>& swings) {
    const Contender* second = comparison.runnerUp();
    if (!second)
        return {.title = Text::tr("What moves the lead"),
                .note = Text::tr("This needs two scenarios with a known cost.")};
    SpanChart chart{Text::tr("What moves the lead of %1 over %2").arg(comparison.leader().name()).arg(second->name())};
    const double lead = 1 - valueOf(comparison.leader().score) / valueOf(second->score);
    for (const Swing& swing : swings) chart.bars.append({swing.label, swing.lead, lead, contrastColour, strongColour});
    chart.rules = {{lead, Text::tr("lead %1").arg(Amount{std::round(lead * 1000) / 1000, Measure::Share})},
                   {0,
                    second->standing == comparison.leader().standing ? Text::tr("← %1 wins").arg(second->name())
                                                                     : Text::tr("← %1 costs less").arg(second->name()),
                    true}};
    if (swings.isEmpty()) chart.note = Text::tr("No assumption moves the lead.");
    return chart;
}

SpanChart oddsChart(const Ranking& comparison, const QList<Odds>& odds) {
    SpanChart chart{.title = Text::tr("Chance of being cheapest"), .unit = comparison.leader().score->amount.unit};
    if (chart.unit->measure == Measure::MoneyPerHour) chart.unit->measure = Measure::Money;
    for (const Odds& each : odds) {
        const Contender& entry = *comparison.find(each.scenario);
        const int colour = colourOfScenario(comparison, each.scenario);
        const Text chance =
            each.chanceOfCheapest
                ? Text::tr("%1").arg(Amount{std::round(*each.chanceOfCheapest * 100) / 100, Measure::Share})
            : entry.standing == Standing::Infeasible ? Text::tr("not feasible")
                                                     : Text::tr("incomplete");
        chart.bars.append({Text::plain(entry.name()), {each.p10, each.p90}, each.p50, colour, colour, chance});
    }
    chart.note = odds.isEmpty()
                     ? Text::tr("No scenario has a known cost.")
                     : Text::tr("%1: P10, P50 and P90 over the estimates’ ranges").arg(comparison.criterionLabel());
    return chart;
}

} // namespace rr
