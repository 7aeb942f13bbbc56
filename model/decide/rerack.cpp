#include "model/decide/rerack.h"

#include "model/decide/filling.h"
#include "model/plan/edits.h"
#include "model/plan/placement.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

/// Works out a re-rack on copies of the racks, whose devices have no positions until they are restacked.
class Repacker {
public:
    struct Bin {
        /// A new one has the id of the rack that it copies.
        Rack rack{};
        bool isNew = false;
        bool changed = false;
        std::optional<RackFiller::Family> family{};
    };

    Repacker(const Parts& parts, const Assumptions& assumptions, const Racks& racks)
        : m_loads(parts, assumptions),
          m_inRackCoolantOnly(
              std::ranges::none_of(racks,
                                   [&](const Rack& rack) { return partOf(parts, rack.part).kind == PartKind::Cdu; }) &&
              std::ranges::any_of(racks,
                                  [&](const Rack& rack) { return m_loads.loadOf(rack).ownCoolantUnits.value > 0; })) {
        for (const Rack& rack : racks) {
            if (!part(rack.part).isTank()) continue;
            for (const Device& device : rack.devices) m_immersed.insert(device.id);
        }
    }

    const Part& part(const PartId& id) const { return m_loads.drawOf(id).part; }
    RackLoad loadOf(const Rack& rack) const { return m_loads.loadOf(rack); }

    /// The cabinet with only what serves it.
    Rack emptied(Rack rack) const {
        rack.devices.removeIf([&](QMap<DeviceId, Device>::iterator each) { return !part(each->part).servesRack(); });
        for (Device& device : rack.devices) device.position.reset();
        return rack;
    }

    /// What can move, hardest to place first.
    QList<Device> equipmentOf(const Rack& rack) const {
        QList<Device> devices = rack.devices.values();
        devices.removeIf([&](const Device& device) { return part(device.part).servesRack(); });
        std::ranges::stable_sort(devices, std::greater(), [&](const Device& device) { return bulkOf(device); });
        return devices;
    }

    /// With `mixes`, nodes, switches and storage may share a rack that held only one of them.
    Result<std::vector<Bin>> pack(const Racks& racks, bool mixes) const {
        std::vector<Bin> bins;
        std::vector<std::pair<Device, const Rack*>> lifted;
        for (const Rack* rack : inFloorOrder(racks)) {
            if (part(rack->part).kind != PartKind::Rack) continue;
            Bin bin{.rack = emptied(*rack), .changed = !loadOf(*rack).breaches().isEmpty()};
            for (Device device : equipmentOf(*rack)) {
                const RackFiller::Family family = RackFiller::familyOf(part(device.part));
                bin.family = std::min(family, bin.family.value_or(family));
                device.position.reset();
                if (!bin.changed) {
                    bin.rack.devices.insert(device.id, device);
                } else if (!take(bin, device, true)) {
                    lifted.emplace_back(device, rack);
                }
            }
            bins.push_back(bin);
        }
        std::ranges::stable_sort(lifted, std::greater(), [&](const auto& each) { return bulkOf(each.first); });
        // For each part and months in service, how many bins are known to have no room for it.
        std::map<std::tuple<PartId, int, std::optional<int>>, size_t> full;
        for (const auto& [device, origin] : lifted) {
            const RackFiller::Family family = RackFiller::familyOf(part(device.part));
            const Period period = origin->period;
            const auto admits = [&](const Bin& bin) {
                return bin.rack.period == period && (mixes || bin.family.value_or(family) == family);
            };
            size_t& index = full[{device.part, period.first, period.last}];
            while (index < bins.size() && !(admits(bins[index]) && take(bins[index], device, false))) ++index;
            if (index == bins.size()) {
                bins.push_back({.rack = emptied(*origin), .isNew = true});
                if (!take(bins.back(), device, true)) return fail(whyNot(bins.back().rack, device));
            }
            if (!bins[index].family) bins[index].family = family;
        }
        return bins;
    }

    /// Positions for a rack's devices: heavy parts from the floor up, switches from the top down.
    QList<Device> stacked(const Rack& rack) const {
        QList<Device> devices = rack.devices.values();
        std::ranges::stable_sort(devices, std::greater(),
                                 [&](const Device& device) { return m_loads.drawOf(device.part).weight; });
        const Part& cabinet = part(rack.part);
        int bottom = 0;
        int top = cabinet.halfUnits();
        for (Device& device : devices) {
            const LoadModel::Draw& draw = m_loads.drawOf(device.part);
            const bool high = draw.part.kind == PartKind::Switch;
            if (high) top -= draw.halfUnits;
            device.position = naturalPosition(draw.part, cabinet, high ? top : bottom);
            if (!high) bottom += draw.halfUnits;
        }
        return devices;
    }

private:
    std::pair<Watts, int> bulkOf(const Device& device) const {
        const LoadModel::Draw& draw = m_loads.drawOf(device.part);
        return {draw.peakWatts, draw.halfUnits};
    }

