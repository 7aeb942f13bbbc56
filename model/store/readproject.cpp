#include "model/plan/phases.h"
#include "model/plan/planchecks.h"
#include "model/store/tables.h"

namespace rr {

namespace {

void readTitle(ProjectFile& file) {
    Project& project = file.project;
    bool hasCurrency = false;
    file.each("project", "name, currency", [&](RowReader& row) {
        project.name = row.name();
        project.currency = row.currency();
        hasCurrency = true;
    });
    if (!hasCurrency) {
        file.mend(Text::tr("It names no reporting currency."),
                  Text::tr("Assumptions are now read as %1.").arg(project.currency.code()));
        return;
    }
    file.each("project", "last_id", [&](RowReader& row) { project.lastId = row.integer(1, largestId); });
}

/// Rows added with another tool may carry larger ids, which new things must not reuse.
void coverIds(Project& project) {
    const auto cover = [&](const auto& items) {
        if (!items.isEmpty()) project.lastId = std::max(project.lastId, items.lastKey().value);
    };
    cover(project.workloads);
    cover(project.scenarios);
    for (const Scenario& scenario : std::as_const(project.scenarios)) {
        cover(scenario.racks);
        cover(scenario.pools);
        cover(scenario.lines);
        cover(scenario.rentals);
        for (const Rack& rack : scenario.racks) cover(rack.devices);
    }
}

/// A few rows can describe more than any computer could evaluate.
void checkExtent(const Project& project, const Scenario& scenario) {
    const auto limit = [&](qint64 count, qint64 most, const Text& message) {
        if (count > most) throw Damage{message.arg(scenario.name).arg(count).arg(most)};
    };
    qint64 accelerators = 0;
    qint64 ports = 0;
    const PartCounts counts = countParts(scenario.racks);
    for (auto entry = counts.cbegin(); entry != counts.cend(); ++entry) {
        const Part& part = partOf(project.parts, entry.key());
        accelerators += qint64{*entry} * part.accelerators();
        for (const PortGroup& group : part.ports) ports += qint64{*entry} * group.count;
    }
    for (const Rental& rental : scenario.rentals)
        accelerators += qint64{rental.count} * std::max(1, partOf(project.parts, rental.part).accelerators());
    const qint64 phases = phasesOf(scenario, {project, scenario.id}).size();
    constexpr qint64 mostAccelerators = 100000000;
    constexpr qint64 mostPorts = 30000000;
    constexpr qint64 mostPhases = 240;
    constexpr qint64 mostRackPhases = 1000000;
    limit(scenario.racks.size(), mostRacksInAScenario, Text::tr("“%1” has %2 racks; the limit is %3."));
    limit(accelerators, mostAccelerators, Text::tr("“%1” has %2 accelerators; the limit is %3."));
    limit(ports, mostPorts, Text::tr("“%1” has %2 ports; the limit is %3."));
    limit(phases, std::min(mostPhases, mostRackPhases / std::max<qint64>(1, scenario.racks.size())),
          Text::tr("“%1” has %2 phases; the limit for its size is %3."));
}

} // namespace

Result<Project> readProject(Database& database, std::vector<Text>* losses) {
    ProjectFile file(database, losses);
    try {
        for (const auto read : {readTitle, readParts, readWorkloads, readScenarios, readRacks, readMoney, readRentals,
                                readDemand, readAssignments, readOffers, readReports})
            read(file);
        for (const Scenario& scenario : std::as_const(file.project.scenarios)) checkExtent(file.project, scenario);
    } catch (const Damage& damage) {
        return fail(damage.cause);
    }
    coverIds(file.project);
    return std::move(file.project);
}

} // namespace rr
