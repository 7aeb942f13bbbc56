#include "model/cost/cost.h"

#include "model/cost/assumed.h"
#include "model/cost/linepayments.h"
#include "model/cost/rentalcost.h"
#include "model/cost/stagedcost.h"
#include "model/plan/costassumptions.h"
#include "model/plan/phases.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

/// A bill line, or all the payments of one running cost.
struct Outlay {
    Category category = Category::Services;
    Portion portion = Portion::Running;
    Figure amount{};
};

template <class Items, class Test>
Figure amountsWhere(const Items& items, Test applies, const Text& label, const CostInputs& inputs) {
    std::vector<Figure> terms;
    for (const auto& item : items) {
        if (applies(item)) terms.push_back(item.amount);
    }
    return total(terms, label, inputs.money());
}

/// Fills the bill, and returns the hardware's price net of discounts.
Figure buy(Cost& cost, const CostInputs& inputs) {
    const Usage& usage = inputs.usage;
    cost.bill = billOfMaterials(inputs.parts, inputs.scenario, usage.parts, usage.unpriced, inputs.assumptions);
    cost.bill += furtherDiscount(inputs, cost.bill);
    const Figure hardware = netHardwareOf(cost.bill, inputs);
    if (!hasLineFor(inputs.scenario, Purpose::Retrofit)) cost.bill += usage.works;
    cost.bill += landingCosts(inputs, cost.bill, hardware) + usage.services;
    std::ranges::stable_sort(cost.bill, {}, &BillLine::category);
    return hardware;
}

/// Bought after the first purchase and beyond any quote, or sold. A quote is not at fault for leaving it out.
bool isOfLaterPhase(const BillLine& line, const Cost& cost) {
    const auto first = std::ranges::find_if(cost.bill, [](const BillLine& each) { return isHardware(each.category); });
    return first != cost.bill.end() && line.month > first->month && line.origin != LineOrigin::QuoteRow &&
           line.origin != LineOrigin::Gap;
}

void addUp(Cost& cost, const CostInputs& inputs) {
    QList<Outlay> outlays;
    for (const BillLine& line : std::as_const(cost.bill))
        outlays.append({line.category,
                        isOfLaterPhase(line, cost) ? Portion::Running : inputs.portionOfPurchase(line.origin),
                        line.amount});
    for (const Payment& payment : std::as_const(cost.later)) {
        if (payment.category != Category::Deferred)
            outlays.append({payment.category, payment.portion, payment.whole()});
    }
    std::vector<Figure> capital;
    std::vector<Figure> operating;
    for (const Category category : allValues<Category>()) {
        const auto belongs = [&](const Outlay& each) { return each.category == category; };
        const Figure sum =
            amountsWhere(outlays, belongs, nameOf(category).label, inputs).keyed("cost." + nameOf(category).id);
        cost.categories.append(sum);
        if (!sum->inputs.empty()) (isCapital(category) ? capital : operating).push_back(sum);
    }
    cost.capital = total(capital, Text::tr("Capital cost"), inputs.money()).keyed("cost.capital");
    cost.operating = total(operating, Text::tr("Operating costs"), inputs.money()).keyed("cost.operating");
    cost.cash =
        total({cost.capital, cost.operating}, Text::tr("Cash over %n month(s)", nullptr, cost.horizon), inputs.money())
            .keyed("cost.cash");

    const auto portion = [&](Portion wanted, const char* key, const Text& label) {
        return amountsWhere(
                   outlays, [&](const Outlay& each) { return each.portion == wanted; }, label, inputs)
            .keyed(key);
    };
    cost.quoted = portion(Portion::Quoted, "cost.quoted",
                          inputs.scenario.offer ? Text::tr("Quoted") : Text::tr("Priced without a quote"));
    cost.missing = portion(Portion::Missing, "cost.missing", Text::tr("Missing from the quote"));
    cost.running =
        portion(Portion::Running, "cost.running",
                std::ranges::any_of(cost.bill, [&](const BillLine& line) { return isOfLaterPhase(line, cost); })
                    ? Text::tr("Running costs, later phases")
                    : Text::tr("Running costs"));
    const Figure estimated = amountsWhere(
        outlays, [](const Outlay& each) { return each.amount->marks.estimated; },
        Text::tr("Amounts that rest on an estimate"), inputs);
    cost.estimatedShare = minOf(maxOf(estimated / cost.cash, 0), 1)
                              .named(Text::tr("Share of the cash that is estimated"), Measure::Share)
                              .keyed("cost.estimated_share");
}