    /// In a rack like its own, a device is no worse off for depth or coolant than it was.
    bool take(Bin& bin, const Device& device, bool likeItsOwn) const {
        bin.rack.devices.insert(device.id, device);
        const RackLoad load = loadOf(bin.rack);
        const bool wet = m_loads.drawOf(device.part).liquidWatts.value > 0;
        const bool suits = likeItsOwn || (!load.tooDeep.contains(device.id) &&
                                          part(bin.rack.part).isTank() == m_immersed.contains(device.id) &&
                                          (!wet || load.toCoolant <= load.ownCoolantUnits || !m_inRackCoolantOnly));
        if (suits && load.breaches().isEmpty()) return bin.changed = true;
        bin.rack.devices.remove(device.id);
        return false;
    }

    Text whyNot(Rack rack, const Device& device) const {
        rack.devices.insert(device.id, device);
        const RackLoad load = loadOf(rack);
        const RackLimit limit = load.breaches().first();
        return Text::tr("One %1 is too much for an empty rack like %2. %3: it needs %4, and the limit is %5.")
            .arg(part(device.part).name)
            .arg(rack.name)
            .arg(nameOf(limit).label)
            .arg(Amount{load.use(limit).used, measureOf(limit)})
            .arg(Amount{load.use(limit).most.value_or(0), measureOf(limit)});
    }

    LoadModel m_loads;
    bool m_inRackCoolantOnly;
    /// These have been converted for a tank, and the others have not.
    QSet<DeviceId> m_immersed;
};

QList<PartId> feedsIn(const Repacker& packer, const Rack& rack) {
    QList<PartId> feeds;
    for (const Device& device : rack.devices) {
        if (packer.part(device.part).isFeed()) feeds.append(device.part);
    }
    return feeds;
}

/// Gives a rack that cannot run even its largest device the PDUs to do so: the plan's own model, if it has one.
Result<void> equipToRun(PlanEditor& editor, const Repacker& packer, RackId id, const QList<PartId>& usualFeeds) {
    const QList<Device> equipment = packer.equipmentOf(editor.rack(id));
    if (equipment.isEmpty()) return {};
    if (feedsIn(packer, editor.rack(id)).isEmpty()) {
        if (usualFeeds.isEmpty()) return RackFiller(editor).feed(id).map([](int) {});
        for (const PartId& feed : usualFeeds) {
            if (const auto added = editor.addNear({.part = feed}, id); !added) return fail(added.error());
        }
    }
    while (true) {
        Rack alone = packer.emptied(editor.rack(id));
        alone.devices.insert(equipment.first().id, equipment.first());
        if (!packer.loadOf(alone).isShortOfFeeds()) return {};
        if (const auto added = editor.addNear({.part = feedsIn(packer, alone).first()}, id); !added)
            return fail(added.error());
    }
}

/// Takes out the PDUs for which the site has no feed, so that their racks count as overloaded.
Result<void> dropFeedsBeyond(double most, PlanEditor& editor, const Repacker& packer) {
    Selection surplus;
    for (const Rack& rack : editor.scenario().racks) {
        for (int feeds = 0; const Device& device : rack.devices) {
            if (device.tray == Tray::None && packer.part(device.part).isFeed() && ++feeds > most)
                surplus.devices.insert(device.id);
        }
    }
    return surplus.isEmpty() ? Result<void>() : editor.remove(surplus);
}

int feedsInPlan(const Repacker& packer, const Racks& racks) {
    qsizetype count = 0;
    for (const Rack& rack : racks) count += feedsIn(packer, rack).size();
    return static_cast<int>(count);
}

/// Adds the new racks and moves the devices.
Result<void> carryOutPacking(PlanEditor& editor, const Repacker& packer, const std::vector<Repacker::Bin>& bins,
                             Reracked& done) {
    QMap<RackId, QList<Device>> contents;
    for (const Repacker::Bin& bin : bins) {
        if (!bin.changed) continue;
        Rack rack = bin.rack;
        if (bin.isNew) {
            Rack pattern = editor.rack(bin.rack.id);
            pattern.devices.removeIf(
                [&](QMap<DeviceId, Device>::iterator each) { return !packer.part(each->part).servesRack(); });
            const Result<RackId> added = editor.addCopyOf(pattern);
            if (!added) return fail(added.error());
            rack = editor.rack(*added);
            for (const Device& device : packer.equipmentOf(bin.rack)) rack.devices.insert(device.id, device);
            ++done.addedRacks;
        }
        for (const Device& device : std::as_const(rack.devices))
            done.movedDevices += editor.rack(rack.id).devices.contains(device.id) ? 0 : 1;
        contents.insert(rack.id, packer.stacked(rack));
    }
    return editor.rehouse(contents);
}

} // namespace

