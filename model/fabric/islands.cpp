#include "model/fabric/islands.h"

#include <numeric>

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

/// Stable, and in place: endpoints are large, and a site has thousands that are nearly in order.
void sortByGroup(QList<Endpoint>& nodes, int groups) {
    std::vector<qsizetype> next(groups + 1);
    for (const Endpoint& node : std::as_const(nodes)) ++next[node.group.value_or(0) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<qsizetype> places;
    places.reserve(nodes.size());
    for (const Endpoint& node : std::as_const(nodes)) places.push_back(next[node.group.value_or(0)]++);
    for (qsizetype index = 0; index < nodes.size(); ++index) {
        while (places[index] != index) {
            nodes.swapItemsAt(index, places[index]);
            std::swap(places[index], places[places[index]]);
        }
    }
}

} // namespace

WiredNodes largestWiredPart(const Parts& parts, const Scenario& scenario, const NetworkWiring& compute, PoolId pool) {
    QList<Endpoint> all = nodesOfPool(scenario, compute.endpoints, pool);
    WiredNodes wired;
    if (all.isEmpty()) return wired;

    // Groups that reach the spines form one island, the first; any other group is an island of its own.
    std::vector<int> islandOf(compute.groups);
    for (int group = 0; group < compute.groups; ++group) islandOf[group] = compute.reachesSpines(group) ? 0 : group + 1;
    std::vector<int> sizes(compute.groups + 1);
    for (const Endpoint& node : std::as_const(all)) {
        if (node.group) ++sizes[islandOf[*node.group]];
    }
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    const int perEnclosure = partOf(parts, all.first().part).nodes();
    const bool usesFabric = sizes[largest] > perEnclosure;
    const auto works = [&](const Endpoint& node) {
        return usesFabric ? node.group && islandOf[*node.group] == largest : &node - all.data() < perEnclosure;
    };
    for (const Endpoint& node : std::as_const(all)) {
        if (!works(node)) wired.cutOff.append(node.device);
    }
    if (wired.cutOff.isEmpty()) {
        wired.nodes = std::move(all);
    } else {
        std::ranges::copy_if(all, std::back_inserter(wired.nodes), works);
    }
    if (!usesFabric) return wired;
    sortByGroup(wired.nodes, compute.groups);
    wired.nodeRate = std::ranges::min_element(std::as_const(wired.nodes), {}, &Endpoint::rate)->rate();
    return wired;
}

} // namespace rr
