#include "model/decide/filling.h"

#include "model/facility/feeds.h"
#include "model/plan/placement.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

// The supply that NVIDIA's SuperPOD guide prefers.
constexpr double usualVolts = 415;
constexpr int mostFeeds = 8;

bool isUsualPdu(const Part& pdu) {
    return pdu.number(Field::Volts) == usualVolts && pdu.number(Field::Price);
}

int feedsNeeded(Watts load, double capacity) {
    return std::max(1, static_cast<int>(std::ceil(load.value / capacity - 1e-9))) + 1;
}

} // namespace

RackFiller::RackFiller(PlanEditor& editor, RackId preferred, RackId avoided)
    : m_editor(editor), m_preferred(preferred), m_avoided(avoided),
      m_assumptions(editor.project(), editor.scenario().id), m_loads(editor.project().parts, m_assumptions) {}

RackFiller::Family RackFiller::familyOf(const Part& part) {
    if (part.kind == PartKind::Switch) return Family::Network;
    return part.accelerators() > 0 ? Family::Compute : Family::Storage;
}

bool RackFiller::isWithinLimits(const Rack& rack) const {
    return m_loads.loadOf(rack).breaches().isEmpty();
}

std::optional<Device> RackFiller::fitted(const Rack& rack, Device device) const {
    const Parts& parts = m_editor.project().parts;
    const Part& part = partOf(parts, device.part);
    const Part& cabinet = partOf(parts, rack.part);
    if (cabinet.number(Field::Depth) && part.number(Field::Depth) > cabinet.number(Field::Depth)) return std::nullopt;
    device.position = naturalPosition(part, cabinet, part.kind == PartKind::Switch ? cabinet.halfUnits() : 0);
    device.position = nearestFreePosition(parts, rack, device);
    if (!checkPlacement(parts, rack, device)) return std::nullopt;
    Rack trial = rack;
    trial.devices.insert(device.id, device);
    return isWithinLimits(trial) ? std::optional(device) : std::nullopt;
}

QList<RackId>& RackFiller::racksFor(Family family) {
    const auto [entry, isNew] = m_candidates.try_emplace(family);
    if (!isNew) return entry->second;
    const Parts& parts = m_editor.project().parts;
    for (const Rack* rack : inFloorOrder(m_editor.scenario().racks)) {
        if (rack->id == m_avoided || partOf(parts, rack->part).kind != PartKind::Rack) continue;
        Family holds = family;
        bool isEmpty = true;
        for (const Device& device : rack->devices) {
            const Part& part = partOf(parts, device.part);
            if (part.equipsRack()) continue;
            holds = isEmpty ? familyOf(part) : std::min(holds, familyOf(part));
            isEmpty = false;
        }
        if (rack->id == m_preferred) {
            entry->second.prepend(rack->id);
        } else if (holds == family) {
            entry->second.append(rack->id);
        }
    }
    return entry->second;
}

Watts RackFiller::rackBudget(double liquidShare) const {
    const Watts usual = liquidShare > 0 ? usualLiquidCooledRack : usualAirCooledRack;
    const Watts allowed{m_assumptions.number(assume::siteRackPower).value_or(usual.value)};
    const std::optional<double> feeds = m_assumptions.number(assume::siteRackFeeds);
    if (!feeds) return allowed;
    // With one of the site's feeds lost, the rest must carry the rack.
    Watts largest;
    for (const Part& pdu : m_editor.catalog().ofKind(PartKind::Pdu)) {
        if (isUsualPdu(pdu))
            largest = std::max(largest, Watts{valueOf(feedCapacity(pdu, m_assumptions.figure(assume::powerFactor)))});
    }
    return std::min(allowed, largest * (*feeds - 1));
}

