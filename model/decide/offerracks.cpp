#include "model/decide/offerracks.h"

#include "model/decide/completion.h"
#include "model/decide/cooling.h"
#include "model/decide/filling.h"
#include "model/facility/feeds.h"
#include "model/plan/placement.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

constexpr int mostQuotedDevices = 50000;
constexpr int feedsOfARack = 2;
constexpr int mostFeedsOfARack = 8;
constexpr int longestQuotedRow = 16;
constexpr char usualQuotedPdu[] = "pdu-415v-32a-3p";

/// A rack's contents before it is built.
struct RackDraft {
    QList<Device> devices{};
    int halfUnits = 0;
    Watts peak{};
    bool holdsNodes = false;

    void add(const Device& device, const Part& part) {
        devices.append(device);
        halfUnits += part.halfUnits();
        peak += Watts{part.number(Field::MaxPower).value_or(0)};
    }
};

/// Lays a quote's equipment out as its vendor would: the rest in as few racks as carry it, and the GPU servers spread
/// evenly over the racks that remain.
class QuoteRacker {
public:
    QuoteRacker(PlanEditor& editor, const QList<Delivery>& equipment)
        : m_editor(editor), m_parts(editor.project().parts), m_assumptions(editor.project(), editor.scenario().id) {
        for (const Delivery& delivery : equipment) {
            const Part& part = partOf(m_parts, delivery.part);
            const Device device{
                .part = part.id, .network = delivery.network, .role = delivery.role.value_or(SwitchRole::Leaf)};
            listFor(part).append(QList<Device>(delivery.count, device));
        }
        // Switches first, so that a fabric's tiers share a rack.
        std::ranges::stable_sort(m_others, {}, [&](const Device& each) {
            return std::pair(partOf(m_parts, each.part).kind != PartKind::Switch, each.network);
        });
    }

    Result<void> run() {
        const Result<Part> cabinet =
            m_editor.adopt(m_cabinets.isEmpty() ? PartId{usualCabinet} : m_cabinets.first().part);
        if (!cabinet) return fail(cabinet.error());
        m_cabinet = *cabinet;
        for (const Device& each : std::as_const(m_cabinets)) {
            if (partOf(m_parts, each.part).halfUnits() < m_cabinet.halfUnits()) m_cabinet = partOf(m_parts, each.part);
        }
        QList<RackDraft> drafts = layOut();
        dealFeeds(drafts);
        return build(drafts);
    }

private:
    QList<Device>& listFor(const Part& part) {
        if (part.kind == PartKind::Rack) return m_cabinets;
        if (part.standsOnFloor()) return m_standing;
        if (part.isFeed()) return m_feeds;
        if (part.kind == PartKind::Cdu || part.kind == PartKind::RearDoor) return m_coolers;
        return part.accelerators() > 0 ? m_nodes : m_others;
    }

    Watts capacityOf(const Device& feed) const {
        return {valueOf(feedCapacity(partOf(m_parts, feed.part), m_assumptions.figure(assume::powerFactor)))};
    }

    Watts budget(bool isLiquid) const {
        const Watts room{m_assumptions.number(assume::siteRackPower)
                             .value_or((isLiquid ? usualLiquidCooledRack : usualAirCooledRack).value)};
        return m_feeds.isEmpty() || isLiquid ? room : std::min(room, capacityOf(m_feeds.first()));
    }

    /// First fit, within the rack's height and, if there is one, a power budget.
    void pack(QList<RackDraft>& drafts, const QList<Device>& devices, std::optional<Watts> most) const {
        qsizetype first = 0;
        PartId last;
        for (const Device& device : devices) {
            const Part& part = partOf(m_parts, device.part);
            const Watts peak{part.number(Field::MaxPower).value_or(0)};
            if (std::exchange(last, part.id) != part.id) first = 0;
            const auto fits = [&](const RackDraft& draft) {
                return draft.devices.isEmpty() || (draft.halfUnits + part.halfUnits() <= m_cabinet.halfUnits() &&
                                                   (!most || draft.peak + peak <= *most));
            };
            while (first < drafts.size() && !fits(drafts[first])) ++first;
            if (first == drafts.size()) drafts.emplace_back();
            drafts[first].add(device, part);
        }
    }

    QList<RackDraft> spreadNodes(qsizetype racks) const {
        QList<RackDraft> drafts(racks, {.holdsNodes = true});
        qsizetype next = 0;
        for (const Device& cooler : m_coolers) {
            if (next < racks) drafts[next++].add(cooler, partOf(m_parts, cooler.part));
        }
        for (qsizetype index = 0; index < m_nodes.size(); ++index)
            drafts[index * racks / m_nodes.size()].add(m_nodes[index], partOf(m_parts, m_nodes[index].part));
        return drafts;
    }

