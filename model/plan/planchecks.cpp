#include "model/plan/planchecks.h"

#include "model/plan/demandprofile.h"
#include "model/plan/phases.h"
#include "model/plan/placement.h"

#include <QSet>

namespace rr {

Result<void> checkFloorSlot(FloorSlot slot) {
    if (std::min(slot.row, slot.column) >= 0 && std::max(slot.row, slot.column) <= mostRacksInAScenario) return {};
    return fail(Text::tr("That is off the floor."));
}

Result<void> checkRackMonths(const Rack& rack) {
    return checkServiceMonths(rack.period).map_error([&](const Error& error) {
        return Error{Text::tr("Rack %1: %2").arg(rack.name).arg(error.message)};
    });
}

Result<void> checkPlaced(const Parts& parts, const Rack& rack, const Device& device) {
    return checkPlacement(parts, rack, device).map_error([&](const Error& error) {
        return Error{Text::tr("%1 does not fit in rack %2. %3").arg(device.name).arg(rack.name).arg(error.message)};
    });
}

Text describeFloorClash(const QString& rack, const QString& otherRack) {
    return Text::tr("Racks %1 and %2 stand in one place in the same months.").arg(rack).arg(otherRack);
}

Result<void> checkRentedPart(const Rental& rental, const Part& part) {
    if (!part.isNode() && part.kind != PartKind::Accelerator)
        return fail(Text::tr("Only servers and accelerators can be rented, not %1.").arg(part.name));
    if (rental.hourlyRate && acceleratorsInOne(part) == 0)
        return fail(Text::tr("%1 has no accelerators, so its price must be given by the month.").arg(part.name));
    return {};
}

void dropEmptyPools(Scenario& scenario) {
    QSet<PoolId> empty(scenario.pools.keyBegin(), scenario.pools.keyEnd());
    for (const Rack& rack : std::as_const(scenario.racks)) {
        if (empty.isEmpty()) return;
        for (const Device& device : rack.devices) empty.remove(device.pool);
    }
    for (const PoolId id : std::as_const(empty)) {
        scenario.pools.remove(id);
        for (Assignment& assignment : scenario.assignments) {
            if (assignment.pool == id) assignment.pool = {};
        }
    }
}

} // namespace rr
