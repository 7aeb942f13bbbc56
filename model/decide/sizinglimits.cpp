#include "model/decide/sizinglimits.h"

#include "model/plan/costassumptions.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/siteassumptions.h"
#include "model/plan/sizingassumptions.h"
#include "model/workload/pace.h"

namespace rr {

namespace {

Assumptions projectWideAssumptions(Project project) {
    const ScenarioId first = project.scenarios.firstKey();
    project.scenarios[first].assumptions.clear();
    return {project, first};
}

Seconds horizonInSeconds(const Assumptions& assumptions) {
    return {*assumptions.number(assume::horizon) * hoursPerMonth * 3600};
}

std::optional<double> statedSetting(const Workload& workload, const char* key) {
    const Setting setting = workload.settings.value(key);
    return std::holds_alternative<double>(setting) ? std::optional(std::get<double>(setting)) : std::nullopt;
}

} // namespace

template <> const QList<Name>& namesOf<SizingLimit>() {
    static const QList<Name> names{{"speed", Text::tr("Speed")},
                                   {"latency", Text::tr("Latency")},
                                   {"memory", Text::tr("Memory")},
                                   {"budget", Text::tr("Budget")},
                                   {"site-power", Text::tr("Site power")},
                                   {"rack-power", Text::tr("Power a rack")},
                                   {"racks", Text::tr("Rack positions")},
                                   {"water", Text::tr("No water")},
                                   {"accelerators", Text::tr("Most GPUs")},
                                   {"other", Text::tr("Cannot run")}};
    return names;
}

const QList<FootprintLimit>& footprintLimits() {
    static const QList<FootprintLimit> limits{
        {SizingLimit::SitePower, &Footprint::watts, assume::sitePower},
        {SizingLimit::Racks, &Footprint::racks, assume::siteRacks},
        {SizingLimit::Budget, &Footprint::spend, assume::budget},
        {SizingLimit::Accelerators, &Footprint::accelerators, assume::mostAccelerators}};
    return limits;
}

SizingLimits::SizingLimits(const Project& project, const Workload& workload)
    : assumptions(projectWideAssumptions(project)) {
    constexpr double none = std::numeric_limits<double>::infinity();
    statedPace = workload.kind == WorkloadKind::Serving
                     ? statedSetting(workload, "request_rate").value_or(0)
                     : 1 / deadlineOf(workload).value_or(horizonInSeconds(assumptions)).value;
    const double growth = demandFactor(assumptions, static_cast<int>(*assumptions.number(assume::sizedMonth)));
    pace = statedPace * std::max(1.0, growth) * (1 + *assumptions.number(assume::speedMargin));
    most.tco = none;
    for (const FootprintLimit& each : footprintLimits()) most.*each.part = assumptions.number(each.key).value_or(none);
    rackPower = {assumptions.number(assume::siteRackPower).value_or(none)};
    water = hasWater(assumptions);
}

QList<SizingLimit> SizingLimits::brokenBy(const Footprint& footprint, double trust) const {
    QList<SizingLimit> broken;
    for (const FootprintLimit& each : footprintLimits()) {
        const double share = each.limit == SizingLimit::Accelerators ? 1 : trust;
        if (footprint.*each.part * share > most.*each.part * (1 + 1e-12)) broken.append(each.limit);
    }
    return broken;
}

QList<Finding> checkSizingLimits(const Project& project, WorkloadId id) {
    QList<Finding> findings;
    const auto add = [&](const char* code, Severity severity, const QString& key, const Text& message) {
        findings.append({.code = code, .severity = severity, .message = message, .subject = key});
    };
    if (!project.workloads.contains(id)) {
        add("size.no-workload", Severity::Error, {}, Text::tr("The project has no workload to size a cluster for."));
        return findings;
    }
    const Assumptions assumptions = projectWideAssumptions(project);
    const auto given = [&](const char* key) { return assumptions.figure(key)->amount; };
    if (!assumptions.converted(1, Currency()).isKnown()) {
        add("size.limit.missing", Severity::Error, "fx." + Currency().code(),
            Text::tr("Catalog prices are in US dollars, so sizing needs their exchange rate, fx.USD."));
    }
    if (assumptions.has(assume::sitePower) &&
        assumptions.number(assume::siteRackPower) > assumptions.number(assume::sitePower)) {
        add("size.limit.contradictory", Severity::Warning, assume::siteRackPower,
            Text::tr("%1 for one rack is more than the whole site’s %2.")
                .arg(given(assume::siteRackPower))
                .arg(given(assume::sitePower)));
    }
    if (assumptions.number(assume::sizedMonth) > assumptions.number(assume::horizon)) {
        add("size.limit.contradictory", Severity::Warning, assume::sizedMonth,
            Text::tr("Month %1 lies past the horizon of %2.")
                .arg(given(assume::sizedMonth))
                .arg(given(assume::horizon)));
    }
    for (const Workload& workload : project.workloads) {
        const auto about = [&](const char* code, const char* key, const Text& message) {
            const bool isLead = workload.id == id;
            add(code, Severity::Warning, isLead ? QString(key) : "workload:" + QString::number(workload.id.value),
                isLead ? message : Text::tr("%1: %2").arg(workload.name).arg(message));
        };
        const auto stated = [&](const char* key) { return statedSetting(workload, key); };
        if (workload.kind != WorkloadKind::Serving) {
            if (!deadlineOf(workload)) {
                about("size.limit.missing", "deadline_days",
                      Text::tr("No deadline is set, so a run may take all of the %1.").arg(given(assume::horizon)));
            } else if (deadlineOf(workload) > horizonInSeconds(assumptions)) {
                about("size.limit.contradictory", "deadline_days",
                      Text::tr("The deadline lies past the %1 that are costed.").arg(given(assume::horizon)));
            }
            continue;
        }
        if (!stated("request_rate"))
            about("size.limit.missing", "request_rate", Text::tr("No request rate is set, so one replica will do."));
        if (!stated("tpot_target_ms") && !stated("concurrency")) {
            about("size.limit.missing", "tpot_target_ms",
                  Text::tr("No time between tokens is set, so batches are as large and as slow as memory allows."));
        }
        if (stated("ttft_target_ms") && stated("ttft_target_ms") < stated("tpot_target_ms")) {
            about("size.limit.contradictory", "ttft_target_ms",
                  Text::tr("The first token waits for the whole prompt, yet it is given less time than the next."));
        }
    }
    return findings;
}

} // namespace rr