    QList<RackDraft> layOut() const {
        const bool isLiquid =
            !m_nodes.isEmpty() && partOf(m_parts, m_nodes.first().part).number(Field::LiquidShare) > 0.0;
        QList<RackDraft> others;
        pack(others, m_others, budget(false));
        if (m_nodes.isEmpty()) return others;
        // A small cluster shares its racks.
        const auto limited = [&](bool applies) { return applies ? std::optional(budget(isLiquid)) : std::nullopt; };
        QList<RackDraft> tightest;
        pack(tightest, m_nodes, limited(m_cabinets.isEmpty()));
        QList<RackDraft> shared;
        pack(shared, m_coolers + m_nodes + m_others,
             limited(m_cabinets.isEmpty() && m_assumptions.has(assume::siteRackPower)));
        if (m_cabinets.isEmpty() ? shared.size() == 1 && tightest.size() == 1 : m_cabinets.size() <= others.size())
            return shared;
        if (m_cabinets.size() >= shared.size() && m_cabinets.size() < tightest.size() + others.size()) return shared;
        qsizetype racks = std::clamp(m_cabinets.size() - others.size(), tightest.size(), m_nodes.size());
        // Each rack of liquid-cooled nodes has its own coolant unit.
        if (isLiquid && m_coolers.size() >= tightest.size() && m_coolers.size() < racks) racks = m_coolers.size();
        QList<RackDraft> nodes = spreadNodes(racks);
        const auto overflows = [&](const RackDraft& draft) { return draft.halfUnits > m_cabinet.halfUnits(); };
        while (std::ranges::any_of(nodes, overflows) && racks < m_nodes.size()) nodes = spreadNodes(++racks);
        if (m_cabinets.size() == racks + others.size() + 1 && others.size() == 1) {
            // A rack to spare parts the switches from the storage.
            const auto rest = std::ranges::find_if(
                m_others, [&](const Device& each) { return partOf(m_parts, each.part).kind != PartKind::Switch; });
            QList<RackDraft> apart;
            others.clear();
            pack(others, {m_others.begin(), rest}, {});
            pack(apart, {rest, m_others.end()}, {});
            others += apart;
        }
        return nodes + others;
    }

    /// Two to each rack, then pairs to the racks that one side could not carry.
    void dealFeeds(QList<RackDraft>& drafts) const {
        if (m_feeds.isEmpty()) return;
        qsizetype next = 0;
        const Watts capacity = capacityOf(m_feeds.first());
        for (int feeds = 0; feeds < mostFeedsOfARack; feeds += feedsOfARack) {
            for (RackDraft& draft : drafts) {
                if (feeds > 0 && draft.peak <= capacity * (feeds / 2.0)) continue;
                for (int side = 0; side < feedsOfARack && (feeds == 0 || next < m_feeds.size()); ++side) {
                    const Device& feed = m_feeds[std::min(next++, m_feeds.size() - 1)];
                    draft.add(feed, partOf(m_parts, feed.part));
                }
            }
        }
    }

    /// In a rack with GPU servers, the switches go half-way up them, where the shortest cables reach them all.
    QList<Device> stacked(const RackDraft& draft, const Part& cabinet) const {
        const auto isNode = [&](const Device& each) { return partOf(m_parts, each.part).accelerators() > 0; };
        const auto nodes = std::ranges::count_if(draft.devices, isNode);
        QList<std::pair<int, Device>> ranked;
        for (qsizetype seen = 0; const Device& each : draft.devices) {
            const bool isSwitch = partOf(m_parts, each.part).kind == PartKind::Switch;
            ranked.append({isNode(each) ? (2 * seen++ < nodes ? 0 : 2) : isSwitch ? 1 : 3, each});
            if (isSwitch && nodes > 0)
                ranked.last().second.position = naturalPosition(partOf(m_parts, each.part), cabinet, 0);
        }
        std::ranges::stable_sort(ranked, {}, &std::pair<int, Device>::first);
        QList<Device> devices;
        for (const auto& [rank, device] : std::as_const(ranked)) devices.append(device);
        return devices;
    }

