#include "model/cost/rentalcost.h"

#include "model/plan/costassumptions.h"
#include "model/plan/demandprofile.h"
#include "model/plan/offer.h"
#include "model/plan/phases.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

Figure calendarHours(const Text& label, double hours) {
    return Figure::leaf(label, {hours, Measure::Hours}, {Source::Kind::Equation});
}

/// In the rental's own currency.
Figure rentOfAllHours(const CostInputs& inputs, const Rental& rental) {
    const Figure price =
        priceFigure(Text::tr("Rent of one, a month"), rental.monthlyPrice, rental.origin, rental.source);
    if (!rental.hourlyRate) return Figure::counted(Text::tr("Rented"), rental.count) * price;
    const Figure rate = Figure::leaf(Text::tr("Rent of one accelerator"),
                                     {*rental.hourlyRate, {Measure::MoneyPerHour, rental.monthlyPrice.currency}},
                                     price->source, price->marks.estimated);
    return Figure::counted(Text::tr("Rented accelerators"), rentedAccelerators(inputs.parts, rental)) *
           calendarHours(Text::tr("Hours in a month"), hoursPerMonth) * rate;
}

/// What takes demand before this rental does: all that is paid for anyway, then the rentals listed before it.
int capacityBefore(const CostInputs& inputs, const Rental& rental, int month) {
    int capacity = fixedAccelerators(inputs.parts, inputs.scenario, inputs.assumptions, month);
    for (const Rental& other : inputs.scenario.rentals) {
        if (other.isBilledByUse() && other.id < rental.id && covers(serviceOf(other, inputs.assumptions), month))
            capacity += rentedAccelerators(inputs.parts, other);
    }
    return capacity;
}

Figure shareBilled(const CostInputs& inputs, const Rental& rental, const DemandCurve& curve, int month) {
    const int capacity = rentedAccelerators(inputs.parts, rental);
    const int before = capacityBefore(inputs, rental, month);
    const bool metered = rental.pricing == Pricing::Serverless;
    const Figure headroom = inputs.given(assume::autoscaleHeadroom);
    const double billed = metered ? curve.busyIn(month, before, capacity)
                                  : curve.heldIn(month, before, capacity, valueOf(headroom), capacity / rental.count);
    std::vector<Figure> context{inputs.given(assume::utilization), inputs.given(assume::demandGrowth),
                                Figure::counted(Text::tr("Accelerators that take demand first"), before)};
    if (!metered) context.push_back(headroom);
    return Figure::leaf(Text::tr("Share of its hours, by the demand profile"), {billed / capacity, Measure::Share},
                        {Source::Kind::Plan},
                        std::ranges::any_of(context, [](const Figure& each) { return each->marks.estimated; }))
        .explainedBy(context)
        .named(Text::tr("Share of hours billed"), Measure::Share);
}

QList<Payment> paymentsFor(const CostInputs& inputs, const Rental& rental, const QList<double>& demand) {
    Figure whole = inputs.assumptions.converted(rentOfAllHours(inputs, rental), rental.monthlyPrice.currency);
    if (rental.pricing == Pricing::Spot) whole = whole * (1 + workLostToPreemption(inputs.assumptions));
    // A scenario that owns nothing and holds a quote rents what that quote offers.
    const bool quoted =
        !inputs.scenario.offer || inputs.scenario.racks.isEmpty() || rental.origin == LineOrigin::QuoteRow;
    const int termEnd = std::min(inputs.horizon, rental.period.last.value_or(inputs.horizon));
    const int end = serviceOf(rental, inputs.assumptions).last ? termEnd : inputs.horizon;

    QList<Payment> payments;
    const auto pay = [&](const Figure& amount, int first, int last) {
        const Figure rent = inputs.rounded(amount, Text::plain(rental.name));
        if (first <= termEnd)
            payments.append(
                {Category::Rent, rent, first, std::min(last, termEnd), 1, quoted ? Portion::Quoted : Portion::Running});
        if (last <= termEnd) return;
        const Figure later = rent.named(Text::tr("%1, after its term").arg(rental.name), inputs.money()).estimated();
        payments.append({Category::Rent, later, std::max(first, termEnd + 1), last});
    };
    if (!rental.isBilledByUse() || demand.isEmpty() || rentedAccelerators(inputs.parts, rental) == 0) {
        pay(rental.isBilledByUse() ? whole * inputs.given(assume::utilization) : whole, rental.period.first, end);
        return payments;
    }
    const DemandCurve curve(demand, inputs.assumptions);
    const QList<Period> phases = phasesOf(inputs.scenario, inputs.assumptions);
    for (int first = rental.period.first, last = 0; first <= end; first = last + 1) {
        last = curve.growth == 0 ? end : first;
        for (const Period& phase : phases) {
            if (phase.first > std::max(1, first)) last = std::min(last, phase.first - 1);
        }
        for (const Rental& other : inputs.scenario.rentals) {
            if (other.period.first > first) last = std::min(last, other.period.first - 1);
        }
        pay(whole * shareBilled(inputs, rental, curve, first), first, last);
    }
    return payments;
}

