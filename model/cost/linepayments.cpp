#include "model/cost/linepayments.h"

#include "model/plan/costassumptions.h"
#include "model/plan/growthassumptions.h"

namespace rr {

namespace {

constexpr int forEver = std::numeric_limits<int>::max();

Figure onePaymentOf(const CostLine& line, const CostInputs& inputs) {
    return priceLine(inputs.parts, line, inputs.usage.parts.value(line.part), inputs.assumptions).amount;
}

/// The months that one payment covers; none for a line that is bought outright.
int monthsCovered(const CostLine& line) {
    if (line.recurrence != Recurrence::Once) return line.recurrence == Recurrence::Yearly ? monthsPerYear : 1;
    return line.period.last ? std::max(0, *line.period.last - std::max(1, line.period.first) + 1) : 0;
}

Category runningCategory(const CostLine& line, const Scenario& scenario) {
    switch (line.purpose) {
    case Purpose::Support:
    case Purpose::Spares: return Category::Support;
    case Purpose::Licence: return Category::Licences;
    case Purpose::Rent: return Category::Rent;
    case Purpose::Discount: return scenario.rentals.isEmpty() ? Category::Recurring : Category::Rent;
    default: return Category::Recurring;
    }
}

/// Whatever is billed with a rental goes on with it.
bool goesOnAfterItsTerm(const CostLine& line, const CostInputs& inputs) {
    const Scenario& scenario = inputs.scenario;
    if (line.recurrence == Recurrence::Once || line.origin != LineOrigin::QuoteRow || inputs.states(assume::rentalsEnd))
        return false;
    return line.purpose == Purpose::Rent || (scenario.racks.isEmpty() && !scenario.rentals.isEmpty());
}

/// An upfront charge that is taken to fall due again, month by month, once the quoted term is over.
bool startsAfterTheTerm(const CostLine& line, const Scenario& scenario) {
    return line.origin == LineOrigin::QuoteRow && line.purpose == Purpose::Rent && scenario.offer &&
           line.period.first > 1 && !line.period.last;
}

/// How far the lines of one purpose reach, and those among them that end last and have a price to renew at.
struct Cover {
    int lastMonth = 0;
    QList<CostLine> renewable{};
};

Cover coverOf(const CostInputs& inputs, Purpose purpose) {
    Cover cover;
    for (const CostLine& line : inputs.scenario.lines) {
        if (line.purpose != purpose) continue;
        const int last = goesOnAfterItsTerm(line, inputs) ? forEver : line.period.last.value_or(forEver);
        if (last > cover.lastMonth) cover = {last};
        if (last == cover.lastMonth && monthsCovered(line) > 0 && line.amount.value_or(line.unitPrice).minorUnits > 0)
            cover.renewable.append(line);
    }
    return cover;
}

QList<Payment> renewals(const CostInputs& inputs, Purpose purpose) {
    const Cover cover = coverOf(inputs, purpose);
    if (cover.lastMonth >= inputs.horizon) return {};
    QList<Payment> payments;
    for (const CostLine& line : cover.renewable) {
        const Figure paid = onePaymentOf(line, inputs);
        const Figure monthly = paid / Figure::counted(Text::tr("Months that it covers"), monthsCovered(line));
        payments.append({runningCategory(line, inputs.scenario),
                         inputs.rounded(monthly, Text::tr("%1, renewed at its rate").arg(paid->label)).estimated(),
                         cover.lastMonth + 1,
                         inputs.horizon,
                         1,
                         inputs.scenario.offer ? Portion::Missing : Portion::Running,
                         {},
                         true});
    }
    return payments;
}

} // namespace

QList<Payment> dueIn(QList<Payment> payments, const Period& period) {
    for (Payment& payment : payments) {
        const int early = std::max(0, period.first - payment.first);
        payment.first += (early + payment.interval - 1) / payment.interval * payment.interval;
        payment.last = std::min(payment.last, period.last.value_or(payment.last));
    }
    payments.removeIf([](const Payment& payment) { return payment.times() == 0; });
    return payments;
}

QList<Payment> linePayments(const CostInputs& inputs) {
    QList<Payment> payments;
    for (const CostLine& line : inputs.scenario.lines) {
        if (isPaidUpFront(line)) continue;
        if (startsAfterTheTerm(line, inputs.scenario)) {
            if (inputs.states(assume::rentalsEnd)) continue;
            payments.append({Category::Rent, onePaymentOf(line, inputs).estimated(), line.period.first, inputs.horizon,
                             1, Portion::Running, line.id});
            continue;
        }
        const bool once = line.recurrence == Recurrence::Once;
        const bool ownRunningCost = !once && line.origin != LineOrigin::QuoteRow && line.origin != LineOrigin::Gap;
        const int last = once ? line.period.first : line.period.last.value_or(inputs.horizon);
        const Payment inTerm{runningCategory(line, inputs.scenario),
                             onePaymentOf(line, inputs),
                             line.period.first,
                             std::min(inputs.horizon, last),
                             once ? 1 : monthsCovered(line),
                             ownRunningCost ? Portion::Running : inputs.portionOfPurchase(line.origin),
                             line.id};
        payments.append(inTerm);
        if (!goesOnAfterItsTerm(line, inputs)) continue;
        const Figure later =
            inTerm.amount.named(Text::tr("%1, after its term").arg(inTerm.amount->label), inputs.money()).estimated();
        payments.append(
            {inTerm.category, later, inTerm.first + inTerm.times() * inTerm.interval, inputs.horizon, inTerm.interval});
    }
    return payments + renewals(inputs, Purpose::Support) + renewals(inputs, Purpose::Licence);
}

Figure lastSupportedMonth(const CostInputs& inputs) {
    if (!hasLineFor(inputs.scenario, Purpose::Support)) return inputs.given(assume::warranty);
    const Cover cover = coverOf(inputs, Purpose::Support);
    const int last = cover.renewable.isEmpty() ? std::min(cover.lastMonth, inputs.horizon) : inputs.horizon;
    return Figure::counted(Text::tr("Covered by the scenario’s lines"), last, Measure::Months);
}

Figure prepaidBeyondHorizon(const CostInputs& inputs) {
    std::vector<Figure> terms;
    for (const CostLine& line : inputs.scenario.lines) {
        if (line.purpose != Purpose::Support && line.purpose != Purpose::Licence) continue;
        const int covered = monthsCovered(line);
        const int first = std::max(1, line.period.first);
        if (covered == 0 || (first > inputs.horizon && !isPaidUpFront(line))) continue;
        // The last payment before the horizon is the only one that can reach past it.
        const int start =
            line.recurrence == Recurrence::Once ? first : first + (inputs.horizon - first) / covered * covered;
        const int end = std::min(start + covered - 1, line.period.last.value_or(forEver));
        const int beyond = std::min(covered, end - inputs.horizon);
        if (beyond <= 0) continue;
        const Figure paid = onePaymentOf(line, inputs);
        terms.push_back(inputs.rounded(paid * Figure::counted(Text::tr("Months beyond the horizon"), beyond) /
                                           Figure::counted(Text::tr("Months that it covers"), covered),
                                       paid->label));
    }
    return total(terms, Text::tr("Prepaid beyond the horizon"), inputs.money())
        .noted(Text::tr("It is part of the cash, but buys months that the comparison leaves out."));
}

} // namespace rr