QList<Figure> groupsOf(const Cost& cost, const CostInputs& inputs) {
    QList<std::vector<Figure>> members(static_cast<int>(CostGroup::Recurring) + 1);
    for (const Category category : allValues<Category>()) {
        if (!cost.of(category)->inputs.empty())
            members[static_cast<int>(groupOf(category))].push_back(cost.of(category));
    }
    const QList<Text> labels{Text::tr("Compute, net"),   Text::tr("Network"),           Text::tr("Storage"),
                             Text::tr("Other hardware"), Text::tr("One-off costs"),     Text::tr("Electricity"),
                             Text::tr("Space"),          Text::tr("Support, licences"), Text::tr("Staff"),
                             Text::tr("Rent and other")};
    QList<Figure> groups;
    for (const std::vector<Figure>& terms : std::as_const(members))
        groups.append(terms.size() == 1 ? terms.front() : total(terms, labels[groups.size()], inputs.money()));
    return groups;
}

Figure presentValueOf(const Cost& cost, const CostInputs& inputs) {
    const Text label = Text::tr("Present value of the TCO");
    const Figure rate = inputs.given(assume::discountRate);
    if (!inputs.states(assume::discountRate) || !cost.tco.isKnown())
        return cost.tco.explainedBy({rate}).named(label, inputs.money());
    const auto today = [&](const Figure& amount, int month) {
        return amount / powOf(1 + rate, Figure::counted(Text::tr("Month"), month) / monthsPerYear);
    };
    std::vector<Figure> terms;
    for (int month = 0; const MonthlyCash& cash : cost.cashFlow) {
        const Figure paid(Step{.label = Text::tr("Paid"),
                               .amount = cash.total,
                               .marks = cost.cash->marks,
                               .source = {Source::Kind::Plan}});
        terms.push_back(today(paid, month).named(Text::tr("Month %1").arg(month), inputs.money()));
        ++month;
    }
    const Figure payments = total(terms, Text::tr("Present value of the payments"), inputs.money());
    return inputs.rounded(payments - today(cost.residual, cost.horizon), label);
}

/// `ownEnergy` is what the owned equipment uses up to the horizon.
void addUnitCosts(Cost& cost, const CostInputs& inputs, const Figure& ownEnergy) {
    const Figure usedHours =
        (cost.meanAccelerators * inputs.given(assume::horizon) * hoursPerMonth * inputs.given(assume::utilization))
            .named(Text::tr("Used accelerator-hours"), Measure::Hours);
    const Unit hourly{Measure::MoneyPerHour, inputs.assumptions.currency()};
    cost.perAcceleratorHour =
        (cost.tco / usedHours).named(Text::tr("TCO of a used accelerator"), hourly).keyed("cost.per_accelerator_hour");
    cost.cashPerAcceleratorHour = (cost.cash / usedHours)
                                      .named(Text::tr("Cash for a used accelerator"), hourly)
                                      .keyed("cost.cash_per_accelerator_hour");

    const Figure used = inputs.scenario.rentals.isEmpty()
                            ? ownEnergy
                            : Figure().noted(Text::tr("The provider’s energy use is not known."));
    const Figure energy = used.named(Text::tr("Energy used"), Measure::KilowattHours).keyed("energy.total");
    const Figure carbon = (energy * inputs.given(assume::carbonIntensity).estimated() / kilo / kilo)
                              .named(Text::tr("Carbon emitted (CO₂e)"), Measure::Tonnes)
                              .keyed("carbon.total");
    cost.energyPerAcceleratorHour = (energy / usedHours)
                                        .named(Text::tr("Energy for a used accelerator-hour"), Measure::KilowattHours)
                                        .keyed("energy.per_accelerator_hour");
    cost.carbonPerAcceleratorHour = (carbon * kilo / usedHours)
                                        .named(Text::tr("Carbon for a used accelerator-hour"), Measure::Kilograms)
                                        .keyed("carbon.per_accelerator_hour");
    cost.figures += {energy, carbon, cost.energyPerAcceleratorHour, cost.carbonPerAcceleratorHour};
}