Figure weeksOfWaiting(const Scenario& scenario, const Assumptions& assumptions) {
    if (assumptions.has(assume::waitWeeks)) return assumptions.figure(assume::waitWeeks);
    const Text label = Text::tr("Lead time in weeks");
    const std::optional<double> quoted = scenario.offer ? scenario.offer->quote.leadTimeWeeks : std::nullopt;
    return quoted ? Figure::leaf(label, {*quoted}, {Source::Kind::Quote})
                  : Figure::missing(label, Measure::Number, assume::waitWeeks, {Source::Kind::Assumption});
}

} // namespace

Figure rentUntilDelivery(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions) {
    const Text label = Text::tr("Renting until delivery");
    const int owned =
        assumptions.setting(assume::waitPrice) == Setting(0.0) ? 0 : ownedAcceleratorsIn(parts, scenario, 1);
    if (owned == 0) return total({}, label, {Measure::Money, assumptions.currency()});
    const Figure rent = Figure::counted(Text::tr("Owned accelerators"), owned) * assumptions.figure(assume::waitShare) *
                        weeksOfWaiting(scenario, assumptions) *
                        calendarHours(Text::tr("Hours in a week"), hoursInWeek) * assumptions.figure(assume::waitPrice);
    return roundedToMoney(rent, label, assumptions.currency());
}

Figure workLostToPreemption(const Assumptions& assumptions) {
    const Figure day = Figure::leaf(Text::tr("A day"), Seconds{hoursInDay * 3600.0}, {Source::Kind::Equation});
    const Figure each = (assumptions.figure(assume::spotCheckpoint) / 2 + assumptions.figure(assume::spotRestart))
                            .named(Text::tr("Lost to one preemption"), Measure::Seconds);
    return (assumptions.figure(assume::spotPreemptions) * each / day)
        .named(Text::tr("Work lost to preemption"), Measure::Share);
}

int fixedAccelerators(const Parts& parts, const Scenario& scenario, int month) {
    int capacity = ownedAcceleratorsIn(parts, scenario, std::max(1, month));
    for (const Rental& rental : scenario.rentals) {
        if (!rental.isBilledByUse() && rental.period.first <= month) capacity += rentedAccelerators(parts, rental);
    }
    return capacity;
}

int fixedAccelerators(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions, int month) {
    int capacity = fixedAccelerators(parts, scenario, month);
    for (const Rental& rental : scenario.rentals) {
        if (!rental.isBilledByUse() && serviceOf(rental, assumptions).last.value_or(month) < month)
            capacity -= rentedAccelerators(parts, rental);
    }
    return capacity;
}

QList<Payment> rentalPayments(const CostInputs& inputs, const QList<double>& demand) {
    QList<Payment> payments;
    const Figure waiting = rentUntilDelivery(inputs.parts, inputs.scenario, inputs.assumptions);
    if (!waiting->inputs.empty()) payments.append({Category::Rent, waiting});
    for (const Rental& rental : inputs.scenario.rentals) payments += paymentsFor(inputs, rental, demand);
    return payments;
}

QMap<RentalId, Figure> rentOverHorizon(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions,
                                       const QList<double>& demand) {
    const Usage usage;
    const CostInputs inputs{parts, scenario, assumptions, usage,
                            static_cast<int>(valueOf(assumptions.figure(assume::horizon)))};
    QMap<RentalId, Figure> rents;
    for (const Rental& rental : scenario.rentals) {
        std::vector<Figure> terms;
        for (const Payment& payment : paymentsFor(inputs, rental, demand)) {
            if (payment.times() > 0) terms.push_back(payment.whole());
        }
        rents.insert(rental.id, total(terms, Text::plain(rental.name), inputs.money()));
    }
    return rents;
}

} // namespace rr
