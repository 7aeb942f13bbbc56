#include "model/report/comparisontables.h"

#include "model/core/derivation.h"
#include "model/decide/comparisonchecks.h"
#include "model/plan/offer.h"
#include "model/report/laterphases.h"

namespace rr {

namespace {

Amount numberOrUnknown(std::optional<double> number, Unit unit = {}) {
    return number && std::isfinite(*number) ? Amount{*number, unit} : Amount();
}

Table scenariosTable(const Ranking& comparison, const BreakEvens& breakEvens,
                     const QMap<ScenarioId, double>& utilizations) {
    const bool buysLater = std::ranges::any_of(
        comparison.entries, [](const Contender& entry) { return laterSpendingOf(*entry.results).hasPhases(); });
    Table table{"scenarios",
                Text::tr("Scenarios, best first"),
                {{"name", Text::tr("Scenario")},
                 {"quoted", Text::tr("Quoted")},
                 {"missing", Text::tr("Missing")},
                 {"running", buysLater ? Text::tr("Running, later phases") : Text::tr("Running")},
                 {"cash", Text::tr("Cash")},
                 {"residual"},
                 {"tco", Text::tr("TCO")},
                 {"feasible", Text::tr("Feasible")},
                 {"complete"},
                 {"currency"},
                 {"accelerators"},
                 {"npv"},
                 {"prepaid_beyond_horizon"},
                 {"per_accelerator_hour"},
                 {"cash_per_accelerator_hour"},
                 {"work_cost"},
                 {"estimated_share"},
                 {"lead_time_weeks"},
                 {"rent_while_waiting"},
                 {"expiry"},
                 {"break_even_month"},
                 {"break_even_utilization"}}};
    for (const Aspect aspect : allValues<Aspect>()) table.columns.append({nameOf(aspect).id});
    for (const Contender& entry : comparison.entries) {
        const Cost& cost = entry.cost();
        const HeldOffer& offer = entry.results->scenario().offer;
        const Payback& payback = breakEvens.of(entry.id());
        const bool expires = offer && offer->quote.expiry.isValid();
        QList<Cell> row{entry.name(),
                        cost.quoted,
                        cost.missing,
                        cost.running,
                        cost.cash,
                        cost.residual,
                        cost.tco,
                        Amount{entry.results->isFeasible()},
                        Amount{!cost.tco->marks.incomplete()},
                        comparison.project.currency.code(),
                        entry.results->accelerators,
                        cost.presentValue,
                        cost.prepaidBeyondHorizon,
                        cost.perAcceleratorHour,
                        cost.cashPerAcceleratorHour,
                        entry.work->amount,
                        cost.estimatedShare,
                        numberOrUnknown(offer ? offer->quote.leadTimeWeeks : std::nullopt),
                        payback.rentWhileWaiting,
                        expires ? Cell(offer->quote.expiry.toString(Qt::ISODate)) : Cell(),
                        numberOrUnknown(payback.month),
                        numberOrUnknown(utilizations.value(entry.id(), std::nan("")), Measure::Share)};
        for (const Aspect aspect : allValues<Aspect>()) row.append(nameOf(checkOf(*entry.results, aspect).grade));
        table.rows.append(row);
    }
    return table;
}

Table differenceTable(const char* key, const Text& title, const Text& subject, const Results& first,
                      const Results& second) {
    return {key,
            title,
            {{"key"},
             {"label", subject},
             {"first", Text::plain(first.scenario().name)},
             {"second", Text::plain(second.scenario().name)},
             {"change", Text::tr("Change")}}};
}

void addIfDifferent(Table& table, const QString& key, const Text& label, const Cell& first, const Cell& second) {
    if (formatForMachines(first.amount) == formatForMachines(second.amount)) return;
    const std::optional<double> before = first.amount.number();
    const std::optional<double> after = second.amount.number();
    const bool comparable = before && after && !first.marks.incomplete() && !second.marks.incomplete();
    const Amount change = comparable ? Amount{*after - *before, first.amount.unit} : Amount();
    table.rows.append({key, label, first, second, change});
}

PartCounts partsIn(const Results& results) {
    PartCounts counts = countParts(results.scenario().racks);
    counts.insert(results.cabling.counts);
    for (const Rental& rental : results.scenario().rentals) counts[rental.part] += rental.count;
    return counts;
}

} // namespace

Report comparisonReport(const Ranking& comparison, const Verdict& verdict, const BreakEvens& breakEvens,
                        const QMap<ScenarioId, double>& utilizations) {
    const auto stated = [](const char* key, const Text& label, const Amount& amount) {
        return Figure::leaf(label, amount, {Source::Kind::Plan}).keyed(key);
    };
    const std::optional<Lead>& lead = verdict.lead;
    Report report{comparison.project.name, verdict.headline.toString()};
    report.figures = {stated("compare.criterion", Text::tr("Ranked by"), {nameOf(comparison.criterion)}),
                      stated("compare.winner", Text::tr("First"), {Name{comparison.leader().name()}}),
                      stated("compare.lead", Text::tr("Lead"), lead ? Amount{lead->share, Measure::Share} : Amount()),
                      stated("compare.error", Text::tr("The model’s error in it"),
                             lead ? Amount{lead->error, Measure::Share} : Amount()),
                      stated("compare.tie", Text::tr("A tie"), {verdict.tie}),
                      stated("compare.verdict", Text::tr("Verdict"),
                             {Name{{}, Text::joined({verdict.headline, Text::joined(verdict.remarks, " ")}, " ")}})};
    const auto add = [&](const QList<Finding>& findings, const QString& scenario) {
        report.findings += findings;
        report.findingScenarios += QStringList(findings.size(), scenario);
    };
    add(verdict.findings, comparison.leader().name());
    for (const Contender& entry : comparison.entries) add(entry.results->findings, entry.name());
    report.tables = {scenariosTable(comparison, breakEvens, utilizations)};
    return report;
}

Table scorecardTable(const Scorecard& scorecard) {
    Table table{"comparison", Text::tr("Side by side"), {{"key"}, {"label", Text::plain(" ")}}};
    table.rows.append(QList<Cell>{QString(), QString()});
    for (const Scorecard::Heading& heading : scorecard.headings) {
        table.columns.append({QStringLiteral("scenario_%1").arg(table.columns.size() - 1), Text::plain(heading.name)});
        table.rows.first().append(heading.detail);
    }
    for (const Scorecard::Row& row : scorecard.rows) {
        QList<Cell> cells{row.key, row.label};
        for (const Scorecard::Box& box : row.boxes) {
            const char16_t* mark = box.status == Answer::Status::Good    ? u"✓"
                                   : box.status == Answer::Status::Error ? u"✕"
                                                                         : u"▲";
            cells.append(Text::joined({box.marked ? Text::plain(QString::fromUtf16(mark)) : Text(), box.text}, " "));
        }
        table.rows.append(cells);
    }
    return table;
}

Table oddsTable(const Ranking& comparison, const QList<Odds>& odds) {
    Table table{"odds",
                Text::tr("%1, sampled").arg(comparison.criterionLabel()),
                {{"scenario", Text::tr("Scenario")},
                 {"p10", Text::tr("P10")},
                 {"p50", Text::tr("P50")},
                 {"p90", Text::tr("P90")},
                 {"chance_cheapest", Text::tr("Chance of being cheapest")}}};
    for (const Odds& each : odds) {
        const Contender& entry = *comparison.find(each.scenario);
        const auto cost = [&](double value) { return Cell({value, entry.score->amount.unit}, entry.score->marks); };
        table.rows.append({entry.name(), cost(each.p10), cost(each.p50), cost(each.p90),
                           numberOrUnknown(each.chanceOfCheapest, Measure::Share)});
    }
    return table;
}

Table tornadoTable(const QList<Swing>& swings) {
    Table table{
        "tornado",
        Text::tr("What moves the lead"),
        {{"label", Text::tr("Varied")}, {"lead_low", Text::tr("Least lead")}, {"lead_high", Text::tr("Most lead")}}};
    for (const Swing& swing : swings)
        table.rows.append(
            {swing.label, Amount{swing.lead.low, Measure::Share}, Amount{swing.lead.high, Measure::Share}});
    return table;
}

Table switchOversTable(const Project& project, const QList<SwitchOver>& switchOvers) {
    Table table{"switch_overs",
                Text::tr("Where the winner changes"),
                {{"value", Text::tr("At"), Precision::Exact},
                 {"below", Text::tr("First below it")},
                 {"above", Text::tr("First above it")}}};
    for (const SwitchOver& each : switchOvers)
        table.rows.append({Amount{each.value}, project.scenario(each.below).name, project.scenario(each.above).name});
    return table;
}

Table sweepTable(const Assumption& varied) {
    return {"sweep",
            Text::tr("Sweep of %1").arg(varied.parameter.key),
            {{"scenario", Text::tr("Scenario")},
             {"value", varied.parameter.label, Precision::Exact},
             {"cash", Text::tr("Cash")},
             {"tco", Text::tr("TCO")},
             {"per_accelerator_hour", Text::tr("A used accelerator")},
             {"work_cost", Text::tr("Cost of work")},
             {"feasible", Text::tr("Feasible")},
             {"rank", Text::tr("Rank")},
             {"currency"}}};
}

void addSweepRows(Table& table, const Ranking& comparison, double value) {
    for (const Contender* entry : comparison.inProjectOrder()) {
        const Cost& cost = entry->cost();
        table.rows.append({entry->name(), Amount{value}, cost.cash, cost.tco, cost.perAcceleratorHour,
                           entry->work->amount, Amount{entry->results->isFeasible()},
                           Amount{static_cast<double>(entry - comparison.entries.constData() + 1), Measure::Count},
                           comparison.project.currency.code()});
    }
}

QList<Table> differenceTables(const Results& first, const Results& second) {
    Table parts = differenceTable("parts", Text::tr("Parts"), Text::tr("Part"), first, second);
    const PartCounts before = partsIn(first);
    const PartCounts after = partsIn(second);
    Parts known = first.project.parts;
    known.insert(second.project.parts);
    QList<Part> sorted = known.values();
    std::ranges::stable_sort(sorted, {}, &Part::kind);
    for (const Part& part : std::as_const(sorted)) {
        const auto count = [&](const PartCounts& counts) {
            return Amount{static_cast<double>(counts.value(part.id)), Measure::Count};
        };
        addIfDifferent(parts, part.id.value, Text::plain(part.name), count(before), count(after));
    }

    Table assumptions = differenceTable("assumptions", Text::tr("Assumptions"), Text::tr("Assumption"), first, second);
    const Assumptions one = first.assumptions();
    const Assumptions other = second.assumptions();
    QStringList keys = one.keys() + other.keys();
    keys.removeDuplicates();
    for (const QString& key : std::as_const(keys))
        addIfDifferent(assumptions, key, one.figure(key)->label, one.figure(key), other.figure(key));

    Table figures = differenceTable("figure_changes", Text::tr("Figures"), Text::tr("Figure"), first, second);
    QSet<QString> listed;
    for (const Figure& figure : first.figures + second.figures) {
        if (listed.contains(figure->key)) continue;
        listed.insert(figure->key);
        addIfDifferent(figures, figure->key, figure->label, first.figure(figure->key), second.figure(figure->key));
    }
    return {parts, assumptions, figures};
}

} // namespace rr
