#include "model/plan/edits.h"

#include "model/plan/costassumptions.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/naming.h"
#include "model/plan/offer.h"
#include "model/workload/models.h"
#include "model/workload/pilotrecord.h"

namespace rr {

namespace {

Result<QString> checkedScenarioName(const Project& project, ScenarioId self, const QString& wanted) {
    return checkedName(wanted).and_then([&](const QString& name) -> Result<QString> {
        const Result<ScenarioId> other = findScenario(project, name);
        if (other && *other != self) return fail(Text::tr("Another scenario is named “%1”.").arg(name));
        return name;
    });
}

auto pricesEveryUnitOf(const PartId& part) {
    return [part](const CostLine& line) {
        return line.part == part && !line.quantity && line.recurrence == Recurrence::Once;
    };
}

/// The settings that are set, each checked against its parameter.
Result<Settings> checkedSettings(const Settings& settings, const QList<Parameter>& parameters) {
    Settings checked;
    for (auto entry = settings.cbegin(); entry != settings.cend(); ++entry) {
        const Parameter* parameter = findParameter(parameters, entry.key());
        if (!parameter) return fail(Text::tr("“%1” is not a setting of this kind of workload.").arg(entry.key()));
        if (const auto valid = parameter->checked(*entry); !valid) return fail(valid.error());
        if (isSet(*entry)) checked.insert(entry.key(), *entry);
    }
    return checked;
}

} // namespace

Result<Project> renameProject(Project project, const QString& name) {
    return checkedName(name).map([&](const QString& checked) {
        project.name = checked;
        return project;
    });
}

Result<Project> addScenario(Project project, const QString& name, ScenarioId original) {
    return checkedScenarioName(project, {}, name).map([&](const QString& checked) {
        Scenario scenario = project.scenarios.value(original);
        scenario.id = project.newId<ScenarioId>();
        scenario.name = checked;
        project.scenarios.insert(scenario.id, scenario);
        return project;
    });
}

Result<Project> renameScenario(Project project, ScenarioId id, const QString& name) {
    return checkedScenarioName(project, id, name).map([&](const QString& checked) {
        project.scenarios[id].name = checked;
        return project;
    });
}

Result<Project> removeScenario(Project project, ScenarioId id) {
    if (project.scenarios.size() == 1) return fail(Text::tr("A project keeps at least one scenario."));
    project.scenarios.remove(id);
    return withoutUnusedParts(std::move(project));
}

QString freeScenarioName(const Project& project, const QString& wanted) {
    QString name = wanted;
    for (int number = 2; findScenario(project, name); ++number) name = wanted + u' ' + QString::number(number);
    return name;
}

Result<ScenarioId> findScenario(const Project& project, const QString& name) {
    std::vector<Text> names;
    for (const Scenario& scenario : project.scenarios) {
        if (scenario.name.compare(name, Qt::CaseInsensitive) == 0) return scenario.id;
        names.push_back(Text::tr("“%1”").arg(scenario.name));
    }
    return fail(Text::tr("There is no scenario “%1”. The project has %2.").arg(name).arg(Text::joined(names)));
}

Result<Project> setAssumption(Project project, ScenarioId scenario, const QString& key, const Setting& value) {
    const auto valid =
        assumptionWithKey(key).and_then([&](const Assumption& each) { return each.parameter.checked(value); });
    if (!valid) return fail(valid.error());
    if (const Result<QDate> date = key == assume::goLive ? goLiveDate(value) : QDate(); !date)
        return fail(date.error());
    if (key == assume::ratesDate && isSet(value) &&
        !QDate::fromString(std::get<QString>(value), Qt::ISODate).isValid()) {
        return fail(
            Text::tr("The date of the exchange rates must be a year, month and day, such as 2027-03-01, not “%1”.")
                .arg(std::get<QString>(value)));
    }
    Settings& settings = scenario ? project.scenarios[scenario].assumptions : project.assumptions;
    if (isSet(value)) {
        settings.insert(key, value);
    } else {
        settings.remove(key);
    }
    return project;
}

Result<Project> setAssumptions(const Project& project, const Settings& settings) {
    Result<Project> edited = project;
    for (auto entry = settings.cbegin(); entry != settings.cend() && edited; ++entry)
        edited = setAssumption(*edited, {}, entry.key(), *entry);
    return edited;
}

QString usualNameOf(const Workload& workload) {
    if (workload.kind == WorkloadKind::General) return nameOf(workload.kind).label.toString();
    return (workload.kind == WorkloadKind::Serving ? Text::tr("Serve %1") : Text::tr("Train %1"))
        .arg(workload.model.name)
        .toString();
}

Result<Project> putWorkload(Project project, Workload workload) {
    const Result<QString> name = checkedName(workload.name);
    if (!name) return fail(name.error());
    const Result<Settings> settings = checkedSettings(workload.settings, workloadParameters(workload.kind));
    if (!settings) return fail(settings.error());
    if (const auto understood = checkWorkload(workload); !understood) return fail(understood.error());

    if (!workload.id) workload.id = project.newId<WorkloadId>();
    if (project.workloads.value(workload.id, workload).kind != workload.kind) {
        // A layout pinned for training means nothing to serving.
        for (Scenario& scenario : project.scenarios) {
            if (scenario.assignments.contains(workload.id)) scenario.assignments[workload.id].pinnedLayout.clear();
        }
    }
    // The ranking names its workload, and must not go back to the first when that is renamed.
    const auto followRename = [&,
                               before = Setting(project.workloads.value(workload.id, workload).name)](Settings& set) {
        if (set.value(assume::rankedWorkload) == before) set[assume::rankedWorkload] = *name;
    };
    followRename(project.assumptions);
    for (Scenario& scenario : project.scenarios) followRename(scenario.assumptions);
    workload.name = *name;
    workload.settings = *settings;
    project.workloads.insert(workload.id, withPilotRecorded(workload, project.workloads.value(workload.id, workload)));
    return project;
}

Result<Project> removeWorkload(Project project, WorkloadId id) {
    project.workloads.remove(id);
    for (Scenario& scenario : project.scenarios) scenario.assignments.remove(id);
    return project;
}

Result<Project> assign(Project project, ScenarioId scenario, WorkloadId workload, Assignment assignment) {
    if (!project.workloads.contains(workload)) return fail(Text::tr("That workload is no longer in the project."));
    const Scenario& owner = project.scenario(scenario);
    if (assignment.pool && !owner.pools.contains(assignment.pool) && !owner.rentals.contains({assignment.pool.value})) {
        return fail(Text::tr("That pool is no longer in the scenario."));
    }
    if (assignment.share && (*assignment.share <= 0 || *assignment.share > 1)) {
        return fail(Text::tr("A workload’s share of its pool must be above 0% and at most 100%."));
    }
    const auto layout =
        checkedSettings(assignment.pinnedLayout, layoutParameters(project.workloads.value(workload).kind));
    if (!layout) return fail(layout.error());
    assignment.pinnedLayout = *layout;
    project.scenarios[scenario].assignments.insert(workload, assignment);
    return project;
}

Result<Project> setPolicy(Project project, ScenarioId scenario, Network network, const FabricPolicy& policy) {
    const Parameter ratio{.label = Text::tr("Oversubscription"), .allowed = allowedOversubscription};
    if (const auto valid = ratio.checked(policy.oversubscription); !valid) return fail(valid.error());
    if (policy.planes < 1 || policy.planes > mostPlanes)
        return fail(Text::tr("A fabric has 1 to %1 planes.").arg(mostPlanes));
    project.scenarios[scenario].policy(network) = policy;
    return project;
}

Result<Project> setUnitPrice(Project project, ScenarioId scenario, const PartId& part, std::optional<Money> price) {
    if (!project.parts.contains(part)) return fail(Text::tr("That part is not in the plan."));
    if (price && price->minorUnits < 0) return fail(Text::tr("A price cannot be negative."));
    QMap<LineId, CostLine>& lines = project.scenarios[scenario].lines;
    const auto existing = std::ranges::find_if(lines, pricesEveryUnitOf(part));
    if (existing != lines.end() && price) {
        existing->unitPrice = *price;
    } else if (existing != lines.end()) {
        lines.erase(existing);
    } else if (price) {
        const auto id = project.newId<LineId>();
        lines.insert(id, {.id = id, .part = part, .unitPrice = *price});
    }
    return withoutUnusedParts(std::move(project));
}

std::optional<Money> unitPriceIn(const Scenario& scenario, const PartId& part) {
    const auto line = std::ranges::find_if(scenario.lines, pricesEveryUnitOf(part));
    return line == scenario.lines.end() ? std::nullopt : std::optional(line->unitPrice);
}

Result<Project> setWaiver(Project project, ScenarioId scenario, const Finding& finding,
                          const std::optional<QString>& reason) {
    QMap<WaiverKey, QString>& waivers = project.scenarios[scenario].waivers;
    if (!reason) {
        waivers.remove({finding.code, finding.subject});
    } else if (reason->trimmed().isEmpty()) {
        return fail(Text::tr("A waiver needs a reason."));
    } else {
        waivers.insert({finding.code, finding.subject}, reason->trimmed());
    }
    return project;
}

Project withoutUnusedParts(Project project) {
    QSet<PartId> used;
    for (const Scenario& scenario : std::as_const(project.scenarios)) {
        for (const PartId& id : countParts(scenario.racks).keys()) used.insert(id);
        for (const CostLine& line : scenario.lines) used.insert(line.part);
        for (const Rental& rental : scenario.rentals) used.insert(rental.part);
        for (const PartId& id : scenario.offer ? partsOf(*scenario.offer) : QList<PartId>()) used.insert(id);
    }
    const Parts all = project.parts;
    bool hasSwitch = false;
    for (const Part& part : all) {
        if (!used.contains(part.id)) continue;
        used.insert(part.accelerator());
        hasSwitch = hasSwitch || part.kind == PartKind::Switch;
    }
    for (const Part& part : all) {
        if (!used.contains(part.id) && !(hasSwitch && part.isCabling())) project.parts.remove(part.id);
    }
    return project;
}

} // namespace rr
