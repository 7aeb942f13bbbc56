#include "model/fabric/bundles.h"

namespace rr {

void LinkUse::add(const LinkUse& other, double factor) {
    // Jobs have nodes of their own, but share uplinks.
    for (const auto& [group, busy] : other.endpoints.asKeyValueRange())
        endpoints[group] = std::max(endpoints[group], busy * factor);
    for (const auto& [group, busy] : other.uplinks.asKeyValueRange()) uplinks[group] += busy * factor;
    for (const auto& [part, busy] : other.units.asKeyValueRange()) units[part] += busy * factor;
    cores += other.cores * factor;
    limitingUplinks += other.limitingUplinks;
    coresLimit = coresLimit || other.coresLimit;
}

Bundles::Bundles(const NetworkWiring& network, double share)
    : m_network(network), m_groups(network.groups), m_groupsPerPod(network.groupsPerPod()) {
    m_capacities.resize(m_groups == 0 ? 0 : fromCores(podOf(m_groups - 1)) + 1);
    const double coreRatio = network.coreOversubscription();
    for (int group = 0; group < m_groups; ++group) {
        const double rate = inBytes(network.uplinksOf(group)).value * share;
        m_capacities[up(group)] = m_capacities[down(group)] = rate;
        m_capacities[fromCores(podOf(group))] = m_capacities[toCores(podOf(group))] += rate / coreRatio;
    }
}

void Bundles::addPath(std::vector<Crossing>& crossings, int flow, int from, int to, double share) const {
    if (from == to) return;
    const auto cross = [&](int link) { crossings.push_back({link, flow, share}); };
    cross(up(from));
    cross(down(to));
    if (podOf(from) == podOf(to)) return;
    cross(toCores(podOf(from)));
    cross(fromCores(podOf(to)));
}

Name Bundles::nameOf(int row) const {
    if (isAtCores(row)) return {"leaf-spine", Text::tr("Links to the cores")};
    return {"leaf-spine", Text::tr("Uplinks of %1").arg(m_network.tightestLeaf(row / 2).name)};
}

void Bundles::note(LinkUse& use, int row, double seconds, bool limits) const {
    double& busy = isAtCores(row) ? use.cores : use.uplinks[row / 2];
    busy = std::max(busy, seconds);
    if (limits && isAtCores(row)) use.coresLimit = true;
    if (limits && !isAtCores(row)) use.limitingUplinks.insert(row / 2);
}

} // namespace rr
