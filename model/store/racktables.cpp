#include "model/plan/phases.h"
#include "model/plan/planchecks.h"
#include "model/store/tables.h"

#include <map>

namespace rr {

namespace {

void writeRack(Database& database, const QVariant& scenario, const Rack& rack) {
    database.run("INSERT INTO rack VALUES (?,?,?,?,?,?,?,?,?,?)",
                 {scenario, cell(rack.id), cell(rack.part), rack.name, rack.slot.row, rack.slot.column,
                  rack.numberedFromTop, cell(rack.redundancy), rack.period.first, cell(rack.period.last)});
    for (const Device& device : rack.devices) {
        const std::optional<Position>& at = device.position;
        database.run("INSERT INTO device VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?)",
                     {scenario, cell(device.id), cell(rack.id), cell(device.part), device.name,
                      at ? at->bottom : QVariant(), at ? cell(at->face) : QVariant(), at ? cell(at->depth) : QVariant(),
                      at ? cell(at->width) : QVariant(), cell(device.tray), cell(device.pool), cell(device.network),
                      cell(device.role)});
    }
}

void readRackRows(ProjectFile& file) {
    const Parts parts = file.project.parts;
    std::map<std::pair<ScenarioId, FloorSlot>, std::vector<std::pair<Period, QString>>> floor;
    file.each(
        "rack",
        "scenario_id, id, part_id, name, floor_row, floor_column, numbered_from_top, redundancy, first_month, last_month",
        [&](RowReader& row) {
            Scenario& scenario = row.in(file.project.scenarios);
            const RackId id = row.newIdIn(scenario.racks);
            const PartId part = row.idIn(parts);
            if (!partOf(parts, part).standsOnFloor()) row.reject();
            const Rack rack{id,          part,
                            row.name(),  {row.count(0, mostRacksInAScenario), row.count(0, mostRacksInAScenario)},
                            row.flag(),  row.choice<Redundancy>(),
                            row.period()};
            required(checkRackMonths(rack));
            auto& standing = floor[{scenario.id, rack.slot}];
            for (const auto& [period, name] : standing) {
                if (overlap(period, rack.period)) throw Damage{describeFloorClash(name, rack.name)};
            }
            standing.emplace_back(rack.period, rack.name);
            scenario.racks.insert(rack.id, rack);
        });
}

void readDeviceRows(ProjectFile& file) {
    const Parts parts = file.project.parts;
    QMap<ScenarioId, QSet<DeviceId>> placed;
    // Wording a misfit searches its rack for a free position, which must not be done millions of times.
    int misfitsLeft = 1000;
    file.each(
        "device", "scenario_id, rack_id, id, part_id, name, bottom, face, depth, width, tray, network, role, pool_id",
        [&](RowReader& row) {
            Scenario& scenario = row.in(file.project.scenarios);
            Rack& rack = row.in(scenario.racks);
            Device device{row.unusedIn(placed[scenario.id], row.id<DeviceId>()), row.idIn(parts), row.name()};
            const Part& part = partOf(parts, device.part);
            if (row.atNull()) {
                row.skip(4);
            } else {
                device.position = Position{row.count(), row.choice<Face>(), row.choice<Depth>(), row.choice<Width>()};
            }
            device.tray = row.choice<Tray>();
            if (device.tray != Tray::None && part.kind != PartKind::RackSystem) row.reject();
            device.network = row.choice<Network>();
            device.role = row.choice<SwitchRole>();
            device.pool = row.optionalIdIn(scenario.pools);
            if (scenario.pools.value(device.pool).part != (belongsToAPool(device, part) ? device.part : PartId()))
                row.reject();
            if (misfitsLeft == 0) throw Damage{Text::tr("Too many devices before it do not fit in their racks.")};
            const Result<void> fits = checkPlaced(parts, rack, device);
            if (!fits) --misfitsLeft;
            required(fits);
            placed[scenario.id].insert(device.id);
            rack.devices.insert(device.id, device);
        });
}

/// A rack-scale system is priced and powered whole, so it must compute whole.
void checkTrays(ProjectFile& file, Scenario& scenario) {
    scenario.racks.removeIf([&](Racks::iterator rack) {
        const Part& part = partOf(file.project.parts, rack->part);
        if (part.kind != PartKind::RackSystem ||
            std::ranges::count(std::as_const(rack->devices), Tray::Compute, &Device::tray) == part.nodes())
            return false;
        file.mend(Text::tr("%1 does not have the compute trays of a %2.").arg(rack->name).arg(part.name),
                  Text::tr("“%1” was dropped.").arg(rack->name));
        return true;
    });
}

} // namespace

void writeRacks(Database& database, const Scenario& scenario) {
    for (const Rack& rack : scenario.racks) writeRack(database, cell(scenario.id), rack);
}

void readRacks(ProjectFile& file) {
    readRackRows(file);
    readDeviceRows(file);
    for (Scenario& scenario : file.project.scenarios) {
        checkTrays(file, scenario);
        dropEmptyPools(scenario);
    }
}

} // namespace rr
