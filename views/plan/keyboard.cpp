#include "views/plan/keyboard.h"

#include "model/plan/placement.h"

namespace rr {

namespace {

FloorSlot stepOf(Direction direction) {
    return {direction == Direction::Down ? 1
            : direction == Direction::Up ? -1
                                         : 0,
            direction == Direction::Right  ? 1
            : direction == Direction::Left ? -1
                                           : 0};
}

/// The racks after this one in floor order, or before it going backwards.
QList<const Rack*> racksBeyond(const Scenario& scenario, RackId id, bool forwards) {
    QList<const Rack*> ordered = inFloorOrder(scenario.racks);
    if (!forwards) std::ranges::reverse(ordered);
    return ordered.mid(std::ranges::find(ordered, id, &Rack::id) - ordered.begin() + 1);
}

/// A rack, then its devices from the top down.
QList<std::pair<Selection, int>> stopsIn(const Rack& rack) {
    QList<std::pair<Selection, int>> stops{{{.racks = {rack.id}}, 1000}};
    for (const Device& device : rack.devices)
        stops.append({{.devices = {device.id}}, device.position ? device.position->bottom : -1000});
    std::ranges::stable_sort(stops, std::greater(), &std::pair<Selection, int>::second);
    return stops;
}

Result<Edited> nudgedVertically(const Document& document, const QList<RackedDevice>& moving, int sign) {
    const Parts& parts = document.project().parts;
    const auto& [rack, device] = moving.first();
    const int step =
        partOf(parts, device->part).halfUnits() % 2 == 0 && device->position.value_or(Position()).bottom % 2 == 0 ? 2
                                                                                                                  : 1;
    for (int lift = step; lift < partOf(parts, rack->part).halfUnits(); lift += step) {
        Result<Edited> moved =
            document.edited([&](PlanEditor& editor) { return editor.shift(document.selection(), {}, sign * lift); });
        if (moved || device->tray != Tray::None) return moved;
    }
    return fail(sign > 0 ? Text::tr("There is no free position higher up.")
                         : Text::tr("There is no free position lower down."));
}

Result<Edited> nudgedSideways(const Document& document, const QList<RackedDevice>& moving, bool forwards) {
    const RackedDevice& first = moving.first();
    // An edit copies the whole plan, so on a large site only the nearest racks that might do are tried.
    int triesLeft = 48;
    for (const Rack* target : racksBeyond(document.shownScenario(), first.rack->id, forwards)) {
        Device moved = *first.device;
        Rack cleared = *target;
        if (moving.size() > 1) {
            for (const Device& device : target->devices) {
                if (document.selection().devices.contains(device.id)) cleared.devices.remove(device.id);
            }
        } else if (const auto free = nearestFreePosition(document.project().parts, *target, moved)) {
            moved.position = free;
        }
        if (!checkPlacement(document.project().parts, cleared, moved)) continue;
        if (triesLeft-- == 0) break;
        Result<Edited> edited = document.edited([&](PlanEditor& editor) {
            if (moving.size() == 1) return editor.update(moved, target->id);
            return editor.shift(
                document.selection(),
                {target->slot.row - first.rack->slot.row, target->slot.column - first.rack->slot.column}, 0);
        });
        if (edited) return edited;
    }
    return fail(Text::tr("No rack on that side has room for the selection."));
}

} // namespace

Result<Edited> nudged(const Document& document, Direction direction) {
    const Selection& selection = document.selection();
    const FloorSlot step = stepOf(direction);
    if (selection.racks.size() > 1) return fail(Text::tr("Racks move one at a time."));
    if (selection.racks.size() == 1) {
        Rack rack = document.shownScenario().racks[*selection.racks.cbegin()];
        rack.slot = {rack.slot.row + step.row, rack.slot.column + step.column};
        return document.edited([&](PlanEditor& editor) { return editor.updateRack(rack); });
    }
    const QList<RackedDevice> moving = looseDevices(document.shownScenario(), selection);
    if (moving.isEmpty()) return fail(Text::tr("Select something to move."));
    return step.row != 0 ? nudgedVertically(document, moving, -step.row)
                         : nudgedSideways(document, moving, step.column > 0);
}

Selection neighbourOf(const Scenario& scenario, const Selection& from, Direction direction) {
    if (scenario.racks.isEmpty()) return {};
    if (from.isEmpty()) return {.racks = {inFloorOrder(scenario.racks).first()->id}};
    const Rack& rack = from.racks.isEmpty() ? *rackHolding(scenario, *from.devices.cbegin())
                                            : *scenario.racks.constFind(*from.racks.cbegin());
    const auto stops = stopsIn(rack);
    const qsizetype here = std::ranges::find(stops, from, &std::pair<Selection, int>::first) - stops.begin();
    const FloorSlot step = stepOf(direction);
    if (step.row != 0) return stops[std::clamp<qsizetype>(here + step.row, 0, stops.size() - 1)].first;

    const QList<const Rack*> beyond = racksBeyond(scenario, rack.id, step.column > 0);
    if (beyond.isEmpty()) return from;
    const int height = stops[std::min(here, stops.size() - 1)].second;
    return std::ranges::min(stopsIn(*beyond.first()), {},
                            [&](const auto& stop) { return std::abs(stop.second - height); })
        .first;
}

} // namespace rr
