#include "model/plan/editor.h"

#include "model/plan/edits.h"
#include "model/plan/phases.h"
#include "model/plan/placement.h"
#include "model/plan/planchecks.h"

#include <set>

namespace rr {

namespace {

/// The network and role of a switch that is dropped without saying what it is for.
void chooseSwitchRole(Device& device, const Part& part, const Racks& racks, const Parts& parts) {
    std::map<std::pair<Network, SwitchRole>, int> placed;
    std::optional<Network> networkOfSamePart;
    std::optional<Protocol> computeProtocol;
    const Part* latest = nullptr;
    for (const Rack& rack : racks) {
        for (const Device& other : rack.devices) {
            if (!latest || latest->id != other.part) latest = &partOf(parts, other.part);
            const Part& otherPart = *latest;
            if (otherPart.kind != PartKind::Switch) continue;
            ++placed[{other.network, other.role}];
            if (other.part == part.id)
                networkOfSamePart = std::min(other.network, networkOfSamePart.value_or(other.network));
            if (other.network == Network::Compute) computeProtocol = otherPart.portsOn(std::nullopt)->protocol;
        }
    }
    const PortGroup& ports = *part.portsOn(std::nullopt);
    const Network likely = ports.rate.value <= 10 * giga                                ? Network::Management
                           : computeProtocol.value_or(ports.protocol) == ports.protocol ? Network::Compute
                                                                                        : Network::Storage;
    device.network = networkOfSamePart.value_or(likely);
    // A full fat tree has one spine for every two leaves.
    const bool shortOfSpines =
        placed[{device.network, SwitchRole::Spine}] < placed[{device.network, SwitchRole::Leaf}] / 2;
    device.role = shortOfSpines && device.network != Network::Management ? SwitchRole::Spine : SwitchRole::Leaf;
}

tl::unexpected<Error> refuseTray(const Device& tray, const Rack& rack) {
    return fail(Text::tr("%1 is a fixed tray of %2. Select the whole system by its name above the rack.")
                    .arg(tray.name)
                    .arg(rack.name));
}

} // namespace

PlanEditor::PlanEditor(Project project, ScenarioId scenario, const Catalog& catalog, std::optional<Scope> scope)
    : m_project(std::move(project)), m_scenario(scenario), m_catalog(catalog), m_scope(scope) {
    if (!scope) return;
    for (const Rack& each : this->scenario().racks) {
        if (scope->exactly ? each.period != scope->period : !covers(each.period, scope->period.first))
            m_setAside.insert(each.id, each);
    }
    for (const RackId id : m_setAside.keys()) draft().racks.remove(id);
}

Racks PlanEditor::allRacks() const {
    Racks all = scenario().racks;
    if (!m_setAside.isEmpty()) all.insert(m_setAside);
    return all;
}

Result<Part> PlanEditor::adopt(const PartId& id) {
    if (m_project.parts.contains(id)) return partOf(m_project.parts, id);
    const Part* part = m_catalog.find(id);
    if (!part) return fail(Text::tr("The catalog has no part “%1”.").arg(id.value));
    if (part->accelerator()) {
        if (auto accelerator = adopt(part->accelerator()); !accelerator) return accelerator;
    }
    m_project.parts.insert(id, *part);
    // Wiring picks its own optics and cables, and may read nothing but the project.
    if (part->kind == PartKind::Switch) {
        for (const Part& other : m_catalog.parts()) {
            if (other.isCabling() && !m_project.parts.contains(other.id)) m_project.parts.insert(other.id, other);
        }
    }
    return *part;
}

Result<void> PlanEditor::replacePart(const Part& part) {
    const Part old = m_project.parts.value(part.id, part);
    const auto same = [&](Field field) { return old.number(field) == part.number(field); };
    if (old.kind != part.kind || !same(Field::ComputeTrays) || !same(Field::SwitchTrays) ||
        !same(Field::PowerShelves)) {
        return fail(Text::tr("The kind and trays of %1 cannot change while it is in the plan.").arg(old.name));
    }
    if (part.accelerator()) {
        if (const auto accelerator = adopt(part.accelerator()); !accelerator) return fail(accelerator.error());
    }
    m_project.parts.insert(part.id, part);
    Project whole = m_project;
    if (!m_setAside.isEmpty()) whole.scenarios[m_scenario].racks = allRacks();
    return checkRacks(whole);
}

QString PlanEditor::nextName(const QString& stem) {
    if (!m_names) m_names.emplace(allRacks());
    return m_names->next(stem);
}

void PlanEditor::clearSlot(FloorSlot slot, RackId except) {
    QMap<int, RackId> row;
    for (const Rack& other : scenario().racks) {
        if (other.slot.row == slot.row && other.id != except) row.insert(other.slot.column, other.id);
    }
    for (int column = slot.column; row.contains(column); ++column) ++draft().racks[row[column]].slot.column;
    forgetFreeSlots();
}

void PlanEditor::forgetFreeSlots() {
    m_vacated.reset();
    m_lastSlot.reset();
}

QList<FloorSlot> PlanEditor::slotsVacatedFor(const Period& period) const {
    if (m_setAside.isEmpty()) return {};
    std::set<FloorSlot> left;
    std::set<FloorSlot> taken;
    for (const Rack& other : allRacks()) (overlap(other.period, period) ? taken : left).insert(other.slot);
    QList<FloorSlot> vacated;
    std::ranges::set_difference(left, taken, std::back_inserter(vacated));
    return vacated;
}

FloorSlot PlanEditor::nextSlot(const Period& period) {
    // The place of a rack that has retired comes first, so that a refresh fits the same room.
    if (!m_vacated) m_vacated = slotsVacatedFor(period);
    if (!m_vacated->isEmpty()) return m_vacated->takeFirst();
    if (!m_lastSlot) {
        m_lastSlot = FloorSlot{0, -1};
        for (const Rack& other : allRacks()) {
            m_lastSlot = std::max(*m_lastSlot, other.slot);
            m_rowLength = std::max(m_rowLength, other.slot.column + 1);
        }
    }
    if (++m_lastSlot->column == m_rowLength) m_lastSlot = FloorSlot{m_lastSlot->row + 1, 0};
    return *m_lastSlot;
}

Result<RackId> PlanEditor::addRack(const PartId& partId, std::optional<FloorSlot> slot, const QString& nameStem) {
    const Result<Part> part = adopt(partId);
    if (!part) return fail(part.error());
    if (!part->standsOnFloor()) return fail(Text::tr("%1 goes in a rack, not on the floor.").arg(part->name));
    if (scenario().racks.size() >= mostRacksInAScenario)
        return fail(Text::tr("A scenario holds at most %1 racks.").arg(mostRacksInAScenario));
    const Period period = !m_scope ? Period() : m_scope->exactly ? m_scope->period : Period{m_scope->period.first};
    if (slot) {
        clearSlot(*slot, {});
    } else {
        slot = nextSlot(period);
    }
    const QString usualStem = part->kind == PartKind::Cdu ? "CDU" : part->isTank() ? "T" : "A";
    const Rack added{.id = m_project.newId<RackId>(),
                     .part = partId,
                     .name = nextName(nameStem.isEmpty() ? usualStem : nameStem),
                     .slot = *slot,
                     .period = period};
    draft().racks.insert(added.id, added);
    m_added.racks.insert(added.id);
    if (part->kind != PartKind::RackSystem) return added.id;
    return fillWithTrays(added.id).map([&] { return added.id; });
}

Result<void> PlanEditor::fillWithTrays(RackId id) {
    const Part system = partOf(m_project.parts, rack(id).part);
    const int shelves = static_cast<int>(system.number(Field::PowerShelves).value_or(0));
    const int switches = static_cast<int>(system.number(Field::SwitchTrays).value_or(0));
    // Switch trays sit in the middle, which keeps the copper backplane short.
    const std::pair<Tray, int> stack[] = {{Tray::Power, shelves / 2},
                                          {Tray::Compute, system.nodes() / 2},
                                          {Tray::Switch, switches},
                                          {Tray::Compute, system.nodes() - system.nodes() / 2},
                                          {Tray::Power, shelves - shelves / 2}};
    int bottom = (system.halfUnits() / 2 - shelves - switches - system.nodes()) / 2 * 2;
    for (const auto& [tray, count] : stack) {
        for (int index = 0; index < count; ++index, bottom += 2) {
            const auto added = insert({.part = system.id, .position = Position{bottom}, .tray = tray}, id);
            if (!added) return fail(added.error());
        }
    }
    return {};
}

Result<RackId> PlanEditor::addCopyOf(const Rack& originalInPlan, std::optional<FloorSlot> slot) {
    Rack original = originalInPlan; // Adding a rack may move the one that the caller refers to.
    auto id = addRack(original.part, slot, stemOf(original.name));
    if (!id) return id;
    Rack& copy = draft().racks[*id];
    copy.numberedFromTop = original.numberedFromTop;
    copy.redundancy = original.redundancy;
    if (!m_scope) copy.period = original.period;
    for (const Device& device : std::as_const(original.devices)) {
        if (device.tray != Tray::None) continue;
        if (const auto added = add(device, *id); !added) return fail(added.error());
    }
    return id;
}

Result<void> PlanEditor::updateRack(const Rack& changed) {
    if (!scenario().racks.contains(changed.id)) return fail(Text::tr("That rack is no longer in the plan."));
    const Result<QString> name = checkedName(changed.name);
    if (!name) return fail(name.error());
    if (auto valid = checkFloorSlot(changed.slot); !valid) return valid;
    if (auto valid = checkServiceMonths(changed.period); !valid) return valid;
    Rack updated = changed;
    const Rack before = rack(changed.id);
    if (*name != before.name && std::ranges::count(allRacks(), *name, &Rack::name) > 0) {
        return fail(Text::tr("Another rack is named %1.").arg(*name));
    }
    if (changed.slot != before.slot) {
        // A rack that takes its neighbour's place swaps with it, so that repeated moves leave no gaps.
        const auto taken = std::ranges::find(scenario().racks, changed.slot, &Rack::slot);
        if (taken != scenario().racks.end()) {
            const RackId other = taken->id;
            draft().racks[other].slot = before.slot;
        }
    }
    if (changed.slot != before.slot || changed.period != before.period) forgetFreeSlots();
    updated.name = *name;
    updated.part = before.part;
    updated.devices = before.devices;
    draft().racks.insert(updated.id, updated);
    return {};
}

void PlanEditor::arrange(const QMap<RackId, FloorSlot>& floor) {
    for (Rack& each : draft().racks) each.slot = floor[each.id];
    forgetFreeSlots();
}

Result<Device> PlanEditor::newDevice(const PartId& partId) {
    return adopt(partId).map([&](const Part& part) {
        Device device{.part = partId};
        if (part.kind == PartKind::Switch) chooseSwitchRole(device, part, scenario().racks, m_project.parts);
        return device;
    });
}

PoolId PlanEditor::addPool(const QString& name, const PartId& part) {
    const auto id = m_project.newId<PoolId>();
    draft().pools.insert(id, {id, name, part});
    return id;
}

Result<void> PlanEditor::moveToPool(const Selection& nodes, const QString& typed) {
    const Result<QString> name = checkedName(typed);
    if (!name) return fail(name.error());
    const Scenario before = scenario();
    for (const auto& [holder, device] : looseDevices(before, nodes)) {
        if (!device->pool) continue;
        const auto named = std::ranges::find(scenario().pools, *name, &Pool::name);
        if (named != scenario().pools.end() && named->part != device->part) {
            return fail(Text::tr("The pool “%1” holds another type of node.").arg(*name));
        }
        const PoolId pool = named == scenario().pools.end() ? addPool(*name, device->part) : named->id;
        draft().racks[holder->id].devices[device->id].pool = pool;
    }
    return {};
}

PoolId PlanEditor::poolFor(const Device& device, const Part& part) {
    if (!belongsToAPool(device, part)) return {};
    if (scenario().pools.value(device.pool).part == part.id) return device.pool;
    for (const Pool& pool : scenario().pools) {
        if (pool.part == part.id) return pool.id;
    }
    return addPool(part.name, part.id);
}

Result<DeviceId> PlanEditor::insert(Device device, RackId rackId) {
    const Result<Part> part = adopt(device.part);
    if (!part) return fail(part.error());
    if (!scenario().racks.contains(rackId)) return fail(Text::tr("That rack is no longer in the plan."));
    device.id = {};
    if (const auto fits = checkPlacement(m_project.parts, rack(rackId), device); !fits) return fail(fits.error());
    device.id = m_project.newId<DeviceId>();
    device.name = nextName(device.name.isEmpty() ? nameStemFor(device, *part) : stemOf(device.name));
    device.pool = poolFor(device, *part);
    draft().racks[rackId].devices.insert(device.id, device);
    return device.id;
}

Result<DeviceId> PlanEditor::add(const Device& device, RackId rackId) {
    auto id = insert(device, rackId);
    if (id && !m_added.racks.contains(rackId)) m_added.devices.insert(*id);
    return id;
}

Result<DeviceId> PlanEditor::addNear(Device device, RackId rackId) {
    const Result<Part> part = adopt(device.part);
    if (!part) return fail(part.error());
    const Part& rackPart = partOf(m_project.parts, rack(rackId).part);
    device.id = {};
    if (!device.position)
        device.position = naturalPosition(*part, rackPart, part->kind == PartKind::Switch ? rackPart.halfUnits() : 0);
    if (const auto free = nearestFreePosition(m_project.parts, rack(rackId), device)) device.position = free;
    return add(device, rackId);
}

Result<void> PlanEditor::update(Device device, RackId rackId) {
    const Rack* from = rackHolding(scenario(), device.id);
    if (!from || !scenario().racks.contains(rackId)) return fail(Text::tr("That device is no longer in the plan."));
    const Device before = from->devices[device.id];
    if (before.tray != Tray::None && (from->id != rackId || device.position != before.position))
        return refuseTray(before, *from);

    const Part part = partOf(m_project.parts, device.part);
    const Result<QString> name = checkedName(device.name);
    if (!name) return fail(name.error());
    device.name = *name;
    if (device.name != before.name) {
        for (const Rack& other : allRacks()) {
            if (std::ranges::count(other.devices, *name, &Device::name) > 0)
                return fail(Text::tr("Another device is named %1.").arg(*name));
        }
    } else if (const QString stem = nameStemFor(device, part);
               stem != nameStemFor(before, part) && stemOf(before.name) == nameStemFor(before, part)) {
        device.name = nextName(stem); // A leaf that becomes a spine should not go on being called "leaf-9".
    }
    if (auto fits = checkPlacement(m_project.parts, rack(rackId), device); !fits) return fits;
    const RackId fromId = from->id;
    device.pool = poolFor(device, part);
    draft().racks[fromId].devices.remove(device.id);
    draft().racks[rackId].devices.insert(device.id, device);
    return {};
}

Result<void> PlanEditor::rehouse(const QMap<RackId, QList<Device>>& contents) {
    QSet<DeviceId> lifted;
    for (auto entry = contents.cbegin(); entry != contents.cend(); ++entry) {
        if (!scenario().racks.contains(entry.key())) return fail(Text::tr("That rack is no longer in the plan."));
        for (const Device& device : rack(entry.key()).devices) lifted.insert(device.id);
        draft().racks[entry.key()].devices.clear();
    }
    for (auto entry = contents.cbegin(); entry != contents.cend(); ++entry) {
        for (const Device& device : *entry) {
            if (!lifted.remove(device.id)) return fail(Text::tr("That device is no longer in the plan."));
            if (auto fits = checkPlacement(m_project.parts, rack(entry.key()), device); !fits) return fits;
            draft().racks[entry.key()].devices.insert(device.id, device);
        }
    }
    if (!lifted.isEmpty()) return fail(Text::tr("A device would be left without a rack."));
    return {};
}

Result<void> PlanEditor::shift(const Selection& selection, FloorSlot floorOffset, int halfUnits) {
    const Scenario before = scenario();
    const QList<RackedDevice> moving = looseDevices(before, selection);
    std::map<FloorSlot, RackId> rackAt;
    for (const Rack& each : before.racks) rackAt[each.slot] = each.id;
    // All are lifted out first, so that one may land where another was.
    for (const auto& [from, device] : moving) {
        if (device->tray != Tray::None) return refuseTray(*device, *from);
        draft().racks[from->id].devices.remove(device->id);
    }
    for (const auto& [from, device] : moving) {
        const auto target = rackAt.find({from->slot.row + floorOffset.row, from->slot.column + floorOffset.column});
        if (target == rackAt.end()) return fail(Text::tr("There is no rack there for %1.").arg(device->name));
        Device moved = *device;
        if (moved.position) moved.position->bottom += halfUnits;
        if (auto fits = checkPlacement(m_project.parts, rack(target->second), moved); !fits) return fits;
        draft().racks[target->second].devices.insert(moved.id, moved);
    }
    return {};
}

Result<void> PlanEditor::remove(const Selection& selection) {
    const Scenario before = scenario();
    for (const auto& [from, device] : looseDevices(before, selection)) {
        if (device->tray != Tray::None) return refuseTray(*device, *from);
        draft().racks[from->id].devices.remove(device->id);
    }
    for (const RackId id : selection.racks) draft().racks.remove(id);
    forgetFreeSlots();
    return {};
}

void PlanEditor::adoptFrom(const Clip& clip) {
    for (const Part& part : clip.parts) {
        if (!m_project.parts.contains(part.id)) m_project.parts.insert(part.id, part);
    }
}

Edited PlanEditor::finish() && {
    if (!m_setAside.isEmpty()) draft().racks.insert(m_setAside);
    // Racks may share a position only in different months; otherwise the newer goes to the end of its row.
    while (const auto clash = hasPhasedRacks(scenario()) ? floorClashIn(scenario().racks) : std::nullopt) {
        FloorSlot slot = rack(clash->second).slot;
        for (const Rack& other : scenario().racks) {
            if (other.slot.row == slot.row) slot.column = std::max(slot.column, other.slot.column + 1);
        }
        draft().racks[clash->second].slot = slot;
    }
    dropEmptyPools(draft());
    return {withoutUnusedParts(std::move(m_project)), m_added};
}

Result<void> checkRacks(const Project& project) {
    for (const Scenario& scenario : project.scenarios) {
        if (const auto clash = floorClashIn(scenario.racks)) {
            return fail(describeFloorClash(scenario.racks[clash->first].name, scenario.racks[clash->second].name));
        }
        for (const Rack& rack : scenario.racks) {
            if (auto valid = checkRackMonths(rack); !valid) return valid;
            for (const Device& device : rack.devices) {
                if (auto fits = checkPlaced(project.parts, rack, device); !fits) return fits;
            }
        }
    }
    return {};
}

} // namespace rr