QList<Finding> missingRates(const Cost& cost, Currency reporting) {
    QList<Finding> findings;
    for (const QString& key : cost.cash->marks.blame) {
        if (!key.startsWith("fx.") || !assumptionWithKey(key)) continue;
        findings.append(
            {.code = "cost.no-exchange-rate",
             .message = Text::tr("Some prices are in %1, and no rate to %2 is set (%3), so the costs are incomplete.")
                            .arg(key.section(u'.', 1))
                            .arg(reporting.code())
                            .arg(key),
             .subject = key});
    }
    return findings;
}

Figure shareLeftAtHorizon(const Assumptions& assumptions) {
    if (assumptions.has(assume::resaleShare)) return assumptions.figure(assume::resaleShare);
    return maxOf(1 - assumptions.figure(assume::horizon) / assumptions.figure(assume::hardwareLife), 0)
        .named(Text::tr("Share not yet depreciated"), Measure::Share);
}

/// Adds up the bill and the later payments. Returns them all as payments.
QList<Payment> settle(Cost& cost, const CostInputs& inputs, const Figure& residual) {
    cost.later.removeIf([](const Payment& payment) { return payment.times() == 0; });
    addUp(cost, inputs);
    cost.groups = groupsOf(cost, inputs);
    cost.residual = residual.keyed("cost.residual");
    cost.tco = (cost.cash - cost.residual)
                   .named(Text::tr("%n-month TCO", nullptr, cost.horizon), inputs.money())
                   .keyed("cost.tco");
    QList<Payment> payments = cost.later;
    for (const BillLine& line : std::as_const(cost.bill))
        payments.append({line.category, line.amount, line.month, line.month});
    return payments;
}

void appraise(Cost& cost, const CostInputs& inputs, const Figure& ownEnergy) {
    cost.prepaidBeyondHorizon = prepaidBeyondHorizon(inputs).keyed("cost.prepaid_beyond_horizon");
    cost.presentValue = presentValueOf(cost, inputs).keyed("cost.npv");
    cost.figures = {
        cost.quoted,       cost.missing,       cost.running, cost.of(Category::Rent), cost.prepaidBeyondHorizon,
        cost.presentValue, cost.estimatedShare};
    addUnitCosts(cost, inputs, ownEnergy);
    cost.findings = missingRates(cost, inputs.assumptions.currency());
}

} // namespace

CostGroup groupOf(Category category) {
    switch (category) {
    case Category::Compute:
    case Category::Discounts:
    case Category::Resale:
    case Category::Deferred: return CostGroup::Compute;
    case Category::Network: return CostGroup::Network;
    case Category::Storage: return CostGroup::Storage;
    case Category::Racks:
    case Category::OtherHardware: return CostGroup::Racks;
    case Category::Services: return CostGroup::OneOff;
    case Category::Energy:
    case Category::Demand: return CostGroup::Energy;
    case Category::Space: return CostGroup::Space;
    case Category::Prepaid:
    case Category::Support:
    case Category::Licences: return CostGroup::Support;
    case Category::Staff: return CostGroup::Staff;
    case Category::Rent:
    case Category::Recurring: break;
    }
    return CostGroup::Recurring;
}

