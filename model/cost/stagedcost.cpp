#include "model/cost/stagedcost.h"

#include "model/cost/assumed.h"
#include "model/cost/linepayments.h"
#include "model/cost/rentalcost.h"
#include "model/plan/costassumptions.h"
#include "model/plan/phases.h"

namespace rr {

namespace {

int monthsOfService(const Lot& lot, int horizon) {
    return lot.period.last.value_or(horizon) - lot.period.first + 1;
}

/// Of the first purchase's price, the share that is still in service in a month. Empty while all of it is.
std::optional<Figure> shareStillServing(const QList<Lot>& lots, int month, const CostInputs& inputs) {
    std::vector<Figure> bought;
    std::vector<Figure> serving;
    for (const Lot& lot : lots) {
        if (lot.period.first != lots.first().period.first) continue;
        bought.push_back(lot.price);
        if (month <= lot.period.last.value_or(month)) serving.push_back(lot.price);
    }
    const Figure whole = total(bought, Text::tr("The first purchase"), inputs.money());
    if (serving.size() == bought.size() || !(whole.number() > 0.0)) return std::nullopt;
    return (total(serving, Text::tr("Still in service"), inputs.money()) / whole)
        .named(Text::tr("Share still in service"), Measure::Share);
}

/// A line keeps its own months. One for every unit of a part, and a renewal, follow what is in service.
QList<Payment> linesInStages(const CostInputs& inputs, const QList<Stage>& stages, const QList<Lot>& lots) {
    const auto follows = [&](const Payment& payment) {
        const CostLine line = inputs.scenario.lines.value(payment.line);
        return payment.renews || (line.part && !line.quantity);
    };
    QList<Payment> payments = linePayments(inputs);
    if (payments.removeIf(follows) == 0) return payments;
    const QList<Payment> renewals = linePayments(inputs);
    for (const Stage& stage : stages) {
        const CostInputs then{inputs.parts, inputs.scenario, inputs.assumptions, stage.usage, inputs.horizon};
        const Period months{monthOfPaying(stage.period.first), stage.period.last};
        for (const Payment& payment : dueIn(linePayments(then), months)) {
            if (follows(payment) && !payment.renews && payment.amount.number() != 0.0) payments.append(payment);
        }
        const std::optional<Figure> share = shareStillServing(lots, stage.period.first, inputs);
        for (Payment payment : dueIn(renewals, months)) {
            if (share) payment.amount = inputs.rounded(payment.amount * *share, payment.amount->label);
            if (payment.renews && payment.amount.number() != 0.0) payments.append(payment);
        }
    }
    return payments;
}

/// The scenario's lines for support and spares cover the first purchase; later ones have a warranty of their own.
QList<Payment> upkeepOfLot(const Lot& lot, bool isFirstPurchase, const CostInputs& inputs) {
    if (lot.parts.isEmpty() && lot.price.number() == 0.0) return {};
    const Figure supported = isFirstPurchase && hasLineFor(inputs.scenario, Purpose::Support)
                                 ? lastSupportedMonth(inputs)
                                 : (Figure::counted(Text::tr("Months before it arrives"), lot.period.first - 1) +
                                    inputs.given(assume::warranty))
                                       .named(Text::tr("Last month of the warranty"), Measure::Months);
    const bool spares = !isFirstPurchase || !hasLineFor(inputs.scenario, Purpose::Spares);
    return dueIn(upkeepCosts(inputs, lot.price, supported, spares), lot.period);
}

} // namespace

Figure valueLeftOf(const Lot& lot, const CostInputs& inputs) {
    const Figure age = Figure::counted(Text::tr("In service"), monthsOfService(lot, inputs.horizon), Measure::Months);
    // A stated resale value is that of the horizon; younger hardware is as far along the same straight line.
    const Figure share = inputs.assumptions.has(assume::resaleShare)
                             ? 1 - (1 - inputs.given(assume::resaleShare)) * age / inputs.given(assume::horizon)
                             : maxOf(1 - age / inputs.given(assume::hardwareLife), 0);
    return inputs.rounded(lot.price * share.named(Text::tr("Share not yet depreciated"), Measure::Share),
                          Text::tr("Value of what serves %1").arg(describeMonths(lot.period)));
}

QList<BillLine> resalesOf(const QList<Lot>& lots, const CostInputs& inputs) {
    QList<BillLine> lines;
    for (const Lot& lot : lots) {
        if (!lot.period.last) continue;
        const Text label = Text::tr("Resale of what served %1").arg(describeMonths(lot.period));
        const Figure amount = inputs.rounded(-1 * valueLeftOf(lot, inputs), label);
        lines.append({.description = label,
                      .category = Category::Resale,
                      .quantity = Figure::counted(Text::tr("Quantity"), 1),
                      .unitPrice = amount,
                      .amount = amount,
                      .assumed = true,
                      .month = *lot.period.last + 1});
    }
    return lines;
}

QList<Payment> paymentsInStages(const CostInputs& inputs, const QList<Stage>& stages, const QList<Lot>& lots,
                                const QList<BillLine>& bill) {
    QList<Payment> payments = rentalPayments(inputs, inputs.usage.demand) + linesInStages(inputs, stages, lots);
    payments += adjustments(inputs, payments);
    for (const Stage& stage : stages) {
        const CostInputs then{inputs.parts, stage.scenario, inputs.assumptions, stage.usage, inputs.horizon};
        if (!stage.scenario.racks.isEmpty()) payments += dueIn(roomCosts(then) + licenceCosts(then), stage.period);
    }
    for (const Lot& lot : lots) payments += upkeepOfLot(lot, lot.period.first == lots.first().period.first, inputs);
    payments += overheadCosts(inputs);
    for (const Stage& stage : stages) {
        const int month = monthOfPaying(stage.period.first);
        std::vector<Figure> bought;
        for (const BillLine& line : bill) {
            if (line.month == month && line.category != Category::Resale) bought.push_back(line.amount);
        }
        payments +=
            instalments(inputs, total(bought, Text::tr("Bought in month %1").arg(month), inputs.money()), month);
    }
    return payments;
}

void depreciate(QList<MonthlyCash>& flow, const QList<Lot>& lots, const CostInputs& inputs) {
    const bool resold = inputs.assumptions.has(assume::resaleShare);
    const int life = static_cast<int>(valueOf(inputs.given(assume::hardwareLife)));
    for (const Lot& lot : lots) {
        const int months = monthsOfService(lot, inputs.horizon);
        const QList<MonthlyCash> own =
            cashFlowOf({}, months, moneyOrZero(lot.price), moneyOrZero(valueLeftOf(lot, inputs)),
                       resold ? months : std::min(months, life));
        for (int age = lot.period.first > 1 ? 1 : 0; age <= months; ++age) {
            MonthlyCash& cash = flow[lot.period.first - 1 + age];
            cash.depreciation.minorUnits += own[age].depreciation.minorUnits;
            cash.bookValue.minorUnits += own[age].bookValue.minorUnits;
        }
    }
}

} // namespace rr
