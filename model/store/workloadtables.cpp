#include "model/plan/edits.h"
#include "model/store/tables.h"

namespace rr {

void writeWorkloads(Database& database, const Project& project) {
    for (const Workload& workload : project.workloads) {
        database.run("INSERT INTO workload VALUES (?,?,?,?,?)", {cell(workload.id), workload.name, cell(workload.kind),
                                                                 workload.model.name, workload.model.config});
        writeSettings(database, "INSERT INTO workload_setting VALUES (?,?,?)", {cell(workload.id)}, workload.settings);
    }
}

void readWorkloads(ProjectFile& file) {
    QMap<WorkloadId, Workload> workloads;
    file.each("workload", "id, name, kind, model_name, model_config", [&](RowReader& row) {
        const Workload workload{
            row.newIdIn(workloads), row.name(), row.choice<WorkloadKind>(), {row.name(), row.bytes()}};
        workloads.insert(workload.id, workload);
    });
    file.each("workload_setting", "workload_id, key, value", [&](RowReader& row) {
        Workload& workload = row.in(workloads);
        const QString key = row.unusedIn(workload.settings, row.key());
        const Parameter* parameter = findParameter(workloadParameters(workload.kind), key);
        if (!parameter) row.reject();
        workload.settings.insert(key, required(parameter->checked(row.setting())));
    });
    for (const Workload& workload : std::as_const(workloads)) {
        if (Result<Project> added = putWorkload(file.project, workload)) {
            file.project = std::move(*added);
        } else {
            file.mend(added.error().message, Text::tr("“%1” was dropped.").arg(workload.name));
        }
    }
}

void writeAssignments(Database& database, const Scenario& scenario) {
    const QVariant id = cell(scenario.id);
    for (auto entry = scenario.assignments.cbegin(); entry != scenario.assignments.cend(); ++entry) {
        const bool isRented = scenario.rentals.contains({entry->pool.value});
        database.run("INSERT INTO assignment VALUES (?,?,?,?,?)",
                     {id, cell(entry.key()), isRented ? QVariant() : cell(entry->pool),
                      isRented ? cell(entry->pool) : QVariant(), cell(entry->share)});
        writeSettings(database, "INSERT INTO pinned_layout VALUES (?,?,?,?)", {id, cell(entry.key())},
                      entry->pinnedLayout);
    }
}

void readAssignments(ProjectFile& file) {
    Project& project = file.project;
    file.each("assignment", "scenario_id, workload_id, pool_id, rental_id, share", [&](RowReader& row) {
        const Scenario scenario = row.in(project.scenarios);
        const WorkloadId workload = row.unusedIn(scenario.assignments, row.idIn(project.workloads));
        const PoolId pool = row.optionalIdIn(scenario.pools);
        const RentalId rental = row.optionalIdIn(scenario.rentals);
        if (pool && rental) row.reject();
        project = required(
            assign(project, scenario.id, workload, {rental ? PoolId{rental.value} : pool, row.optionalReal()}));
    });
    file.each("pinned_layout", "scenario_id, workload_id, key, value", [&](RowReader& row) {
        const Scenario scenario = row.in(project.scenarios);
        const WorkloadId workload = row.idIn(scenario.assignments);
        Assignment assignment = scenario.assignments.value(workload);
        const QString key = row.unusedIn(assignment.pinnedLayout, row.key());
        assignment.pinnedLayout.insert(key, row.setting());
        project = required(assign(project, scenario.id, workload, assignment));
    });
}

} // namespace rr