Cost assessCost(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions, const Usage& usage) {
    const Figure horizon = assumptions.figure(assume::horizon);
    const CostInputs inputs{parts, scenario, assumptions, usage, static_cast<int>(valueOf(horizon))};
    Cost cost{.horizon = inputs.horizon};

    const Figure hardware = buy(cost, inputs);
    const QList<Payment> billed = rentalPayments(inputs, usage.demand) + linePayments(inputs);
    const Figure upFront =
        amountsWhere(cost.bill, [](const BillLine&) { return true; }, Text::tr("Capital cost"), inputs);
    cost.later = billed + adjustments(inputs, billed) + runningCosts(inputs, hardware) + instalments(inputs, upFront);
    cost.shareLeft = shareLeftAtHorizon(assumptions);
    const QList<Payment> payments =
        settle(cost, inputs,
               inputs.rounded(hardware->inputs.empty() ? hardware : hardware * cost.shareLeft,
                              Text::tr("Hardware value left")));
    const int depreciationMonths =
        assumptions.has(assume::resaleShare)
            ? cost.horizon
            : std::min(cost.horizon, static_cast<int>(valueOf(assumptions.figure(assume::hardwareLife))));
    cost.cashFlow =
        cashFlowOf(payments, cost.horizon, moneyOrZero(hardware), moneyOrZero(cost.residual), depreciationMonths);
    cost.meanAccelerators = usage.accelerators;
    appraise(cost, inputs, monthlyEnergy(usage) * horizon);
    return cost;
}

Cost assessCost(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions, QList<Stage> stages,
                const QList<double>& demand) {
    const Figure horizon = assumptions.figure(assume::horizon);
    Cost cost{.horizon = static_cast<int>(valueOf(horizon))};
    stages.removeIf([&](const Stage& stage) { return stage.period.first > cost.horizon; });
    stages.last().period.last = cost.horizon;
    // A line for every unit of a part is for those of the first purchase.
    const auto owning = std::ranges::find_if(stages, [](const Stage& stage) { return !stage.usage.parts.isEmpty(); });
    const Usage usage{.parts = owning == stages.end() ? PartCounts() : owning->usage.parts, .demand = demand};
    const CostInputs inputs{parts, scenario, assumptions, usage, cost.horizon};

    const QList<Lot> lots = buyInStages(cost.bill, inputs, stages);
    cost.bill += resalesOf(lots, inputs);
    std::ranges::stable_sort(cost.bill, {}, &BillLine::month);
    cost.later = paymentsInStages(inputs, stages, lots, cost.bill);
    cost.shareLeft = shareLeftAtHorizon(assumptions);
    std::vector<Figure> kept;
    for (const Lot& lot : lots) {
        if (!lot.period.last) kept.push_back(valueLeftOf(lot, inputs));
    }
    const Money nothing{0, assumptions.currency()};
    cost.cashFlow = cashFlowOf(settle(cost, inputs, total(kept, Text::tr("Hardware value left"), inputs.money())),
                               cost.horizon, nothing, nothing, 1);
    depreciate(cost.cashFlow, lots, inputs);

    std::vector<Figure> acceleratorMonths;
    std::vector<Figure> energy;
    for (const Stage& stage : std::as_const(stages)) {
        const Figure months = Figure::counted(Text::tr("Months"), *stage.period.last - stage.period.first + 1);
        const Text label = Text::tr("In %1").arg(describeMonths(stage.period));
        acceleratorMonths.push_back((stage.usage.accelerators * months).named(label, Measure::Count));
        energy.push_back((monthlyEnergy(stage.usage) * months).named(label, Measure::KilowattHours));
    }
    cost.meanAccelerators = (total(acceleratorMonths, Text::tr("Accelerator-months"), Measure::Count) / horizon)
                                .named(Text::tr("Accelerators in service, on average"), Measure::Number);
    appraise(cost, inputs, total(energy, Text::tr("Energy of all phases"), Measure::KilowattHours));
    const auto isLater = [&](const BillLine& line) { return isOfLaterPhase(line, cost); };
    cost.figures.append(
        amountsWhere(cost.bill, isLater, Text::tr("Later phases, less resale"), inputs).keyed("cost.later_phases"));
    return cost;
}

} // namespace rr
