#include "model/plan/assumptions.h"
#include "model/plan/edits.h"
#include "model/store/tables.h"

namespace rr {

namespace {

void readAssumption(RowReader& row, Project& project, ScenarioId scenario) {
    const QString key =
        row.unusedIn(scenario ? project.scenario(scenario).assumptions : project.assumptions, row.key());
    if (!assumptionWithKey(key)) row.reject();
    project = required(setAssumption(project, scenario, key, row.setting()));
}

} // namespace

void writeScenario(Database& database, const Scenario& scenario) {
    const QVariant id = cell(scenario.id);
    database.run("INSERT INTO scenario VALUES (?,?)", {id, scenario.name});
    writeSettings(database, "INSERT INTO scenario_assumption VALUES (?,?,?)", {id}, scenario.assumptions);
    for (const Network network : allValues<Network>()) {
        const FabricPolicy& policy = scenario.policy(network);
        database.run(
            "INSERT INTO fabric_policy VALUES (?,?,?,?,?,?)",
            {id, cell(network), policy.railOptimised, policy.oversubscription, policy.planes, cell(policy.protocol)});
    }
    for (const Pool& pool : scenario.pools)
        database.run("INSERT INTO pool VALUES (?,?,?,?)", {id, cell(pool.id), pool.name, cell(pool.part)});
    for (auto waiver = scenario.waivers.cbegin(); waiver != scenario.waivers.cend(); ++waiver)
        database.run("INSERT INTO waiver VALUES (?,?,?,?)", {id, waiver.key().first, waiver.key().second, *waiver});
}

void readScenarios(ProjectFile& file) {
    Project& project = file.project;
    file.each("scenario", "id, name", [&](RowReader& row) {
        const ScenarioId id = row.newIdIn(project.scenarios);
        const QString stored = row.name();
        const QString name = freeScenarioName(project, stored.trimmed().isEmpty() ? "?" : stored);
        if (name != stored) {
            file.mend(Text::tr("Each scenario needs a name of its own."),
                      Text::tr("“%1” is now named “%2”.").arg(stored).arg(name));
        }
        project.scenarios.insert(id, {.id = id, .name = name});
    });
    if (project.scenarios.isEmpty()) {
        file.mend(Text::tr("It has no scenario."), Text::tr("An empty one was added."));
        project.scenarios = emptyProject({}).scenarios;
    }
    file.each("assumption", "key, value", [&](RowReader& row) { readAssumption(row, project, {}); });
    file.each("scenario_assumption", "scenario_id, key, value",
              [&](RowReader& row) { readAssumption(row, project, row.idIn(project.scenarios)); });
    file.each("fabric_policy", "scenario_id, network, rail_optimised, oversubscription, planes, protocol",
              [&](RowReader& row) {
                  const ScenarioId scenario = row.idIn(project.scenarios);
                  const auto network = row.choice<Network>();
                  const FabricPolicy policy{row.flag(), row.real(), row.count(1), row.choice<Protocol>()};
                  project = required(setPolicy(project, scenario, network, policy));
              });
    file.each("pool", "scenario_id, id, name, part_id", [&](RowReader& row) {
        Scenario& scenario = row.in(project.scenarios);
        const Pool pool{row.newIdIn(scenario.pools), row.text(), row.idIn(project.parts)};
        scenario.pools.insert(pool.id, pool);
    });
    file.each("waiver", "scenario_id, code, subject, reason", [&](RowReader& row) {
        Scenario& scenario = row.in(project.scenarios);
        const WaiverKey key{row.key(), row.key()};
        scenario.waivers.insert(key, row.text());
    });
}

} // namespace rr
