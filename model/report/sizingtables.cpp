#include "model/report/sizingtables.h"

#include "model/plan/costassumptions.h"
#include "model/workload/pace.h"
#include "model/workload/stack.h"

namespace rr {

namespace {

bool serves(const Sizing& sizing) {
    return sizing.workload.kind == WorkloadKind::Serving;
}

bool rentsOnly(const Trial& trial) {
    return std::ranges::all_of(trial.design.allotments, &Allotment::isRented);
}

Text speedHeading(const Sizing& sizing) {
    return serves(sizing) ? Text::tr("Requests a second") : Text::tr("Time for the run");
}

Amount amountOfPace(const Sizing& sizing, double pace) {
    return serves(sizing) ? Amount{pace} : Amount(Seconds{1 / pace});
}

Text speedInWords(const Sizing& sizing, const Amount& speed) {
    return (serves(sizing) ? Text::tr("takes %1 requests a second") : Text::tr("finishes in %1")).arg(speed);
}

bool hasTarget(const Sizing& sizing) {
    return serves(sizing) ? sizing.workload.settings.contains("request_rate") : deadlineOf(sizing.workload).has_value();
}

Text marginRemark(const Sizing& sizing, const Trial& best) {
    const std::optional<Range>& range = best.speed->range;
    if (!range) return {};
    const Amount slowest{serves(sizing) ? range->low : range->high, best.speed->amount.unit};
    const bool holds = (serves(sizing) ? range->low : 1 / range->high) >= sizing.pace;
    return (holds || !hasTarget(sizing)
                ? Text::tr("At the slow end of the model’s error it %1.")
                : Text::tr("At the slow end of the model’s error it %1, and misses the target."))
        .arg(speedInWords(sizing, slowest));
}

/// Sets the owned design with fewest nodes against the one with most.
Text nodeSizeRemark(const Sizing& sizing) {
    const SystemVerdict* few = nullptr;
    const SystemVerdict* many = nullptr;
    for (const bool feasibleOnly : {true, false}) {
        for (const SystemVerdict& each : sizing.systems) {
            if (!each.trial || each.hardware.isRented() || each.isInDoubt() || (feasibleOnly && !each.isFeasible()))
                continue;
            // The systems come cheapest first, and the cheapest of about the same count stands for it.
            if (!few || 5 * each.trial->units < 4 * few->trial->units) few = &each;
            if (!many || 4 * each.trial->units > 5 * many->trial->units) many = &each;
        }
        if (few && 2 * few->trial->units <= many->trial->units) break;
    }
    if (few == many) return {};
    const auto side = [](const SystemVerdict& system) {
        const Trial& trial = *system.trial;
        const Text figures =
            Text::tr("%1 cost %2 and draw %3").arg(trial.hardware).arg(trial.tco->amount).arg(trial.peak->amount);
        return system.isFeasible() ? figures : Text::tr("%1 (ruled out)").arg(figures);
    };
    return Text::tr("Fewer large nodes or more small ones: %1; %2.").arg(side(*few)).arg(side(*many));
}

/// The cheapest that is within the limits and passes `wanted`.
template <class Wanted> const SystemVerdict* cheapestSystem(const Sizing& sizing, Wanted wanted) {
    const SystemVerdict* cheapest = nullptr;
    for (const SystemVerdict& each : sizing.systems) {
        if (each.isFeasible() && wanted(each) &&
            (!cheapest || each.trial->footprint.tco < cheapest->trial->footprint.tco))
            cheapest = &each;
    }
    return cheapest;
}

Text doubtRemark(const Sizing& sizing) {
    const SystemVerdict* system = cheapestSystem(sizing, [](const SystemVerdict& each) { return each.isInDoubt(); });
    if (!system || (sizing.best() && system->trial->footprint.tco >= sizing.best()->footprint.tco)) return {};
    const Trial& trial = *system->trial;
    return trial.tco->marks.incomplete()
               ? Text::tr("%1 would do, but cannot be ranked: %2.").arg(trial.hardware).arg(trial.doubt)
               : Text::tr("%1 would cost %2, but is set apart: %3.")
                     .arg(trial.hardware)
                     .arg(trial.tco->amount)
                     .arg(trial.doubt);
}

/// Most code is written for CUDA, and no porting is priced until the planner says so.
Text stackRemark(const Sizing& sizing, const Trial& best) {
    const auto winner = std::ranges::find(sizing.systems, best.design.allotments.first().part,
                                          [](const SystemVerdict& each) { return each.hardware.part.id; });
    const QString stack = stackOf(winner->hardware.unit.accelerator);
    if (stack.isEmpty() || stack == u"CUDA" || sizing.workload.settings.contains("written_for")) return {};
    return Text::tr("It runs %1, not CUDA; no porting is priced until you say what the code is written for.")
        .arg(stack);
}

/// Another system that the prediction of speed cannot tell from the best.
Text closeRivalRemark(const Sizing& sizing, const Trial& best) {
    const SystemVerdict* rival = cheapestSystem(sizing, [&](const SystemVerdict& each) {
        return !each.isInDoubt() && each.hardware.part.id != best.design.allotments.first().part;
    });
    const std::optional<Range>& range = best.speed->range;
    if (!rival || !range) return {};
    const double more = rival->trial->footprint.tco / best.footprint.tco - 1;
    if (!(more < (range->high - range->low) / valueOf(best.speed) / 4)) return {};
    return Text::tr("%1 costs only %2 more, well within that error.")
        .arg(rival->trial->hardware)
        .arg(Amount{more, Measure::Share});
}

Text otherWayRemark(const Sizing& sizing, const Trial& best) {
    const bool rents = best.design.allotments.first().isRented();
    const SystemVerdict* other = cheapestSystem(
        sizing, [&](const SystemVerdict& each) { return !each.isInDoubt() && each.hardware.isRented() != rents; });
    if (!other) return rents ? Text::tr("Nothing can be bought within the limits.") : Text();
    return (rents ? Text::tr("The cheapest to own is %1, at %2.")
                  : Text::tr("The cheapest rental over the same months is %1, at %2."))
        .arg(other->trial->hardware)
        .arg(other->trial->tco->amount);
}

Name standingOf(const SystemVerdict& system) {
    if (!system.ruledOutBy.isEmpty()) {
        std::vector<Text> limits;
        for (const SizingLimit limit : system.ruledOutBy) limits.push_back(nameOf(limit).label);
        return {"ruled-out", Text::joined(limits)};
    }
    if (system.isInDoubt()) return {"apart", Text::tr("Set apart")};
    return system.trial ? Name{"feasible", Text::tr("Will do")} : Name{"dearer", Text::tr("Dearer")};
}

Text reasonFor(const SystemVerdict& system) {
    const Text doubt = system.trial ? system.trial->doubt : system.hardware.doubt;
    if (doubt.isEmpty()) return system.why;
    return Text::joined({Text::tr("Not ranked: %1.").arg(doubt), system.why}, " ");
}

Text hardwareName(const Hardware& hardware) {
    return hardware.isRented() ? Text::tr("%1 (rented)").arg(hardware.part.name) : Text::plain(hardware.part.name);
}

Text tcoHeading(const Sizing& sizing) {
    const Assumptions assumptions(sizing.project, sizing.project.scenarios.firstKey());
    return Text::tr("%1-month TCO").arg(static_cast<int>(*assumptions.number(assume::horizon)));
}

} // namespace

SizingSummary summaryOf(const Sizing& sizing) {
    using Status = Answer::Status;
    if (const auto error = std::ranges::find_if(sizing.findings, &Finding::isOpenError); error != sizing.findings.end())
        return {Status::Error, error->message};
    SizingSummary summary;
    if (const TrialPtr best = sizing.best()) {
        summary = {Status::Good, Text::tr("%1 %2, at a TCO of about %3.")
                                     .arg(best->hardware)
                                     .arg(speedInWords(sizing, best->speed->amount))
                                     .arg(best->tco->amount)};
        const FabricChoice& fabric = best->design.fabric;
        summary.remarks = {
            marginRemark(sizing, *best),
            closeRivalRemark(sizing, *best),
            doubtRemark(sizing),
            stackRemark(sizing, *best),
            fabric.oversubscription > 1
                ? Text::tr("The effect of its %1 fabric is predicted, not measured.").arg(fabric.describe())
                : Text(),
            otherWayRemark(sizing, *best),
            nodeSizeRemark(sizing)};
    } else {
        summary = {Status::Error, Text::tr("Nothing runs “%1” within these limits.").arg(sizing.workload.name)};
        summary.remarks = {doubtRemark(sizing),
                           sizing.relaxations.isEmpty()
                               ? Text::tr("No larger site or budget would help; each system’s row says why.")
                               : Text()};
    }
    std::erase_if(summary.remarks, [](const Text& remark) { return remark.isEmpty(); });
    return summary;
}

Table designsTable(const Sizing& sizing) {
    Table table{"designs",
                Text::tr("Designs, cheapest first"),
                {{"rank"},
                 {"design", Text::tr("Design")},
                 {"system"},
                 {"nodes"},
                 {"rented"},
                 {"accelerators", Text::tr("GPUs")},
                 {"fabric", Text::tr("Fabric")},
                 {"oversubscription"},
                 {"it_peak", Text::tr("Peak")},
                 {"racks", Text::tr("Racks")},
                 {"speed", serves(sizing) ? Text::tr("Requests/s") : Text::tr("Run takes")},
                 {"speed_low"},
                 {"speed_high"},
                 {"capital", Text::tr("Purchase")},
                 {"cash"},
                 {"tco", tcoHeading(sizing)},
                 {"work_cost"},
                 {"layout"},
                 {"needs_water"},
                 {"on_front", Text::tr("On the front")}}};
    for (const TrialPtr& trial : sizing.proposals()) {
        const Allotment& lead = trial->design.allotments.first();
        const FabricChoice& fabric = trial->design.fabric;
        const auto count = [](double value) { return Amount{value, Measure::Count}; };
        const auto end = [&](double Range::* which) {
            return trial->speed->range ? Amount{*trial->speed->range.*which, trial->speed->amount.unit} : Amount();
        };
        const Name fabricName = rentsOnly(*trial)
                                    ? Name{"provider", Text::tr("the provider’s")}
                                    : Name{fabric.exists() ? nameOf(fabric.protocol).id : "none", fabric.describe()};
        table.rows.append({count(table.rows.size() + 1),
                           trial->hardware,
                           lead.part.value,
                           count(trial->units),
                           Amount{lead.isRented()},
                           trial->accelerators,
                           fabricName,
                           fabric.exists() ? Amount{1.0 * fabric.oversubscription, Measure::Ratio} : Amount(),
                           trial->peak,
                           trial->racks,
                           trial->speed,
                           end(&Range::low),
                           end(&Range::high),
                           trial->capital,
                           trial->cash,
                           trial->tco,
                           trial->workCost,
                           trial->layout,
                           Amount{trial->needsWater},
                           Amount{sizing.front.contains(trial)}});
    }
    return table;
}

Table systemsTable(const Sizing& sizing) {
    Table table{"systems",
                Text::tr("Every system"),
                {{"system"},
                 {"rented"},
                 {"name", Text::tr("System")},
                 {"standing", Text::tr("Verdict")},
                 {"ruled_out_by"},
                 {"nodes", Text::tr("Nodes")},
                 {"it_peak"},
                 {"racks"},
                 {"tco", Text::tr("TCO")},
                 {"why", Text::tr("Why")}}};
    for (const SystemVerdict& system : sizing.systems) {
        QStringList limits;
        for (const SizingLimit limit : system.ruledOutBy) limits.append(nameOf(limit).id);
        const Trial trial = system.trial ? *system.trial : Trial();
        table.rows.append({system.hardware.part.id.value, Amount{system.hardware.isRented()},
                           hardwareName(system.hardware), standingOf(system), limits.join(u' '),
                           system.trial ? Amount{1.0 * trial.units, Measure::Count} : Amount(), trial.peak, trial.racks,
                           trial.tco, reasonFor(system)});
    }
    return table;
}

QList<Figure> figuresOf(const Trial& trial) {
    return {trial.speed.keyed("size.speed"),
            trial.accelerators,
            trial.racks,
            trial.peak,
            trial.capital,
            trial.cash,
            trial.tco,
            trial.workCost};
}

Report reportOf(const Sizing& sizing) {
    const SizingSummary summary = summaryOf(sizing);
    Report report{.subtitle = summary.headline.toString(), .findings = sizing.findings};
    if (const TrialPtr best = sizing.best()) {
        report.figures = figuresOf(*best);
        report.findings += best->warnings;
    } else {
        report.findings.prepend({.code = "size.infeasible", .severity = Severity::Error, .message = summary.headline});
    }
    for (const Text& remark : summary.remarks)
        report.findings.append({.code = "size.remark", .severity = Severity::Note, .message = remark});
    report.tables = {designsTable(sizing), systemsTable(sizing)};
    Table relaxations{"relaxations",
                      Text::tr("Any one of these would let a cluster be bought"),
                      {{"option"}, {"key"}, {"value"}, {"advice", Text::tr("Change")}, {"admits", Text::tr("Admits")}}};
    for (double option = 1; const Relaxation& each : sizing.relaxations) {
        for (auto change = each.changes.cbegin(); change != each.changes.cend(); ++change) {
            const bool isFirst = change == each.changes.cbegin();
            relaxations.rows.append({Amount{option, Measure::Count}, change.key(), Amount{std::get<double>(*change)},
                                     isFirst ? each.advice : Text(), isFirst ? each.admits : Text()});
        }
        ++option;
    }
    if (!relaxations.rows.isEmpty()) report.tables.prepend(relaxations);
    return report;
}

FrontChart frontChartOf(const Sizing& sizing) {
    using Kind = FrontChart::Kind;
    FrontChart chart{.isTimed = !serves(sizing),
                     .speedTitle = speedHeading(sizing),
                     .costTitle = tcoHeading(sizing),
                     .money = {Measure::Money, sizing.project.currency}};
    if (hasTarget(sizing)) {
        chart.neededPace = sizing.pace;
        chart.needLabel = Text::tr("needed: %1").arg(amountOfPace(sizing, sizing.pace));
    }
    const auto isOnFront = [&](const Trial& trial) {
        return std::ranges::any_of(
            sizing.front, [&](const TrialPtr& point) { return point->design.allotments == trial.design.allotments; });
    };
    for (const TrialPtr& trial : sizing.front) chart.points.append({trial, Kind::Front, rentsOnly(*trial)});
    for (const SystemVerdict& system : sizing.systems) {
        // A cost that lacks a part has no place on the axis.
        if (!system.trial || isOnFront(*system.trial) || system.trial->tco->marks.incomplete()) continue;
        const Kind kind = !system.isFeasible() ? Kind::RuledOut : system.isInDoubt() ? Kind::InDoubt : Kind::Beaten;
        chart.points.append({system.trial, kind, rentsOnly(*system.trial), reasonFor(system)});
    }
    chart.points.removeIf([](const FrontChart::Point& point) { return !(point.trial->footprint.tco > 0); });
    return chart;
}

} // namespace rr
