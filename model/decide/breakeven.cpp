#include "model/decide/breakeven.h"

#include "model/cost/assumed.h"
#include "model/evaluate/costing.h"
#include "model/plan/costassumptions.h"
#include "model/plan/demandprofile.h"
#include "model/plan/offer.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

bool hasWholeCost(const Contender& entry) {
    return !entry.cost().tco->marks.incomplete() && entry.cost().tco.isKnown() &&
           entry.results->accelerators.number() > 0.0;
}

Figure sizeAgainst(const Contender& entry, const Contender& rental) {
    return (entry.cost().meanAccelerators / rental.cost().meanAccelerators)
        .named(Text::tr("Accelerators, against those of %1").arg(rental.name()), Measure::Share);
}

std::optional<int> monthOfCrossing(const QList<double>& owned, const QList<double>& rented, double size) {
    qsizetype month = owned.size();
    while (month > 1 && owned[month - 1] <= rented[month - 1] * size) --month;
    return month < owned.size() ? std::optional(static_cast<int>(month)) : std::nullopt;
}

/// Security, cloud storage and egress, which a scenario pays however little it is used.
double overheadOf(const Contender& entry) {
    const Assumptions assumptions = entry.results->assumptions();
    const Usage usage;
    double sum = 0;
    for (const Payment& payment : overheadCosts(
             {entry.results->project.parts, entry.results->scenario(), assumptions, usage, entry.cost().horizon}))
        sum += valueOf(payment.amount) * payment.times();
    return sum;
}

double allHoursOf(const Contender& entry) {
    return valueOf(entry.cost().meanAccelerators) * entry.cost().horizon * hoursPerMonth;
}

Figure rentThroughLeadTime(const Contender& entry, const Contender& rental) {
    const HeldOffer& offer = entry.results->scenario().offer;
    const std::optional<double> weeks = offer ? offer->quote.leadTimeWeeks : std::nullopt;
    if (!weeks) return {};

    const Figure wait =
        (Figure::leaf(Text::tr("Lead time in weeks"), {*weeks}, {Source::Kind::Quote}) * hoursInWeek / hoursPerMonth)
            .named(Text::tr("Lead time"), Measure::Months);
    const Figure monthly = (rental.cost().cash / rental.results->assumptions().figure(assume::horizon))
                               .named(Text::tr("A month of %1").arg(rental.name()), rental.cost().cash->amount.unit);
    return roundedToMoney(wait * monthly * sizeAgainst(entry, rental), Text::tr("Renting through the wait"),
                          entry.results->project.currency)
        .noted(Text::tr("This is part of the scenario’s cash only if you add it under Own or rent."));
}

} // namespace

const Payback& BreakEvens::of(ScenarioId scenario) const {
    return *std::ranges::find(paybacks, scenario, &Payback::scenario);
}

BreakEvens breakEvensOf(const Ranking& comparison) {
    int months = breakEvenMonths;
    for (const Contender& entry : comparison.entries) months = std::max(months, entry.cost().horizon);
    BreakEvens all;
    for (const Contender* entry : comparison.inProjectOrder()) {
        Payback& payback = all.paybacks.emplace_back(Payback{entry->id()});
        // Up to the horizon it is the cash flow that the table adds up, instalments settled.
        const QList<MonthlyCash>& flow = entry->cost().cashFlow;
        const Settings longer{{assume::horizon, static_cast<double>(months)}, {assume::deferredShare, 0.0}};
        const QList<MonthlyCash> further = costUnder(*entry->results, longer).cashFlow;
        for (const MonthlyCash& month : flow) payback.cumulative.append(month.cumulative.majorUnits());
        for (const MonthlyCash& month : further.mid(flow.size()))
            payback.cumulative.append(payback.cumulative.last() + month.total.majorUnits());
    }
    const auto rental = std::ranges::find_if(
        comparison.entries, [](const Contender& entry) { return entry.isRented() && hasWholeCost(entry); });
    if (rental == comparison.entries.end()) return all;
    all.rental = rental->id();
    const QList<double> rent = all.of(all.rental).cumulative;
    for (Payback& payback : all.paybacks) {
        const Contender& entry = *comparison.find(payback.scenario);
        if (entry.isRented()) continue;
        payback.rentWhileWaiting = rentThroughLeadTime(entry, *rental);
        if (hasWholeCost(entry))
            payback.month = monthOfCrossing(payback.cumulative, rent, valueOf(sizeAgainst(entry, *rental)));
    }
    return all;
}

QMap<ScenarioId, double> breakEvenUtilizations(Comparer& comparer, const Ranking& comparison, ScenarioId rental) {
    if (!rental) return {};
    const auto at = [&](double utilization) {
        return comparer.vary(comparison, comparison.whatIf.with({assume::utilization}, utilization),
                             comparison.project.scenarios.keys());
    };
    // Only energy follows use, in a straight line, so two points give the crossing.
    const Ranking idle = at(0);
    const Ranking busy = at(1);
    const Contender& rented = *busy.find(rental);
    const double overhead = overheadOf(rented);
    const double hourly = (valueOf(rented.cost().tco) - overhead) / allHoursOf(rented);
    QMap<ScenarioId, double> utilizations;
    for (const Contender& entry : busy.entries) {
        if (entry.isRented() || !hasWholeCost(entry)) continue;
        const double fixed = valueOf(idle.find(entry.id())->cost().tco);
        const double saved = hourly * allHoursOf(entry) - (valueOf(entry.cost().tco) - fixed);
        utilizations.insert(entry.id(), saved > 0 ? std::max(0.0, fixed - overhead) / saved
                                                  : std::numeric_limits<double>::infinity());
    }
    return utilizations;
}

} // namespace rr
