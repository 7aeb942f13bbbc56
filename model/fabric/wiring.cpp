#include "model/fabric/wiring.h"

#include "model/fabric/leaves.h"

#include <numeric>

namespace rr {

namespace {

// Every powered device has a baseboard controller with one such port.
constexpr BitsPerSecond managementLink{1 * giga};

/// Deals links out one a switch at a time until either side runs out of ports.
QList<int> dealLinks(const QList<int>& ports, qint64 links) {
    QList<int> dealt(ports.size(), 0);
    while (links > 0) {
        const auto open =
            std::inner_product(ports.begin(), ports.end(), dealt.cbegin(), qint64{0}, std::plus(), std::not_equal_to());
        if (open == 0) break;
        // So many rounds go to every switch that has ports for them, and can be dealt at once.
        const qint64 rounds = std::max<qint64>(1, links / open);
        for (int index = 0; index < ports.size() && links > 0; ++index) {
            const auto more = static_cast<int>(std::min<qint64>(rounds, ports[index] - dealt[index]));
            dealt[index] += more;
            links -= more;
        }
    }
    return dealt;
}

/// Joins the switches of each plane. `upPorts` and `downPorts` give the links that a switch offers.
template <class Up, class Down>
void connectTiers(const NetworkWiring& network, QList<WiredSwitch>& lower, Up upPorts, QList<WiredSwitch>& upper,
                  Down downPorts) {
    for (int plane = 0; plane < network.planes; ++plane) {
        const auto offered = [&](const QList<WiredSwitch>& tier, auto count) {
            QList<int> ports;
            for (int index = plane; index < tier.size(); index += network.planes) ports.append(count(tier[index]));
            return ports;
        };
        const QList<int> up = offered(lower, upPorts);
        const QList<int> down = offered(upper, downPorts);
        const auto sum = [](const QList<int>& ports) { return std::accumulate(ports.begin(), ports.end(), qint64{0}); };
        const auto deal = [&, links = std::min(sum(up), sum(down))](QList<WiredSwitch>& tier, const QList<int>& ports,
                                                                    LinkCounts WiredSwitch::* side) {
            for (int index = plane; const int dealt : dealLinks(ports, links)) {
                if (dealt > 0) (tier[index].*side)[network.trunkRate] = dealt;
                index += network.planes;
            }
        };
        deal(lower, up, &WiredSwitch::up);
        deal(upper, down, &WiredSwitch::down);
    }
}

/// Sets aside whatever speaks another protocol than the network.
void agreeOnProtocol(NetworkWiring& network) {
    network.protocol =
        network.policy.protocol == Protocol::Either ? network.leaves.first().ports.protocol : network.policy.protocol;
    for (QList<WiredSwitch>* tier : {&network.leaves, &network.spines, &network.cores}) {
        tier->removeIf([&](const WiredSwitch& each) {
            if (!speaks(each.ports.protocol, network.protocol)) network.mismatched.append(each.device);
            return !speaks(each.ports.protocol, network.protocol);
        });
    }
    for (const Endpoint& endpoint : std::as_const(network.endpoints)) {
        if (!speaks(endpoint.protocol, network.protocol)) network.mismatched.append(endpoint.device);
    }
}

/// Without spines only one group can work together, so a node spreads its links whatever the policy, as over a
/// redundant pair of switches. On a tie, more rails win.
Attachment bestAttachment(const NetworkWiring& network, bool joined) {
    const auto worth = [&](const Attachment& each) { return std::pair(joined ? 0 : each.largestGroup, each.wired); };
    const QList<int> free = lanesForEndpoints(network, joined);
    const int rails = railsOf(network, network.policy.railOptimised || !joined);
    std::optional<Attachment> best;
    for (int size = std::min<int>(rails, network.leaves.size()); size >= 1; --size) {
        if (rails % size != 0 || size % network.planes != 0) continue;
        Attachment candidate = joined ? attachEvenly(network, free, size) : attach(network, free, size);
        if (!best || worth(candidate) > worth(*best)) best = std::move(candidate);
        if (joined && best->wired == network.endpoints.size()) break;
    }
    return *best;
}

void wireEndpoints(NetworkWiring& network) {
    if (network.spines.isEmpty() || network.leaves.size() == network.planes ||
        network.endpoints.size() <= lanesOf(network.leaves.first().ports)) {
        const Attachment alone = bestAttachment(network, false);
        // Spines have nothing to join where one leaf of each plane takes all that can be wired.
        if (network.spines.isEmpty() || alone.groups * alone.leavesPerGroup <= network.planes)
            return connectEndpoints(network, alone);
    }
    connectEndpoints(network, bestAttachment(network, true));
}

void wireSwitches(NetworkWiring& network) {
    const auto all = [&](const WiredSwitch& each) { return linksAt(each.ports, network.trunkRate); };
    if (!network.spines.isEmpty()) network.spineRadix = all(network.spines.first());
    const auto leafUplinks = [&](const WiredSwitch& leaf) {
        return leaf.down.empty() || network.groups * network.leavesPerGroup == network.planes
                   ? 0
                   : uplinksOf(leaf.ports, network.trunkRate, network.policy);
    };
    const auto spineDownlinks = [&](const WiredSwitch& spine) {
        return all(spine) / (network.cores.isEmpty() ? 1 : 2);
    };
    connectTiers(network, network.leaves, leafUplinks, network.spines, spineDownlinks);
    connectTiers(
        network, network.spines, [](const WiredSwitch& spine) { return totalLinks(spine.down); }, network.cores, all);
}

/// What wiring reads of a part, looked up once for all its devices.
struct WiredPart {
    const Part& part;
    int halfUnits = part.halfUnits();
    int nodes = part.nodes();
};

void collectDevice(Wiring& wiring, const Rack& rack, const Device& device, const WiredPart& known) {
    const Part& part = known.part;
    const int height = device.tray == Tray::None ? known.halfUnits : halfUnitsOf(device, part);
    const Spot spot{rack.slot, device.position ? device.position->bottom + height / 2 : 0};
    const auto join = [&](Network id, int adapters, BitsPerSecond rate, Protocol protocol) {
        NetworkWiring& network = wiring.networks.at(static_cast<size_t>(id));
        const int planes = network.policy.planes;
        network.endpoints.append(
            {device.id, rack.id, part.id, adapters * planes, rate / planes, protocol, {}, {}, spot});
    };
    if (part.kind == PartKind::Switch) {
        NetworkWiring& network = wiring.networks.at(static_cast<size_t>(device.network));
        QList<WiredSwitch>& tier = device.role == SwitchRole::Leaf    ? network.leaves
                                   : device.role == SwitchRole::Spine ? network.spines
                                                                      : network.cores;
        tier.append({device.id, rack.id, device.name, *part.portsOn(std::nullopt), part.id, spot});
        return;
    }
    if ((!part.isNode() && part.kind != PartKind::Storage) || device.tray == Tray::Switch || device.tray == Tray::Power)
        return;
    for (const PortGroup& group : part.ports) {
        // A fabric manager's appliance runs no workload, and its links are not modelled.
        if (group.network && (group.network != Network::Compute || device.pool))
            join(*group.network, divideUp(group.count, known.nodes), group.rate, group.protocol);
    }
    if (!part.portsOn(Network::Management)) join(Network::Management, 1, managementLink, Protocol::Ethernet);
}

} // namespace

BitsPerSecond totalRate(const LinkCounts& links) {
    BitsPerSecond sum;
    for (const auto& [rate, count] : links) sum += rate * count;
    return sum;
}

int totalLinks(const LinkCounts& links) {
    int sum = 0;
    for (const auto& [rate, count] : links) sum += count;
    return sum;
}

const WiredSwitch& NetworkWiring::tightestLeaf(int group) const {
    const auto first = leaves.begin() + static_cast<qsizetype>(group) * leavesPerGroup;
    return *std::ranges::min_element(first, first + leavesPerGroup, {}, [](const WiredSwitch& leaf) {
        return leaf.down.empty() ? std::numeric_limits<double>::infinity() : totalRate(leaf.up) / totalRate(leaf.down);
    });
}

BitsPerSecond NetworkWiring::uplinksOf(int group) const {
    const auto first = leaves.begin() + static_cast<qsizetype>(group) * leavesPerGroup;
    const auto inUse =
        std::count_if(first, first + leavesPerGroup, [](const WiredSwitch& leaf) { return !leaf.down.empty(); });
    return totalRate(tightestLeaf(group).up) * static_cast<double>(inUse);
}

int NetworkWiring::groupsPerPod() const {
    return std::max(1, cores.isEmpty() ? groups : spineRadix / 2);
}

bool NetworkWiring::reachesSpines(int group) const {
    return !tightestLeaf(group).up.empty();
}

double NetworkWiring::coreOversubscription() const {
    BitsPerSecond below;
    BitsPerSecond above;
    for (const WiredSwitch& spine : spines) {
        below += totalRate(spine.down);
        above += totalRate(spine.up);
    }
    return above.value > 0 ? below / above : 1;
}

void wireNetwork(NetworkWiring& network) {
    if (network.leaves.isEmpty()) return;
    agreeOnProtocol(network);
    if (network.leaves.isEmpty()) return;
    network.planes = network.leaves.size() < network.policy.planes ? 1 : network.policy.planes;
    network.trunkRate = trunkRateOf(network, network.leaves.first().ports);
    for (const QList<WiredSwitch>* tier : {&network.leaves, &network.spines, &network.cores}) {
        for (const WiredSwitch& each : *tier) network.trunkRate = std::min(network.trunkRate, each.ports.rate);
    }
    wireEndpoints(network);
    wireSwitches(network);
}

Wiring wire(const Parts& parts, const Scenario& scenario) {
    Wiring wiring;
    for (const Network id : allValues<Network>())
        wiring.networks.at(static_cast<size_t>(id)) = {.network = id, .policy = scenario.policy(id)};
    struct Placed {
        DeviceId id;
        const Rack* rack;
        const Device* device;
        size_t part;
    };
    std::vector<WiredPart> met;
    std::vector<Placed> placed;
    for (const Rack& rack : scenario.racks) {
        for (const Device& device : rack.devices) {
            // A plan has few parts, which a short list finds faster than a map.
            const size_t part =
                std::ranges::find_if(met, [&](const WiredPart& each) { return each.part.id == device.part; }) -
                met.begin();
            if (part == met.size()) met.push_back({partOf(parts, device.part)});
            if (!met[part].part.equipsRack()) placed.push_back({device.id, &rack, &device, part});
        }
    }
    // In the order in which they were placed, so that it is the newest device that finds no port. Few are ever out of
    // order, which suits a merge sort.
    std::ranges::stable_sort(placed, {}, &Placed::id);
    // Growing a list of tens of thousands would copy it again and again.
    for (NetworkWiring& network : wiring.networks) network.endpoints.reserve(std::ssize(placed));
    for (const Placed& each : placed) collectDevice(wiring, *each.rack, *each.device, met[each.part]);
    for (NetworkWiring& network : wiring.networks) wireNetwork(network);
    return wiring;
}

} // namespace rr
