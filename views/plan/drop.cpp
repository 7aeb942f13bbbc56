#include "views/plan/drop.h"

#include "model/decide/filling.h"
#include "model/plan/placement.h"

namespace rr {

namespace {

// A device that overlaps a neighbour by less than half its height, or by this much, slides to the free spot beside it.
constexpr int slideHalfUnits = 4;

const Part& draggedPart(const Document& document, const Cargo& cargo) {
    const Parts& parts = document.project().parts;
    if (cargo.gripped)
        return partOf(parts,
                      rackHolding(document.shownScenario(), cargo.gripped)->devices.constFind(cargo.gripped)->part);
    if (cargo.rack) return partOf(parts, document.shownScenario().racks.constFind(cargo.rack)->part);
    return parts.contains(cargo.part) ? partOf(parts, cargo.part) : *document.catalog().find(cargo.part);
}

Device aimed(const Parts& parts, const Rack& rack, Device device, const Aim& aim) {
    if (!device.position) return device;
    const int height = halfUnitsOf(device, partOf(parts, device.part));
    device.position->bottom = std::clamp(aim.bottom, 0, std::max(0, partOf(parts, rack.part).halfUnits() - height));
    if (device.position->width != Width::Full) device.position->width = aim.side;
    const std::optional<Position> free = nearestFreePosition(parts, rack, device);
    if (free && std::abs(free->bottom - device.position->bottom) <= std::max(slideHalfUnits, height / 2))
        device.position = free;
    return device;
}

void dropOnFloor(Drop& drop, const Document& document, const Cargo& cargo, const Part& part, FloorSlot slot) {
    // At most one row or column past the last, so that nothing lands far out of sight.
    FloorSlot last{-1, -1};
    for (const Rack& rack : document.shownScenario().racks)
        last = {std::max(last.row, rack.slot.row), std::max(last.column, rack.slot.column)};
    slot = {std::clamp(slot.row, 0, last.row + 1), std::clamp(slot.column, 0, last.column + 1)};

    Rack ghost = cargo.rack ? document.shownScenario().racks[cargo.rack] : Rack{.part = part.id};
    ghost.slot = slot;
    drop.undoText =
        cargo.rack ? Text::tr("Move %1").arg(ghost.name).toString() : Text::tr("Add %1").arg(part.name).toString();
    drop.edit = document.edited([&](PlanEditor& editor) {
        if (cargo.rack) return editor.updateRack(ghost);
        return RackFiller(editor).addPoweredRack(part.id, slot).map([&](RackId id) {
            ghost.name = editor.rack(id).name;
        });
    });
    drop.ghosts.append({ghost});
}

void dropNewDevice(Drop& drop, const Document& document, const Part& part, const Rack& rack, const Aim& aim,
                   Face face) {
    Device device{.part = part.id, .position = naturalPosition(part, partOf(drop.parts, rack.part), 0, face)};
    device.id = {std::numeric_limits<qint64>::max()}; // The ghost of a zero-U part stands after the placed ones.
    device = aimed(drop.parts, rack, device, aim);
    drop.undoText = Text::tr("Add %1").arg(part.name).toString();
    drop.edit = document.edited([&](PlanEditor& editor) {
        return editor.newDevice(part.id).and_then([&](Device fresh) {
            fresh.position = device.position;
            return editor.add(fresh, rack.id);
        });
    });
    drop.ghosts.append({rack, device});
}

void dropSelection(Drop& drop, const Document& document, const Cargo& cargo, const Rack& rack, const Aim& aim) {
    const Scenario& scenario = document.shownScenario();
    const Rack& from = *rackHolding(scenario, cargo.gripped);
    const Device gripped = from.devices[cargo.gripped];
    const QList<RackedDevice> moving = looseDevices(scenario, cargo.devices);
    drop.undoText = (moving.size() == 1 ? Text::tr("Move %1").arg(gripped.name)
                                        : Text::tr("Move %n device(s)", nullptr, static_cast<int>(moving.size())))
                        .toString();
    if (moving.size() == 1) {
        const Device moved = aimed(drop.parts, rack, gripped, aim);
        drop.edit = document.edited([&](PlanEditor& editor) { return editor.update(moved, rack.id); });
        drop.ghosts.append({rack, moved});
        return;
    }
    const FloorSlot offset{rack.slot.row - from.slot.row, rack.slot.column - from.slot.column};
    const int lift = gripped.position ? (aim.bottom - gripped.position->bottom) / 2 * 2 : 0;
    drop.edit = document.edited([&](PlanEditor& editor) { return editor.shift(cargo.devices, offset, lift); });
    for (const auto& [source, device] : moving) {
        const Rack* target = rackAt(scenario, {source->slot.row + offset.row, source->slot.column + offset.column});
        if (!target) continue;
        drop.ghosts.append({*target, *device});
        if (device->position) drop.ghosts.last().device->position->bottom += lift;
    }
}

} // namespace

const Rack* rackAt(const Scenario& scenario, FloorSlot slot) {
    const auto found = std::ranges::find(scenario.racks, slot, &Rack::slot);
    return found == scenario.racks.end() ? nullptr : &*found;
}

Aim aimAt(const Document& document, const Cargo& cargo, const RackGeometry& geometry, QPointF point) {
    Aim aim{geometry.slotAt(point)};
    const Part& part = draggedPart(document, cargo);
    if ((part.standsOnFloor() && !cargo.gripped) || part.halfUnits() == 0) return aim;
    const double bottom =
        geometry.heightAt(aim.slot, point.y()) - (cargo.gripped ? cargo.grip : part.halfUnits() / 2.0);
    const int step = part.halfUnits() % 2 == 0 ? 2 : 1;
    aim.bottom = step * static_cast<int>(std::lround(bottom / step));
    if (part.number(Field::Width)) {
        aim.side = (point.x() < geometry.cell(aim.slot).center().x()) == (geometry.face == Face::Front) ? Width::Left
                                                                                                        : Width::Right;
    }
    return aim;
}

Drop planDrop(const Document& document, const Cargo& cargo, const Aim& aim, Face face) {
    const Part& part = draggedPart(document, cargo);
    Drop drop{.parts = document.project().parts};
    for (const Part* needed : {&part, document.catalog().find(part.accelerator())}) {
        if (needed && !drop.parts.contains(needed->id)) drop.parts.insert(needed->id, *needed);
    }
    const Rack* rack = rackAt(document.shownScenario(), aim.slot);
    if (!part.isPlaceable()) {
        drop.edit = document.edited([&](PlanEditor& editor) { return addMany(editor, part.id, 1); });
    } else if (part.standsOnFloor() && !cargo.gripped) {
        dropOnFloor(drop, document, cargo, part, aim.slot);
    } else if (rack && cargo.gripped) {
        dropSelection(drop, document, cargo, *rack, aim);
    } else if (rack) {
        dropNewDevice(drop, document, part, *rack, aim, face);
    } else if (document.shownScenario().racks.isEmpty() && !part.equipsRack()) {
        // The first part brings its own rack, so that an empty plan takes whatever is dropped on it.
        drop.undoText = Text::tr("Add %1").arg(part.name).toString();
        drop.edit = document.edited([&](PlanEditor& editor) { return addMany(editor, part.id, 1); });
        if (drop.edit) {
            drop.parts = drop.edit->project.parts;
            drop.ghosts.append({drop.edit->project.scenario(document.scenarioId()).racks.first()});
        }
    } else {
        drop.edit = fail(Text::tr("Drop it on a rack."));
    }
    return drop;
}

} // namespace rr
