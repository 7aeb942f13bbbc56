#include "model/fabric/islands.h"

namespace rr {

namespace {

/// The pool's nodes, rack by rack. One that is not on the fabric has no links.
QList<Endpoint> nodesOfPool(const Scenario& scenario, const QList<Endpoint>& endpoints, PoolId pool) {
    QList<Endpoint> nodes;
    nodes.reserve(endpoints.size());
    // Endpoints are in the order of their ids, which racks mostly keep too.
    auto next = endpoints.begin();
    for (const Rack& rack : scenario.racks) {
        for (const Device& device : rack.devices) {
            if (device.pool != pool) continue;
            if (next == endpoints.end() || next->device != device.id)
                next = std::ranges::lower_bound(endpoints, device.id, {}, &Endpoint::device);
            const Endpoint* own = nullptr;
            for (; next != endpoints.end() && next->device == device.id; ++next) own = &*next;
            nodes.append(own ? *own : Endpoint{device.id, rack.id, device.part});
        }
    }
    return nodes;
}

} // namespace

WiredNodes largestWiredPart(const Parts& parts, const Scenario& scenario, const NetworkWiring& compute, PoolId pool) {
    const QList<Endpoint> all = nodesOfPool(scenario, compute.endpoints, pool);
    WiredNodes wired;
    if (all.isEmpty()) return wired;

    // Groups that reach the spines form one island, the first; any other group is an island of its own.
    std::vector<int> islandOf(compute.groups);
    for (int group = 0; group < compute.groups; ++group) islandOf[group] = compute.reachesSpines(group) ? 0 : group + 1;
    std::vector<int> sizes(compute.groups + 1);
    for (const Endpoint& node : all) {
        if (node.group) ++sizes[islandOf[*node.group]];
    }
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    const int perEnclosure = partOf(parts, all.first().part).nodes();
    const bool usesFabric = sizes[largest] > perEnclosure;
    const auto works = [&](const Endpoint& node) {
        return usesFabric ? node.group && islandOf[*node.group] == largest : &node - all.data() < perEnclosure;
    };
    for (const Endpoint& node : all) {
        if (!works(node)) wired.cutOff.append(node.device);
    }
    if (wired.cutOff.isEmpty()) {
        wired.nodes = all;
    } else {
        std::ranges::copy_if(all, std::back_inserter(wired.nodes), works);
    }
    if (!usesFabric) return wired;
    if (!std::ranges::is_sorted(std::as_const(wired.nodes), {}, &Endpoint::group))
        std::ranges::stable_sort(wired.nodes, {}, &Endpoint::group);
    wired.nodeRate = std::ranges::min_element(std::as_const(wired.nodes), {}, &Endpoint::rate)->rate();
    return wired;
}

} // namespace rr