    /// Where the quote has no PDUs, a rack gets what a vendor would sell: enough for its load with one to spare, rather
    /// than one for each supply of a server.
    Result<void> feed(RackId rack, Watts load) {
        const Part* usual = m_editor.catalog().find({usualQuotedPdu});
        // A pair that is short gets a third, where the site has one.
        const int carrying = m_assumptions.number(assume::siteRackFeeds) == 2.0 ? 1 : feedsOfARack;
        if (usual &&
            load.value <= carrying * valueOf(feedCapacity(*usual, m_assumptions.figure(assume::powerFactor)))) {
            for (int side = 0; side < feedsOfARack; ++side) {
                if (const Result<DeviceId> added = m_editor.addNear({.part = usual->id}, rack); !added)
                    return fail(added.error());
            }
        }
        return RackFiller(m_editor).feed(rack).map([](int) {});
    }

    Result<void> build(const QList<RackDraft>& drafts) {
        QList<RackId> nodes;
        QList<RackId> others;
        for (qsizetype index = 0; index < drafts.size(); ++index) {
            const RackDraft& draft = drafts[index];
            const PartId cabinet = index < m_cabinets.size() ? m_cabinets[index].part : m_cabinet.id;
            const Result<RackId> rack =
                m_editor.addRack(cabinet, {}, draft.holdsNodes || drafts.size() == 1 ? "A" : "N");
            if (!rack) return fail(rack.error());
            (draft.holdsNodes ? nodes : others).append(*rack);
            for (const Device& device : stacked(draft, partOf(m_editor.project().parts, cabinet))) {
                // A door or PDU that this rack cannot take stays a surplus.
                const Result<DeviceId> added = m_editor.addNear(device, *rack);
                if (!added && !partOf(m_parts, device.part).equipsRack()) return fail(added.error());
            }
            if (!m_feeds.isEmpty()) continue;
            if (const Result<void> fed = feed(*rack, draft.peak); !fed) return fail(fed.error());
        }
        for (const Device& each : std::as_const(m_standing)) {
            const Result<RackId> rack = m_editor.addRack(each.part);
            if (!rack) return fail(rack.error());
            (partOf(m_parts, each.part).isNode() ? nodes : others).append(*rack);
        }
        arrangeRows(nodes, others);
        return {};
    }

    /// The switches stand in the middle, where cables to them are shortest.
    void arrangeRows(const QList<RackId>& nodes, const QList<RackId>& others) {
        const QList<RackId> all = nodes.mid(0, (nodes.size() + 1) / 2) + others + nodes.mid((nodes.size() + 1) / 2);
        const int count = static_cast<int>(all.size());
        const int longest = std::max(longestQuotedRow, static_cast<int>(std::sqrt(6.0 * count)));
        const int rows = std::max(1, (count + longest - 1) / longest);
        const int length = (count + rows - 1) / rows;
        QMap<RackId, FloorSlot> floor;
        for (int index = 0; index < count; ++index) floor.insert(all[index], {index / length, index % length});
        m_editor.arrange(floor);
    }

    PlanEditor& m_editor;
    Parts m_parts;
    Assumptions m_assumptions;
    Part m_cabinet;
    QList<Device> m_cabinets;
    QList<Device> m_standing;
    QList<Device> m_feeds;
    QList<Device> m_coolers;
    QList<Device> m_nodes;
    QList<Device> m_others;
};

/// Gives a network's switches their tiers, adds those that it lacks, and returns the policy that they were sold for.
FabricPolicy settleNetwork(NetworkWiring wiring, const Parts& parts, QList<Delivery>& equipment) {
    std::map<std::optional<SwitchRole>, int> quoted;
    int all = 0;
    PartId model;
    const auto isOwn = [&](const Delivery& each) {
        return partOf(parts, each.part).kind == PartKind::Switch && each.network == wiring.network;
    };
    for (const Delivery& each : std::as_const(equipment)) {
        if (!isOwn(each)) continue;
        quoted[each.role] += each.count;
        all += each.count;
        if (!model || each.role == SwitchRole::Leaf) model = each.part;
    }
    const FabricPolicy usual = wiring.policy;
    if (!model || wiring.network == Network::Management) return usual;
    const bool isStranded = std::ranges::any_of(wiring.endpoints, [](const Endpoint& each) { return !each.group; });

    std::optional<SwitchCounts> design;
    for (const double ratio : {1.0, 2.0, 3.0}) {
        wiring.policy.oversubscription = ratio;
        const Result<SwitchCounts> candidate = designNetwork(wiring, partOf(parts, model));
        if (!candidate) continue;
        const bool leavesSuffice = candidate->leaves <= quoted[SwitchRole::Leaf] + quoted[std::nullopt];
        // Fewer spines than the design's are the vendor's choice, and show as oversubscription.
        if (!leavesSuffice || (quoted[SwitchRole::Spine] == 0 && candidate->total() > all)) continue;
        design = *candidate;
        break;
    }
    if (!design) {
        // A pair of front-end switches is joined directly.
        if (wiring.network == Network::Storage && !isStranded) return usual;
        wiring.policy = usual;
        const Result<SwitchCounts> whole = designNetwork(wiring, partOf(parts, model));
        if (!whole) return usual;
        design = *whole;
        if (all < whole->total()) equipment.append({model, whole->total() - all, wiring.network});
    }

    int leaves = design->spines == 0 ? all : design->leaves - quoted[SwitchRole::Leaf];
    int cores = design->cores;
    QList<Delivery> tiers;
    for (Delivery& each : equipment) {
        if (!isOwn(each) || each.role) continue;
        for (const auto& [role, wanted] : {std::pair(SwitchRole::Leaf, &leaves), {SwitchRole::Core, &cores}}) {
            const int taken = std::clamp(*wanted, 0, each.count);
            tiers.append({each.part, taken, each.network, role});
            *wanted -= taken;
            each.count -= taken;
        }
        each.role = SwitchRole::Spine;
    }
    equipment += tiers;
    return wiring.policy;
}