Result<void> RackFiller::addFeeds(RackId rack, Watts load, const PartCounts& contents) {
    const std::optional<double> stated = m_assumptions.number(assume::siteRackFeeds);
    const int atSite = stated ? static_cast<int>(*stated) : std::numeric_limits<int>::max();
    int cords = 0;
    int largeCords = 0;
    int forSupplies = 0;
    for (auto entry = contents.cbegin(); entry != contents.cend(); ++entry) {
        const Supplies supplies = suppliesOf(partOf(m_editor.project().parts, entry.key()));
        cords += supplies.count * *entry;
        if (supplies.large) largeCords += supplies.count * *entry;
        int feeds = 2;
        while (feeds <= mostFeeds && !supplies.survive(feeds, Redundancy::OneSpare)) ++feeds;
        if (feeds <= mostFeeds && feeds <= atSite) forSupplies = std::max(forSupplies, feeds);
    }
    // Where the site has too few feeds, the set that comes nearest: the rack then holds less, or is overloaded.
    std::optional<std::tuple<double, int, double, int, PartId>> cheapest;
    for (const Part& pdu : m_editor.catalog().ofKind(PartKind::Pdu)) {
        if (!isUsualPdu(pdu)) continue;
        const auto toPlugIn = [&](int plugs, Field outlets) {
            return pdu.number(outlets) ? static_cast<int>(std::ceil(plugs / std::max(1.0, *pdu.number(outlets)))) : 0;
        };
        const double capacity = valueOf(feedCapacity(pdu, m_assumptions.figure(assume::powerFactor)));
        const int wanted = std::max({feedsNeeded(load, capacity), forSupplies, toPlugIn(cords, Field::Outlets),
                                     toPlugIn(largeCords, Field::LargeOutlets)});
        const int count = std::min(wanted, atSite);
        const double shortfall = count < feedsNeeded(load, capacity) ? load.value - capacity * (count - 1) : 0;
        const std::tuple option(shortfall, wanted - count, count * *pdu.number(Field::Price), count, pdu.id);
        if (count <= mostFeeds && (!cheapest || option < *cheapest)) cheapest = option;
    }
    if (!cheapest) return fail(Text::tr("No set of PDUs in the catalog carries %1 in one rack.").arg(Amount(load)));
    const auto& [shortfall, lacking, price, count, pdu] = *cheapest;
    for (int index = 0; index < count; ++index) {
        if (const auto added = m_editor.addNear({.part = pdu}, rack); !added) return fail(added.error());
    }
    return {};
}

Result<RackId> RackFiller::addRackFor(const Device& device, const Part& part) {
    const Family family = familyOf(part);
    const Parts& parts = m_editor.project().parts;
    // A rack like its neighbours keeps the plan to one kind of cabinet and feed.
    QList<RackId> patterns = racksFor(family).mid(std::max<qsizetype>(0, racksFor(family).size() - 1));
    if (m_avoided) patterns.prepend(m_avoided);
    for (const RackId id : std::as_const(patterns)) {
        Rack emptied = m_editor.rack(id);
        emptied.devices.removeIf(
            [&](QMap<DeviceId, Device>::iterator each) { return !partOf(parts, each->part).equipsRack(); });
        if (fitted(emptied, device)) return m_editor.addCopyOf(emptied);
    }

    const QString stem = family == Family::Compute ? "A" : family == Family::Network ? "N" : "S";
    auto id = m_editor.addRack({usualCabinet}, {}, stem);
    if (!id) return id;
    const double liquidShare = part.number(Field::LiquidShare).value_or(0);
    const double peak = std::max(1.0, part.number(Field::MaxPower).value_or(0));
    const double airLimit = m_loads.airLimit().number().value_or(std::numeric_limits<double>::max());
    Watts load = std::max(std::min(rackBudget(0), usualAirCooledRack), Watts{peak});
    if (family == Family::Compute) {
        const int bySpace = partOf(parts, {usualCabinet}).halfUnits() / part.halfUnits();
        load = Watts{peak * std::clamp<double>(std::floor(rackBudget(liquidShare).value / peak + 1e-9), 1,
                                               std::max(1, bySpace))};
    }
    const PartCounts contents{
        {part.id, family == Family::Compute ? static_cast<int>(std::lround(load.value / peak)) : 1}};
    const double excessHeat = load.value * (1 - liquidShare) - airLimit;
    if (excessHeat > 0 && hasWater(m_assumptions)) {
        for (const Part& door : m_editor.catalog().ofKind(PartKind::RearDoor)) {
            const Watts fans{door.number(Field::MaxPower).value_or(0)};
            if (door.number(Field::Capacity) < excessHeat + fans.value || !m_editor.addNear({.part = door.id}, *id))
                continue;
            load += fans;
            break;
        }
    }
    return addFeeds(*id, load, contents).map([&] { return *id; });
}

