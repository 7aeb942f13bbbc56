#include "model/cost/demandfindings.h"

#include "model/cost/assumed.h"
#include "model/cost/linepayments.h"
#include "model/cost/rentalcost.h"
#include "model/plan/costassumptions.h"
#include "model/plan/demandprofile.h"
#include "model/plan/phases.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

/// What a reservation commits to after the horizon, with discount and tax. The first of a quote brings the quote's
/// other recurring lines along.
Figure owedBeyondHorizon(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions,
                         const Rental& rental, int horizon) {
    Scenario committed = scenario;
    committed.rentals = {{rental.id, rental}};
    const bool bringsLines =
        rental.origin == LineOrigin::QuoteRow &&
        std::ranges::find(scenario.rentals, LineOrigin::QuoteRow, &Rental::origin)->id == rental.id;
    const Usage usage;
    const CostInputs inputs{parts, committed, assumptions, usage, rental.period.last.value_or(horizon)};
    QList<Payment> payments = rentalPayments(inputs, {});
    for (const Payment& payment : bringsLines ? linePayments(inputs) : QList<Payment>()) {
        if (payment.portion == Portion::Quoted) payments.append(payment);
    }
    std::vector<Figure> owed;
    for (const Payment& payment : dueIn(payments + adjustments(inputs, payments), {horizon + 1}))
        owed.push_back(payment.whole());
    return total(owed, {}, inputs.money());
}

Figure useByProfile(const Project& project, const Scenario& scenario, const Assumptions& assumptions) {
    const DemandCurve curve(project.demand.hours, assumptions);
    double busy = 0;
    double paid = 0;
    for (int month = 1; month <= curve.months; ++month) {
        const int capacity = fixedAccelerators(project.parts, scenario, assumptions, month);
        busy += curve.busyIn(month, 0, capacity) * hoursPerMonth;
        paid += capacity * hoursPerMonth;
    }
    return Figure::counted(Text::tr("Busy accelerator-hours, by the demand profile"), busy, Measure::Hours) /
           Figure::counted(Text::tr("Accelerator-hours paid for"), paid, Measure::Hours);
}

std::optional<Finding> unmetDemand(const QList<int>& accelerators, const DemandCurve& curve) {
    double unmet = 0;
    double wanted = 0;
    int firstShort = 0;
    int capacityThen = 0;
    for (int month = 1; month <= curve.months; ++month) {
        const int capacity = accelerators[month - 1];
        constexpr double any = std::numeric_limits<double>::infinity();
        wanted += curve.busyIn(month, 0, any);
        unmet += curve.busyIn(month, capacity, any);
        if (firstShort == 0 && unmet > 1e-6) std::tie(firstShort, capacityThen) = std::pair(month, capacity);
    }
    if (firstShort == 0) return std::nullopt;
    return Finding{
        .code = "demand.unmet",
        .message =
            Text::tr(
                "In month %1 demand peaks at %2 accelerators and the scenario has %3. Over the horizon %4 of the demand is not met, and its cost is left out.")
                .arg(firstShort)
                .arg(Amount(std::ceil(curve.peakIn(firstShort)), Measure::Count))
                .arg(capacityThen)
                .arg(Amount(unmet / wanted, Measure::Share))};
}

} // namespace