/// The switches for the networks of which the quote has none, and for management ports that are short.
QList<Delivery> absentSwitches(PlanEditor& editor) {
    const Wiring wiring = wire(editor.project().parts, editor.scenario());
    const auto holds = [&](Network network, auto test) {
        return std::ranges::count_if(wiring.of(network).endpoints, [&](const Endpoint& each) {
            return test(partOf(editor.project().parts, each.part));
        });
    };
    const auto nodes = holds(Network::Management, [](const Part& part) { return part.accelerators() > 0; });
    const bool isOneSystem =
        nodes > 0 &&
        nodes == partOf(editor.project().parts, wiring.of(Network::Management).endpoints.first().part).nodes();
    const std::array isNeeded{
        nodes > 1 && !isOneSystem && !wiring.of(Network::Compute).hasSwitches(),
        !wiring.of(Network::Storage).hasSwitches() &&
            holds(Network::Storage, [](const Part& part) { return part.kind == PartKind::Storage; }) > 0,
        nodes > 1};
    const qint64 lastQuoted = editor.project().lastId;
    for (const Network network : allValues<Network>()) {
        // A network that no switch can join is reported by the wiring.
        if (isNeeded.at(static_cast<size_t>(network))) std::ignore = completeNetwork(editor, network);
    }
    QList<Delivery> added;
    for (const Rack& rack : editor.scenario().racks) {
        for (const Device& device : rack.devices) {
            if (device.id.value > lastQuoted && partOf(editor.project().parts, device.part).kind == PartKind::Switch)
                added.append({device.part, 1, device.network, device.role});
        }
    }
    return added;
}

} // namespace

QList<Delivery> equipmentOf(const QList<LineMatch>& matches, const Parts& parts) {
    QList<Delivery> equipment;
    for (const LineMatch& match : matches) {
        for (const Delivery& delivery : match.deliveries) {
            if (match.kind != ItemKind::Instance && partOf(parts, delivery.part).isPlaceable())
                equipment.append(delivery);
        }
    }
    return equipment;
}

Result<Project> withEquipmentRacked(Project project, ScenarioId scenario, const QList<Delivery>& equipment,
                                    const Catalog& catalog) {
    qint64 devices = 0;
    for (const Delivery& delivery : equipment)
        devices += qint64{delivery.count} * partOf(project.parts, delivery.part).nodes();
    if (devices > mostQuotedDevices)
        return fail(Text::tr("A quote of more than %1 devices is not racked.").arg(mostQuotedDevices));
    project.scenarios[scenario].racks.clear();
    project.scenarios[scenario].policies = Scenario().policies;

    // A first layout shows what the networks lack; the second has room for it.
    PlanEditor trial(project, scenario, catalog);
    if (const Result<void> laid = QuoteRacker(trial, equipment).run(); !laid) return fail(laid.error());
    const Wiring wiring = wire(trial.project().parts, trial.scenario());
    QList<Delivery> whole = equipment;
    for (const NetworkWiring& network : wiring.networks)
        project.scenarios[scenario].policy(network.network) = settleNetwork(network, project.parts, whole);
    whole += absentSwitches(trial);
    project.parts = trial.project().parts;

    return edit(project, scenario, catalog,
                [&](PlanEditor& editor) {
                    return QuoteRacker(editor, whole).run().and_then([&] { return addCoolantUnits(editor); });
                })
        .map([](const Edited& edited) { return edited.project; });
}

} // namespace rr
