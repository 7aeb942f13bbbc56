#include "model/fabric/leaves.h"

namespace rr {

namespace {

// Links between switches run at the nodes' rate or at this one, the fastest that one multimode fibre carries.
constexpr BitsPerSecond fastestMultimodeLink{400 * giga};

} // namespace

int lanesFor(const PortGroup& ports, BitsPerSecond rate) {
    if (ports.breakout == 1 || rate >= ports.rate) return ports.breakout;
    return std::clamp(static_cast<int>(std::ceil(rate / ports.rate * ports.breakout)), 1, ports.breakout);
}

int linksPerCage(const PortGroup& ports, BitsPerSecond rate) {
    return ports.portsPerCage * ports.breakout / lanesFor(ports, rate);
}

int linksAt(const PortGroup& ports, BitsPerSecond rate) {
    return lanesOf(ports) / lanesFor(ports, rate);
}

BitsPerSecond trunkRateOf(const NetworkWiring& network, const PortGroup& ports) {
    if (network.trunkRate.value > 0) return std::min(network.trunkRate, ports.rate);
    BitsPerSecond rate = fastestMultimodeLink;
    for (const Endpoint& endpoint : network.endpoints) rate = std::max(rate, endpoint.adapterRate);
    return std::min(rate, ports.rate);
}

int uplinksOf(const PortGroup& ports, BitsPerSecond trunk, const FabricPolicy& policy) {
    const int inCage = linksPerCage(ports, trunk);
    return inCage * static_cast<int>(std::ceil(linksAt(ports, trunk) / (policy.oversubscription + 1) / inCage - 1e-9));
}

int railsOf(const NetworkWiring& network, bool railOptimised) {
    int rails = network.planes;
    if (railOptimised) {
        for (const Endpoint& endpoint : network.endpoints) rails = std::max(rails, endpoint.links);
    }
    return rails;
}

QList<int> lanesForEndpoints(const NetworkWiring& network, bool keepUplinks) {
    QList<int> lanes;
    for (const WiredSwitch& leaf : network.leaves) {
        const int kept = keepUplinks ? uplinksOf(leaf.ports, network.trunkRate, network.policy) : 0;
        lanes.append(lanesOf(leaf.ports) - kept * lanesFor(leaf.ports, network.trunkRate));
    }
    return lanes;
}

Attachment attach(const NetworkWiring& network, QList<int> free, int leavesPerGroup, int mostInGroup) {
    Attachment result{leavesPerGroup};
    const int groups = static_cast<int>(free.size()) / leavesPerGroup;
    QList<int> members(groups, 0);
    // A cage holds links of one rate, so a leaf starts a new cage when the rate changes.
    QList<BitsPerSecond> latestRate(free.size());
    result.groupOf.reserve(network.endpoints.size());
    int current = 0;
    for (auto next = network.endpoints.begin(); next != network.endpoints.end();) {
        const Endpoint& endpoint = *next;
        const auto lanesOn = [&](int leaf, int rail) {
            return linksToLeaf(endpoint.links, leavesPerGroup, rail) *
                   lanesFor(network.leaves[leaf].ports, endpoint.adapterRate);
        };
        const auto usable = [&](int leaf, int rail) {
            const PortGroup& ports = network.leaves[leaf].ports;
            const bool goesOn =
                rail >= endpoint.links || latestRate[leaf] == std::min(endpoint.adapterRate, ports.rate);
            return free[leaf] - (goesOn ? 0 : free[leaf] % (ports.portsPerCage * ports.breakout));
        };
        const auto roomIn = [&](int group) {
            int room = mostInGroup - members[group];
            for (int rail = 0, leaf = group * leavesPerGroup; rail < leavesPerGroup && room > 0; ++rail, ++leaf) {
                if (usable(leaf, rail) < lanesOn(leaf, rail)) return 0;
                if (rail < endpoint.links) room = std::min(room, usable(leaf, rail) / lanesOn(leaf, rail));
            }
            return room;
        };
        int group = speaks(endpoint.protocol, network.protocol) ? current : groups;
        int room = 0;
        while (group < groups && (room = roomIn(group)) == 0) ++group;

        // Like endpoints that follow share this one's fate, as far as the group has room.
        int count = 0;
        for (; next != network.endpoints.end() && (room == 0 || count < room) && next->links == endpoint.links &&
               next->adapterRate == endpoint.adapterRate && next->protocol == endpoint.protocol;
             ++next)
            ++count;
        result.groupOf.insert(result.groupOf.size(), count, room > 0 ? std::optional(group) : std::nullopt);
        if (room == 0) continue;
        for (int rail = 0; rail < std::min(leavesPerGroup, endpoint.links); ++rail) {
            const int leaf = group * leavesPerGroup + rail;
            free[leaf] = usable(leaf, rail) - count * lanesOn(leaf, rail);
            latestRate[leaf] = std::min(endpoint.adapterRate, network.leaves[leaf].ports.rate);
        }
        current = group;
        result.wired += count;
        result.groups = group + 1;
        result.largestGroup = std::max(result.largestGroup, members[group] += count);
    }
    return result;
}

Attachment attachEvenly(const NetworkWiring& network, const QList<int>& free, int leavesPerGroup) {
    Attachment packed = attach(network, free, leavesPerGroup);
    if (packed.groups < 2 || packed.largestGroup <= divideUp(packed.wired, packed.groups)) return packed;
    Attachment even = attach(network, free, leavesPerGroup, divideUp(packed.wired, packed.groups));
    return even.wired == packed.wired && even.groups == packed.groups ? even : packed;
}

void connectEndpoints(NetworkWiring& network, const Attachment& attachment) {
    const int leavesPerGroup = attachment.leavesPerGroup;
    network.leavesPerGroup = leavesPerGroup;
    network.groups = attachment.groups;
    for (int index = 0; Endpoint & endpoint : network.endpoints) {
        endpoint.group = attachment.groupOf[index++];
        if (!endpoint.group) continue;
        WiredSwitch* const leaves = &network.leaves[static_cast<qsizetype>(*endpoint.group) * leavesPerGroup];
        endpoint.linkRate = endpoint.adapterRate;
        for (int leaf = 0; leaf < leavesPerGroup; ++leaf)
            endpoint.linkRate = std::min(endpoint.linkRate, leaves[leaf].ports.rate);
        for (int leaf = 0; leaf < std::min(leavesPerGroup, endpoint.links); ++leaf) {
            leaves[leaf].down[endpoint.linkRate] += linksToLeaf(endpoint.links, leavesPerGroup, leaf);
        }
    }
}

} // namespace rr