Result<std::pair<RackId, Device>> RackFiller::findRoom(const Device& device) {
    const Result<Part> part = m_editor.adopt(device.part);
    if (!part) return fail(part.error());
    QList<RackId>& racks = racksFor(familyOf(*part));
    for (qsizetype& index = m_full[part->id]; index < racks.size(); ++index) {
        if (const auto placed = fitted(m_editor.rack(racks[index]), device)) return std::pair(racks[index], *placed);
    }
    const Result<RackId> added = addRackFor(device, *part);
    if (!added) return fail(added.error());
    racks.append(*added);
    if (const auto placed = fitted(m_editor.rack(*added), device)) return std::pair(*added, *placed);
    if (const Figure limit = m_assumptions.figure(assume::siteRackPower);
        limit.isKnown() && part->number(Field::MaxPower) > limit.number()) {
        return fail(Text::tr("One %1 draws %2, more than the %3 allowed for a rack.")
                        .arg(part->name)
                        .arg(part->figure(Field::MaxPower)->amount)
                        .arg(limit->amount));
    }
    return fail(Text::tr("%1 is too large, heavy or hot for an empty rack on this site.").arg(part->name));
}

Result<void> RackFiller::add(const Device& device, int count) {
    Device fresh = device;
    fresh.id = {};
    const qint64 lastOld = m_editor.project().lastId;
    RackId filling;
    int held = 0;
    for (int left = count; left > 0; --left, ++held) {
        // Once a new rack is full, the next ones would come out the same, and copying it is far quicker.
        if (filling.value > lastOld && !m_avoided && left >= held && !fitted(m_editor.rack(filling), fresh)) {
            QList<RackId>& racks = racksFor(familyOf(partOf(m_editor.project().parts, fresh.part)));
            for (; left >= held; left -= held) {
                const Result<RackId> copy = m_editor.addCopyOf(m_editor.rack(filling));
                if (!copy) return fail(copy.error());
                racks.append(*copy);
            }
            m_full[fresh.part] = racks.size();
            if (left == 0) break;
        }
        const auto room = findRoom(fresh);
        const auto added = room.and_then([&](const auto& found) { return m_editor.add(found.second, found.first); });
        if (!added) return fail(added.error());
        if (std::exchange(filling, room->first) != room->first) held = 0;
    }
    return {};
}

Result<RackId> RackFiller::move(const Device& device) {
    return findRoom(device).and_then(
        [&](const auto& room) { return m_editor.update(room.second, room.first).map([&] { return room.first; }); });
}

Result<RackId> RackFiller::addPoweredRack(const PartId& part, std::optional<FloorSlot> slot) {
    const Racks before = m_editor.scenario().racks;
    auto id = m_editor.addRack(part, slot);
    const Parts& parts = m_editor.project().parts;
    if (!id || partOf(parts, part).kind != PartKind::Rack) return id;
    const auto isPdu = [&](const Device& device) { return partOf(parts, device.part).kind == PartKind::Pdu; };
    const QList<const Rack*> ordered = inFloorOrder(before);
    const auto pattern = std::find_if(ordered.rbegin(), ordered.rend(),
                                      [&](const Rack* rack) { return std::ranges::any_of(rack->devices, isPdu); });
    if (const Part& tank = partOf(parts, part); tank.isTank()) {
        const Watts bath{*tank.number(Field::BathCapacity)};
        return addFeeds(*id, std::min(rackBudget(1), bath)).map([&] { return *id; });
    }
    if (pattern == ordered.rend())
        return addFeeds(*id, std::min(rackBudget(0), usualLiquidCooledRack)).map([&] { return *id; });
    for (const Device& device : (*pattern)->devices) {
        if (!isPdu(device)) continue;
        if (const auto added = m_editor.addNear({.part = device.part}, *id); !added) return fail(added.error());
    }
    return id;
}

