#include "model/catalog/fields.h"
#include "model/core/files.h"
#include "model/plan/editor.h"
#include "model/plan/edits.h"
#include "model/store/store.h"
#include "model/store/tables.h"

#include <QDir>
#include <QtEndian>

namespace rr {

namespace {

void readParts(ProjectFile& file) {
    Parts& parts = file.project.parts;
    file.each("part", "id, kind, name, vendor, announced, notes", [&](RowReader& row) {
        const Part part{row.id<PartId>(), row.choice<PartKind>(), row.text(), row.text(), row.flag(), row.text()};
        parts.insert(part.id, part);
    });
    file.each("part_field", "part_id, key, value, low, high, source, date, estimate", [&](RowReader& row) {
        Part& part = row.in(parts);
        const QString key = row.text();
        const std::optional<Field> field = fieldWithKey(key);
        if (!field) return row.reject(key);
        const Setting value = row.setting();
        const auto low = row.orNull([&] { return row.real(); });
        const auto high = row.orNull([&] { return row.real(); });
        part.specs.insert(*field,
                          {value, row.provenance(), low && high ? std::optional(Range{*low, *high}) : std::nullopt});
    });
    file.each(
        "part_port_group",
        "part_id, network, count, bits_per_second, protocol, ports_per_cage, breakout, source, date, estimate",
        [&](RowReader& row) {
            Part& part = row.in(parts);
            part.ports.append({row.orNull([&] { return row.choice<Network>(); }),
                               row.count(),
                               {row.real()},
                               row.choice<Protocol>(),
                               row.count(),
                               row.count(),
                               row.provenance()});
        },
        "ordinal");
    file.each(
        "part_alias", "part_id, alias",
        [&](RowReader& row) {
            Part& part = row.in(parts);
            part.aliases.append(row.text());
        },
        "ordinal");
    for (const Part& part : std::as_const(parts)) {
        file.require(checkPart(part));
        if (part.accelerator() && parts.value(part.accelerator()).kind != PartKind::Accelerator) {
            file.require(Result<void>(fail(Text::tr("It lacks the accelerator of %1.").arg(part.name))));
        }
    }
}

void readWorkloads(ProjectFile& file) {
    QMap<WorkloadId, Workload> workloads;
    file.each("workload", "id, name, kind, model_name, model_config", [&](RowReader& row) {
        const Workload workload{
            row.id<WorkloadId>(), row.text(), row.choice<WorkloadKind>(), {row.text(), row.bytes()}};
        workloads.insert(workload.id, workload);
    });
    file.each("workload_setting", "workload_id, key, value", [&](RowReader& row) {
        Workload& workload = row.in(workloads);
        const QString key = row.text();
        workload.settings.insert(key, row.setting());
    });
    for (const Workload& workload : std::as_const(workloads))
        file.apply([&] { return putWorkload(file.project, workload); });
}

void readScenarios(ProjectFile& file) {
    file.each("scenario", "id, name", [&](RowReader& row) {
        const Scenario scenario{.id = row.id<ScenarioId>(), .name = row.text()};
        file.project.scenarios.insert(scenario.id, scenario);
    });
    file.each("assumption", "scenario_id, key, value", [&](RowReader& row) {
        const ScenarioId scenario = row.optionalIdIn(file.project.scenarios);
        const QString key = row.text();
        const Setting value = row.setting();
        file.apply([&] { return setAssumption(file.project, scenario, key, value); });
    });
    file.each("fabric_policy", "scenario_id, network, rail_optimised, oversubscription, planes, protocol",
              [&](RowReader& row) {
                  const ScenarioId scenario = row.idIn(file.project.scenarios);
                  const auto network = row.choice<Network>();
                  const FabricPolicy policy{row.flag(), row.real(), row.count(1), row.choice<Protocol>()};
                  file.apply([&] { return setPolicy(file.project, scenario, network, policy); });
              });
    file.each("pool", "scenario_id, id, name, part_id", [&](RowReader& row) {
        Scenario& scenario = row.in(file.project.scenarios);
        const Pool pool{row.id<PoolId>(), row.text(), row.idIn(file.project.parts)};
        scenario.pools.insert(pool.id, pool);
    });
    file.each("waiver", "scenario_id, code, subject, reason", [&](RowReader& row) {
        Scenario& scenario = row.in(file.project.scenarios);
        const WaiverKey key{row.text(), row.text()};
        scenario.waivers.insert(key, row.text());
    });
}

/// After the rentals, on which a workload may run.
void readAssignments(ProjectFile& file) {
    file.each("assignment", "scenario_id, workload_id, pool_id, share", [&](RowReader& row) {
        const Scenario scenario = row.in(file.project.scenarios);
        const WorkloadId workload = row.idIn(file.project.workloads);
        QMap<PoolId, Pool> pools = scenario.pools;
        for (const Rental& rental : scenario.rentals) pools.insert({rental.id.value}, {});
        const Assignment assignment{row.optionalIdIn(pools), row.orNull([&] { return row.real(); })};
        file.apply([&] { return assign(file.project, scenario.id, workload, assignment); });
    });
    file.each("pinned_layout", "scenario_id, workload_id, key, value", [&](RowReader& row) {
        const Scenario scenario = row.in(file.project.scenarios);
        const WorkloadId workload = row.idIn(scenario.assignments);
        Assignment assignment = scenario.assignments.value(workload);
        const QString key = row.text();
        assignment.pinnedLayout.insert(key, row.setting());
        file.apply([&] { return assign(file.project, scenario.id, workload, assignment); });
    });
}

void checkWhole(ProjectFile& file) {
    if (file.project.lastId == 0 || file.project.scenarios.isEmpty()) {
        file.fault = Text::tr("It has no project row or no scenario.");
        return;
    }
    // Rows added with another tool may carry larger ids, which new things must not reuse.
    const auto cover = [&](const auto& items) {
        if (!items.isEmpty()) file.project.lastId = std::max(file.project.lastId, items.lastKey().value);
    };
    cover(file.project.workloads);
    cover(file.project.scenarios);
    for (const Scenario& scenario : std::as_const(file.project.scenarios)) {
        cover(scenario.racks);
        cover(scenario.pools);
        cover(scenario.lines);
        cover(scenario.rentals);
        for (const Rack& rack : scenario.racks) cover(rack.devices);
    }
    file.require(checkRacks(file.project));
}

Result<Project> readProject(const QByteArray& contents) {
    ProjectFile file(contents);
    const QList<QVariantList> integrity = file.database.query("PRAGMA integrity_check(1)");
    if (const QString verdict = integrity.value(0).value(0, "ok").toString(); verdict != u"ok")
        file.fault = Text::plain(verdict.simplified());
    file.each("project", "name, currency, last_id", [&](RowReader& row) {
        file.project = {.name = row.text(), .currency = row.currency(), .lastId = row.integer(1, largestId)};
    });
    readParts(file);
    readWorkloads(file);
    readScenarios(file);
    readRacks(file);
    readMoney(file);
    readDemand(file);
    readAssignments(file);
    readOffers(file);
    readReports(file);
    if (file.fault.isEmpty()) checkWhole(file);
    if (!file.fault.isEmpty()) return fail(file.fault);
    return file.project;
}

} // namespace

Result<Project> loadProject(const QString& path) {
    return readFile(path, largestProjectFile).and_then([&](const QByteArray& contents) {
        return projectInFile(contents, QDir::toNativeSeparators(path));
    });
}

Result<Project> projectInFile(const QByteArray& contents, const QString& name) {
    // The header is read directly, so that a foreign or newer file is named as such whatever its tables hold.
    constexpr int headerSize = 100;
    constexpr int userVersionOffset = 60;
    constexpr int applicationIdOffset = 68;
    if (contents.isEmpty()) return fail(Text::tr("“%1” is empty, not a Rackreckon project.").arg(name));
    if (!contents.startsWith("SQLite format 3"))
        return fail(Text::tr("“%1” is not a Rackreckon project: it is not a SQLite file.").arg(name));
    if (contents.size() < headerSize) return fail(Text::tr("“%1” is damaged: it is cut short.").arg(name));
    if (qFromBigEndian<qint32>(contents.constData() + applicationIdOffset) != projectApplicationId) {
        return fail(Text::tr("“%1” is not a Rackreckon project: it is another program’s database.").arg(name));
    }
    const auto version = qFromBigEndian<qint32>(contents.constData() + userVersionOffset);
    if (version > projectFormatVersion) {
        return fail(
            Text::tr("“%1” was saved by a newer version of Rackreckon, in format %2; this one reads up to format %3.")
                .arg(name)
                .arg(version)
                .arg(projectFormatVersion));
    }
    if (version < 1) return fail(Text::tr("“%1” is damaged: it has no format version.").arg(name));
    return readProject(contents).map_error([&](const Error& error) {
        return Error{Text::tr("“%1” is damaged and was left as it is. %2").arg(name).arg(error.message)};
    });
}

} // namespace rr