IdleCapacity idleCapacityOf(const Project& project, const Scenario& scenario, const Assumptions& assumptions,
                            const Cost& cost) {
    const Unit money{Measure::Money, assumptions.currency()};
    const Text useLabel = Text::tr("Use of the capacity paid for in every hour");
    const Text costLabel = Text::tr("Cost of idle capacity");
    const auto paysForAny = [&](const Period& phase) {
        return phase.first <= cost.horizon && fixedAccelerators(project.parts, scenario, assumptions, phase.first) > 0;
    };
    if (std::ranges::none_of(phasesOf(scenario, assumptions), paysForAny))
        return {Figure().named(useLabel, Measure::Share), Figure().named(costLabel, money)};

    const Figure use = (project.demand.hasProfile() ? useByProfile(project, scenario, assumptions)
                                                    : assumptions.figure(assume::utilization))
                           .named(useLabel, Measure::Share);
    Figure fixed = cost.tco - cost.of(Category::Energy);
    const QMap<RentalId, Figure> rents =
        rentOverHorizon(project.parts, scenario, assumptions, demandAtUtilization(project, scenario, assumptions));
    for (const Rental& rental : scenario.rentals) {
        if (rental.isBilledByUse()) fixed = fixed - rents[rental.id];
    }
    fixed = fixed.named(Text::tr("TCO that does not follow use"), money);
    return {use, roundedToMoney(fixed * (1 - use), costLabel, money.currency)};
}

QList<Finding> demandFindings(const Project& project, const Scenario& scenario, const Assumptions& assumptions,
                              const Cost& cost) {
    QList<Finding> findings;
    if (cost.cash->marks.blame.contains(assume::waitWeeks)) {
        findings.append(
            {.code = "rent.no-lead-time",
             .message =
                 Text::tr(
                     "Capacity is rented until delivery, but neither a quote nor %1 says for how long, so the costs are incomplete.")
                     .arg(QString(assume::waitWeeks))});
    }
    for (const Rental& rental : scenario.rentals) {
        const int beyond = rental.period.last.value_or(0) - std::max(cost.horizon, rental.period.first - 1);
        if (rental.pricing != Pricing::Reserved || beyond <= 0) continue;
        const Figure owed = owedBeyondHorizon(project.parts, scenario, assumptions, rental, cost.horizon);
        findings.append(
            {.code = "rent.term-beyond-horizon",
             .message =
                 Text::tr(
                     "%1 is reserved for %n month(s) beyond the horizon: a further %2 is owed, and is not in the costs.",
                     nullptr, beyond)
                     .arg(rental.origin == LineOrigin::QuoteRow ? scenario.name : rental.name)
                     .arg(owed->amount),
             .subject = "rental:" + QString::number(rental.id.value)});
    }
    const bool mayIdle = project.demand.hasProfile() || assumptions.number(assume::utilization) < leastUseInTraining;
    if (mayIdle && std::ranges::count(project.workloads, WorkloadKind::Training, &Workload::kind) > 0) {
        const IdleCapacity idle = idleCapacityOf(project, scenario, assumptions, cost);
        if (valueOf(idle.use) < leastUseInTraining - 1e-9) {
            const Text message =
                idle.cost->marks.incomplete()
                    ? Text::tr(
                          "The accelerators would be %1 used, under the %2 expected of training. Their idle hours cost at least %3 over the horizon.")
                    : Text::tr(
                          "The accelerators would be %1 used, under the %2 expected of training. Their idle hours cost about %3 over the horizon.");
            findings.append({.code = "demand.idle-capacity",
                             .message = message.arg(idle.use->amount)
                                            .arg(Amount(leastUseInTraining, Measure::Share))
                                            .arg(idle.cost->amount)});
        }
    }
    if (!project.demand.hasProfile()) return findings;
    const QList<int> capacity = acceleratorsByMonth(project.parts, scenario, assumptions);
    if (std::ranges::max(capacity) == 0) return findings;

    const DemandCurve curve(project.demand.hours, assumptions);
    const double use = useOverMonths(curve, capacity);
    const Figure planned = assumptions.figure(assume::utilization);
    if (std::abs(use - valueOf(planned)) > sameUtilization) {
        findings.append(
            {.code = "demand.utilization-differs",
             .message =
                 Text::tr("The demand profile keeps this scenario %1 busy, but its costs assume a utilization of %2.")
                     .arg(Amount(use, Measure::Share))
                     .arg(planned->amount)});
    }
    if (const std::optional<Finding> unmet = unmetDemand(capacity, curve)) findings.append(*unmet);

    return findings;
}

} // namespace rr
