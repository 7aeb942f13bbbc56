#include "model/plan/floormoves.h"

#include "model/plan/planchecks.h"

namespace rr {

Result<void> moveOnFloor(PlanEditor& editor, const QSet<RackId>& racks, FloorSlot offset) {
    QMap<RackId, FloorSlot> floor;
    QMap<FloorSlot, FloorSlot> cameFrom;
    for (const Rack& rack : editor.scenario().racks) {
        if (!racks.contains(rack.id)) continue;
        const FloorSlot to{rack.slot.row + offset.row, rack.slot.column + offset.column};
        if (auto valid = checkFloorSlot(to); !valid) return valid;
        floor.insert(rack.id, to);
        cameFrom.insert(to, rack.slot);
    }
    if (offset == FloorSlot()) return {};
    for (const Rack& rack : editor.scenario().racks) {
        if (racks.contains(rack.id)) continue;
        FloorSlot slot = rack.slot;
        while (cameFrom.contains(slot)) slot = cameFrom[slot];
        floor.insert(rack.id, slot);
    }
    editor.arrange(floor);
    return {};
}

} // namespace rr
