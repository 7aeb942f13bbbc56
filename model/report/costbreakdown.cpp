#include "model/report/costbreakdown.h"

#include "model/report/costtables.h"
#include "model/report/report.h"
#include "model/workload/workcost.h"

namespace rr {

namespace {

Text whenPaid(const Payment& payment) {
    if (payment.times() == 1) return Text::tr("month %1").arg(payment.first);
    return (payment.interval == 1 ? Text::tr("months %1 to %2") : Text::tr("yearly, months %1 to %2"))
        .arg(payment.first)
        .arg(payment.last);
}

Name nameOfPortion(Portion portion, bool hasQuote) {
    if (portion == Portion::Running) return {"running", Text::tr("Running")};
    if (portion == Portion::Missing) return {"missing", Text::tr("Missing from the quote")};
    return {"quoted", hasQuote ? Text::tr("Quoted") : Text::tr("Priced")};
}

struct UnitOfWork {
    const char* costKey;
    Text label;
    Figure hours;
};

QList<UnitOfWork> unitsOfWork(const JobResult& job) {
    const JobAnswer& answer = job.answer;
    constexpr double secondsPerHour = 3600;
    const auto lasting = [&](const Figure& time) {
        return (answer.accelerators * time / secondsPerHour).named(Text::tr("Accelerator-hours"), Measure::Hours);
    };
    const Figure unit = hoursForAUnitOfWork(job.workload.kind, answer);
    if (job.workload.kind == WorkloadKind::Training) {
        return {{"train.cost_per_million_tokens", Text::tr("A million tokens"), unit},
                {"train.epoch_cost", Text::tr("An epoch"), lasting(answer.figure("train.epoch_time"))},
                {"train.cost", Text::tr("A training run"), lasting(answer.duration)}};
    }
    if (job.workload.kind == WorkloadKind::Serving)
        return {{"serve.cost_per_million_tokens", Text::tr("A million output tokens"), unit}};
    return {{"general.cost_per_thousand_steps", Text::tr("A thousand steps"), unit},
            {"general.cost", Text::tr("A run"), lasting(answer.duration)}};
}

} // namespace

CostBreakdown totalsBreakdown(const Results& results) {
    const Cost& cost = results.cost;
    QList<Figure> figures{cost.capital, cost.operating, cost.cash};
    if (results.scenario().offer) figures += {cost.quoted, cost.missing, cost.running};
    if (cost.prepaidBeyondHorizon.number() != 0.0) figures.append(cost.prepaidBeyondHorizon);
    figures += {cost.estimatedShare,
                cost.residual,
                cost.tco,
                cost.presentValue,
                cost.perAcceleratorHour,
                cost.cashPerAcceleratorHour,
                results.figure("energy.total"),
                results.figure("carbon.total")};
    CostBreakdown breakdown{figuresTable(figures)};
    for (const Figure& figure : std::as_const(figures)) breakdown.figures.append(QList{figure});
    return breakdown;
}

CostBreakdown billBreakdown(const Results& results) {
    CostBreakdown breakdown{billTable(results)};
    for (const BillLine& line : results.cost.bill) breakdown.figures.append(QList{line.amount});
    return breakdown;
}

CostBreakdown paymentsBreakdown(const Results& results) {
    CostBreakdown breakdown{{"payments",
                             Text::tr("Later payments"),
                             {{"description", Text::tr("Item")},
                              {"category", Text::tr("Category")},
                              {"portion", Text::tr("Counts as")},
                              {"when", Text::tr("Paid in")},
                              {"each", Text::tr("Each time"), Precision::Exact},
                              {"all_payments", Text::tr("In all"), Precision::Exact},
                              {"currency"}}}};
    for (const Payment& payment : results.cost.later) {
        const Figure whole = payment.whole();
        breakdown.table.rows.append({payment.amount->label, nameOf(payment.category),
                                     nameOfPortion(payment.portion, static_cast<bool>(results.scenario().offer)),
                                     whenPaid(payment), payment.amount, whole, results.project.currency.code()});
        breakdown.figures.append(QList{whole});
    }
    const QString none;
    breakdown.table.totals = {results.cost.operating->label, none, none, none, none, results.cost.operating, none};
    return breakdown;
}

CostBreakdown categoriesBreakdown(const Results& results) {
    const Cost& cost = results.cost;
    CostBreakdown breakdown{
        {"categories",
         Text::tr("Cost by category"),
         {{"category", Text::tr("Category")}, {"category_total", Text::tr("Amount")}, {"share", Text::tr("Share")}}}};
    for (const Category category : allValues<Category>()) {
        const Figure& sum = cost.of(category);
        if (sum.number() == 0.0 && !sum->marks.incomplete()) continue;
        const std::optional<double> share = cost.cash->marks.incomplete() ? std::nullopt : (sum / cost.cash).number();
        breakdown.table.rows.append(
            {nameOf(category), sum, share ? Amount{std::round(*share * 1000) / 1000, Measure::Share} : Amount()});
        breakdown.figures.append(QList{sum});
    }
    breakdown.table.totals = {cost.cash->label, cost.cash, QString()};
    return breakdown;
}

CostBreakdown monthsBreakdown(const Results& results) {
    const Cost& cost = results.cost;
    CostBreakdown breakdown{cashFlowTable(cost)};
    for (int month = 0; month <= cost.horizon; ++month) {
        std::vector<Figure> due;
        const bool allUpFront = cost.bill.isEmpty() || cost.bill.last().month == 0;
        if (month == 0 && allUpFront) due.push_back(cost.capital);
        for (const BillLine& line : cost.bill) {
            if (line.month == month && !allUpFront) due.push_back(line.amount);
        }
        for (const Payment& payment : cost.later) {
            if (month >= payment.first && month <= payment.last && (month - payment.first) % payment.interval == 0)
                due.push_back(payment.amount);
        }
        breakdown.figures.append(QList{total(due, Text::tr("Paid in month %1").arg(month), cost.cash->amount.unit)});
    }
    return breakdown;
}

CostBreakdown unitsBreakdown(const Results& results) {
    const Cost& cost = results.cost;
    CostBreakdown breakdown{{"unit_costs",
                             Text::tr("Unit costs"),
                             {{"label", Text::tr("Unit")},
                              {"workload", results.jobs.size() > 1 ? Text::tr("Workload") : Text()},
                              {"unit_tco", Text::tr("TCO")},
                              {"energy_kwh", Text::tr("Energy")},
                              {"carbon_kg", Text::tr("Carbon (CO₂e)")}}}};
    const auto add = [&](const Text& label, const QString& workload, const Figure& price, const Figure& energy,
                         const Figure& carbon) {
        breakdown.table.rows.append({label, workload, price, energy, carbon});
        breakdown.figures.append({price, energy, carbon});
    };
    add(Text::tr("A used accelerator-hour"), {}, cost.perAcceleratorHour, cost.energyPerAcceleratorHour,
        cost.carbonPerAcceleratorHour);
    for (const JobResult& job : results.jobs) {
        if (job.answer.fits.truth() == false) continue;
        for (UnitOfWork unit : unitsOfWork(job)) {
            // The hours that a unit takes on average over the phases, as its cost has them.
            if (!results.phases.isEmpty())
                unit.hours = (job.answer.figure(unit.costKey) / cost.perAcceleratorHour)
                                 .named(unit.hours->label, Measure::Hours);
            add(unit.label, job.workload.name, job.answer.figure(unit.costKey),
                (unit.hours * cost.energyPerAcceleratorHour).named(Text::tr("Energy"), Measure::KilowattHours),
                (unit.hours * cost.carbonPerAcceleratorHour).named(Text::tr("Carbon (CO₂e)"), Measure::Kilograms));
        }
    }
    return breakdown;
}

} // namespace rr