Result<Reracked> rerack(PlanEditor& editor) {
    const Assumptions assumptions(editor.project(), editor.scenario().id);
    const Racks before = editor.scenario().racks;
    const Repacker packer(editor.project().parts, assumptions, before);
    if (const std::optional<double> most = assumptions.number(assume::siteRackFeeds)) {
        if (const auto dropped = dropFeedsBeyond(*most, editor, packer); !dropped) return fail(dropped.error());
    }
    const Racks fed = editor.scenario().racks;
    QList<PartId> usualFeeds;
    for (const Rack& rack : fed) {
        if (usualFeeds.size() < 2)
            usualFeeds = std::max(usualFeeds, feedsIn(packer, rack),
                                  [](const auto& a, const auto& b) { return a.size() < b.size(); });
    }
    for (const Rack& rack : fed) {
        if (packer.part(rack.part).kind != PartKind::Rack || !packer.loadOf(rack).isShortOfFeeds()) continue;
        if (const auto equipped = equipToRun(editor, packer, rack.id, usualFeeds); !equipped)
            return fail(equipped.error());
    }

    const Racks equipped = editor.scenario().racks;
    auto bins = packer.pack(equipped, false);
    if (!bins) return fail(bins.error());
    // Nodes, switches and storage keep to racks of their own unless the site then runs out of positions.
    const auto positions =
        static_cast<double>(equipped.size() + std::ranges::count(*bins, true, &Repacker::Bin::isNew));
    if (Use{positions, assumptions.number(assume::siteRacks)}.isOver()) {
        if (auto mixed = packer.pack(equipped, true); mixed && mixed->size() < bins->size()) bins = std::move(mixed);
    }
    Reracked done;
    return carryOutPacking(editor, packer, *bins, done).map([&] {
        done.addedFeeds = feedsInPlan(packer, editor.scenario().racks) - feedsInPlan(packer, before);
        return done;
    });
}

Result<std::pair<Edited, Reracked>> rerackAt(const Project& project, ScenarioId scenario, const Catalog& catalog,
                                             Watts limit) {
    // At the site's own limit the scenario gets none of its own, so that it follows the next change.
    const Setting kilowatts = limit.value / kilo;
    const bool isTheSites = project.assumptions.value(assume::siteRackPower) == kilowatts;
    const Result<Project> limited =
        setAssumption(project, scenario, assume::siteRackPower, isTheSites ? Setting() : kilowatts);
    if (!limited) return fail(limited.error());
    for (const Rack& rack : project.scenario(scenario).racks) {
        const Part& system = partOf(project.parts, rack.part);
        if (system.kind == PartKind::RackSystem && system.number(Field::MaxPower) > limit.value) {
            return fail(Text::tr("A %1 draws %2 and cannot be split.")
                            .arg(system.name)
                            .arg(system.figure(Field::MaxPower)->amount));
        }
    }
    std::pair<Edited, Reracked> all{{*limited}, {}};
    for (const Scope& scope : scopesOfEqualMonths(project.scenario(scenario))) {
        Reracked& done = all.second;
        const Result<Edited> edited = edit(
            all.first.project, scenario, catalog,
            [&](PlanEditor& editor) {
                return rerack(editor).map([&](const Reracked& more) {
                    done.movedDevices += more.movedDevices;
                    done.addedRacks += more.addedRacks;
                    done.addedFeeds += more.addedFeeds;
                });
            },
            scope);
        if (!edited) return fail(edited.error());
        all.first = *edited;
    }
    return all;
}

QList<Scope> scopesOfEqualMonths(const Scenario& scenario) {
    QList<Scope> scopes;
    for (const Rack& rack : scenario.racks) {
        if (std::ranges::count(scopes, rack.period, &Scope::period) == 0) scopes.append({rack.period, true});
    }
    return scopes;
}

Result<int> spreadRows(PlanEditor& editor) {
    struct Row {
        Watts peak{};
        Watts toAir{};
        int end = 0;
    };
    const Assumptions assumptions(editor.project(), editor.scenario().id);
    const LoadModel model(editor.project().parts, assumptions);
    const std::optional<double> power = assumptions.number(assume::siteRowPower);
    const std::optional<double> air = assumptions.number(assume::siteRowAir);
    QMap<int, Row> rows;
    QMap<RackId, FloorSlot> floor;
    const auto settle = [&](const Rack& rack, FloorSlot slot) {
        const RackLoad load = model.loadOf(rack);
        Row& row = rows[slot.row];
        if (Use{(row.peak + load.peak).value, power}.isOver() || Use{(row.toAir + load.toAir).value, air}.isOver())
            return false;
        row = {row.peak + load.peak, row.toAir + load.toAir, slot.column + 1};
        floor.insert(rack.id, slot);
        return true;
    };
    QList<const Rack*> lifted;
    for (const Rack* rack : inFloorOrder(editor.scenario().racks)) {
        if (!settle(*rack, rack->slot)) lifted.append(rack);
    }
    for (const Rack* rack : std::as_const(lifted)) {
        for (int row = 0; !settle(*rack, {row, rows.value(row).end}); ++row) {
            if (rows.value(row).end == 0)
                return fail(Text::tr("%1 alone is more than a row may take.").arg(rack->name));
        }
    }
    editor.arrange(floor);
    return static_cast<int>(lifted.size());
}

} // namespace rr
