#include "model/fabric/trunks.h"

#include "model/fabric/leaves.h"

#include <numeric>

namespace rr {

namespace {

/// Lower switches of one plane that share their upper ones, in the order in which they are cabled.
using Batch = std::vector<int>;

int uplinksOf(const Batch& batch, const QList<WiredSwitch>& tier) {
    int links = 0;
    for (const int index : batch) links += totalLinks(tier[index].up);
    return links;
}

/// Takes ports from the first switches of a plane that have any free, and gives each port's switch, going round them.
std::vector<int> takePorts(std::vector<int>& free, int plane, int planes, int wanted) {
    std::vector<std::pair<int, int>> shares;
    int taken = 0;
    for (int index = plane; index < std::ssize(free) && taken < wanted; index += planes) {
        const int share = std::min(free[index], wanted - taken);
        if (share > 0) shares.emplace_back(index, share);
        free[index] -= share;
        taken += share;
    }
    std::vector<int> ports;
    ports.reserve(taken);
    for (int round = 0; std::ssize(ports) < taken; ++round) {
        for (const auto& [index, share] : shares) {
            if (round < share) ports.push_back(index);
        }
    }
    return ports;
}

std::vector<Trunk> trunksBetween(const QList<WiredSwitch>& lower, const QList<WiredSwitch>& upper, int planes,
                                 const std::vector<Batch>& batches) {
    std::vector<int> free;
    free.reserve(upper.size());
    for (const WiredSwitch& each : upper) free.push_back(totalLinks(each.down));
    std::vector<Trunk> trunks;
    trunks.reserve(std::accumulate(free.begin(), free.end(), size_t{0}));
    std::vector<qsizetype> latest(upper.size(), -1);
    for (const Batch& batch : batches) {
        if (batch.empty()) continue;
        const std::vector<int> ports = takePorts(free, batch.front() % planes, planes, uplinksOf(batch, lower));
        auto port = ports.begin();
        for (const int index : batch) {
            for (int link = totalLinks(lower[index].up); link > 0 && port != ports.end(); --link, ++port) {
                qsizetype& at = latest[*port];
                if (at < 0 || trunks[at].lower != index) {
                    at = std::ssize(trunks);
                    trunks.push_back({index, *port, 0});
                }
                ++trunks[at].links;
            }
        }
    }
    return trunks;
}

/// With two tiers a whole plane is one batch; with three, each rail of each pod is.
std::vector<Batch> leafBatches(const NetworkWiring& network) {
    const int rails = network.leavesPerGroup;
    const int leavesPerPod = rails * network.groupsPerPod();
    std::vector<Batch> batches;
    for (int plane = 0; plane < network.planes; ++plane) {
        batches.emplace_back();
        for (int rail = plane; rail < rails; rail += network.planes) {
            for (int first = rail; first < network.leaves.size(); first += leavesPerPod) {
                Batch pod;
                for (int leaf = first; leaf < std::min<qsizetype>(first + leavesPerPod, network.leaves.size());
                     leaf += rails)
                    pod.push_back(leaf);
                // A last pod too small for two spines shares those of the pod before, so that no one spine cuts it off.
                const bool joinsLast = first > rail && uplinksOf(pod, network.leaves) < network.spineRadix;
                if (!network.cores.isEmpty() && !joinsLast) batches.emplace_back();
                batches.back().insert(batches.back().end(), pod.begin(), pod.end());
            }
        }
    }
    return batches;
}

void cutTrunks(const std::vector<Trunk>& trunks, QList<WiredSwitch>& lower, QList<WiredSwitch>& upper, DeviceId device,
               BitsPerSecond rate) {
    const auto drop = [&](LinkCounts& links, int count) {
        links[rate] -= count;
        if (links[rate] <= 0) links.erase(rate);
    };
    for (const Trunk& trunk : trunks) {
        if (lower[trunk.lower].device != device && upper[trunk.upper].device != device) continue;
        drop(lower[trunk.lower].up, trunk.links);
        drop(upper[trunk.upper].down, trunk.links);
    }
}

} // namespace

std::vector<Trunk> leafTrunks(const NetworkWiring& network) {
    if (network.leaves.isEmpty()) return {};
    return trunksBetween(network.leaves, network.spines, network.planes, leafBatches(network));
}

std::vector<Trunk> spineTrunks(const NetworkWiring& network) {
    std::vector<Batch> planes(network.planes);
    for (int spine = 0; spine < network.spines.size(); ++spine) planes[spine % network.planes].push_back(spine);
    return trunksBetween(network.spines, network.cores, network.planes, planes);
}

void failSwitch(NetworkWiring& network, DeviceId device) {
    const std::vector<Trunk> below = leafTrunks(network);
    const std::vector<Trunk> above = spineTrunks(network);
    cutTrunks(below, network.leaves, network.spines, device, network.trunkRate);
    cutTrunks(above, network.spines, network.cores, device, network.trunkRate);

    const auto leaf = std::ranges::find(network.leaves, device, &WiredSwitch::device);
    if (leaf == network.leaves.end()) return;
    leaf->down.clear();
    const int index = static_cast<int>(leaf - network.leaves.begin());
    const int group = index / network.leavesPerGroup;
    const int rail = index % network.leavesPerGroup;
    for (Endpoint& endpoint : network.endpoints) {
        if (endpoint.group != group) continue;
        endpoint.links -= linksToLeaf(endpoint.links, network.leavesPerGroup, rail);
        if (endpoint.links == 0) endpoint.group.reset();
    }
}

} // namespace rr