Result<void> RackFiller::addFeedLikeItsOwn(RackId id) {
    for (const Device& device : m_editor.rack(id).devices) {
        if (partOf(m_editor.project().parts, device.part).isFeed())
            return m_editor.addNear({.part = device.part}, id).map([](DeviceId) {});
    }
    return fail(Text::tr("Rack %1 has no PDU.").arg(m_editor.rack(id).name));
}

Result<int> RackFiller::feed(RackId id) {
    const auto load = [&] { return m_loads.loadOf(m_editor.rack(id)); };
    const int before = load().feeds;
    if (before == 0) return addFeeds(id, load().peak, countParts(m_editor.rack(id))).map([&] { return load().feeds; });
    while (load().isShortOfFeeds()) {
        if (const auto added = addFeedLikeItsOwn(id); !added) return fail(added.error());
    }
    return load().feeds - before;
}

Result<int> RackFiller::feedEverySupply() {
    int count = 0;
    for (const RackId id : m_editor.scenario().racks.keys()) {
        for (; !m_loads.loadOf(m_editor.rack(id)).shortOfSupplies.isEmpty(); ++count) {
            if (const auto added = addFeedLikeItsOwn(id); !added) return fail(added.error());
        }
    }
    return count;
}

std::optional<Device> RackFiller::bestToMove(const Rack& rack) const {
    if (isWithinLimits(rack)) return std::nullopt;
    std::optional<Device> best;
    std::pair<double, double> bestRank;
    for (const Device& device : rack.devices) {
        if (device.tray != Tray::None || partOf(m_editor.project().parts, device.part).servesRack()) continue;
        Rack without = rack;
        without.devices.remove(device.id);
        const RackLoad load = m_loads.loadOf(without);
        double excess = 0;
        for (const RackLimit limit : load.breaches()) excess += load.use(limit).share() - 1;
        // Among equals the newest goes, as the likeliest to be the one too many.
        if (const std::pair rank(excess, -load.peak.value); !best || rank <= bestRank) {
            best = device;
            bestRank = rank;
        }
    }
    return best;
}

Result<void> addMany(PlanEditor& editor, const PartId& id, int count, RackId near) {
    const Result<Part> part = editor.adopt(id);
    if (!part) return fail(part.error());
    if (!part->isPlaceable())
        return fail(Text::tr("%1 is not placed by hand: it comes with a server or with the wiring.").arg(part->name));
    if (part->equipsRack() && !near) return fail(Text::tr("Select the rack that %1 is for.").arg(part->name));
    RackFiller filler(editor, near);
    if (!part->standsOnFloor() && !part->equipsRack()) {
        return editor.newDevice(id).and_then([&](const Device& device) { return filler.add(device, count); });
    }
    for (int index = 0; index < count; ++index) {
        const Result<void> added = part->standsOnFloor() ? filler.addPoweredRack(id).map([](RackId) {})
                                                         : editor.addNear({.part = id}, near).map([](DeviceId) {});
        if (!added) return added;
    }
    return {};
}

Result<void> paste(PlanEditor& editor, const Clip& clip, RackId target, int times) {
    editor.adoptFrom(clip);
    RackFiller filler(editor);
    for (int time = 0; time < times; ++time) {
        for (const Rack& rack : clip.racks) {
            if (const auto added = editor.addCopyOf(rack); !added) return fail(added.error());
        }
        for (const Device& device : clip.devices) {
            const bool stays = partOf(editor.project().parts, device.part).equipsRack();
            const Result<DeviceId> inTarget =
                target ? editor.addNear(device, target) : fail(Text::tr("Select the rack to paste into."));
            if (inTarget) continue;
            if (stays) return fail(inTarget.error());
            if (auto added = filler.add(device); !added) return added;
        }
    }
    return {};
}

} // namespace rr
