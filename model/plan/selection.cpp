#include "model/plan/selection.h"

namespace rr {

QList<RackedDevice> looseDevices(const Scenario& scenario, const Selection& selection) {
    QList<RackedDevice> found;
    if (selection.devices.isEmpty()) return found;
    // A few devices are looked up in each rack, which is quicker than asking about each device of a campus.
    constexpr int mostLookedUp = 4;
    QList<DeviceId> few = selection.devices.size() <= mostLookedUp ? selection.devices.values() : QList<DeviceId>();
    std::ranges::sort(few);
    for (const Rack& rack : scenario.racks) {
        if (found.size() == selection.devices.size()) break;
        if (selection.racks.contains(rack.id)) continue;
        if (!few.isEmpty()) {
            for (const DeviceId id : std::as_const(few)) {
                if (const auto device = rack.devices.constFind(id); device != rack.devices.cend())
                    found.append({&rack, &*device});
            }
            continue;
        }
        for (const Device& device : rack.devices) {
            if (selection.devices.contains(device.id)) found.append({&rack, &device});
        }
    }
    std::ranges::stable_sort(found, {}, [](const RackedDevice& each) {
        return std::pair(each.rack->slot, each.device->position.value_or(Position()).bottom);
    });
    return found;
}

Selection stillPresent(const Scenario& scenario, const Selection& selection) {
    Selection present;
    for (const RackId id : selection.racks) {
        if (scenario.racks.contains(id)) present.racks.insert(id);
    }
    for (const RackedDevice& each : looseDevices(scenario, selection)) present.devices.insert(each.device->id);
    return present;
}

Clip copyOf(const Project& project, ScenarioId scenarioId, const Selection& selection) {
    const Scenario& scenario = project.scenario(scenarioId);
    Clip clip{.parts = project.parts};
    for (const Rack* rack : inFloorOrder(scenario.racks)) {
        if (selection.racks.contains(rack->id)) clip.racks.append(*rack);
    }
    for (const RackedDevice& each : looseDevices(scenario, selection)) {
        if (each.device->tray == Tray::None) clip.devices.append(*each.device);
    }
    return clip;
}

} // namespace rr
