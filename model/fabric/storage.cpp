#include "model/fabric/storage.h"

#include <limits>

namespace rr {

namespace {

struct StorageClients {
    int nodes = 0;
    double slowest = std::numeric_limits<double>::infinity();
};

/// The share of the data that lies under each leaf group. Stripes follow the units' speed.
std::map<int, double> stripesOf(const Parts& parts, const PartCounts& units, const NetworkWiring& storage,
                                LinkUse& use) {
    std::map<int, double> stripes;
    double sum = 0;
    for (const Endpoint& unit : storage.endpoints) {
        if (!unit.group || !units.contains(unit.part)) continue;
        const double links = inBytes(unit.rate()).value;
        const double rate = std::min(links, partOf(parts, unit.part).number(Field::ReadRate).value_or(links));
        stripes[*unit.group] += rate;
        sum += rate;
        use.units[unit.part] = rate / links;
    }
    for (auto& [group, share] : stripes) share /= sum;
    for (double& seconds : use.units) seconds /= sum;
    return stripes;
}

} // namespace

template <> const QList<Name>& namesOf<StorageLimit>() {
    static const QList<Name> names{{"appliance", Text::tr("The storage units")},
                                   {"network", Text::tr("The storage network")},
                                   {"adapter", Text::tr("The nodes’ adapters")}};
    return names;
}

StorageTiers storageTiersOf(const Parts& parts, const PartCounts& placed) {
    StorageTiers tiers;
    for (const auto& [id, count] : placed.asKeyValueRange()) {
        const Part& part = partOf(parts, id);
        if (part.kind == PartKind::Storage)
            (part.word(Field::Tier) == u"cold" ? tiers.cold : tiers.working).insert(id, count);
    }
    if (tiers.working.isEmpty()) std::swap(tiers.working, tiers.cold);
    return tiers;
}

Figure rateOfUnits(const Parts& parts, const PartCounts& units, const NetworkWiring& storage, Field rate,
                   const Text& label) {
    QMap<PartId, std::pair<int, BitsPerSecond>> wired;
    for (const Endpoint& unit : storage.endpoints) {
        if (!unit.group || !units.contains(unit.part)) continue;
        ++wired[unit.part].first;
        wired[unit.part].second += unit.rate();
    }
    std::vector<Figure> terms;
    for (const auto& [id, placed] : units.asKeyValueRange()) {
        const Part& part = partOf(parts, id);
        // A unit whose ports are unknown cannot be wired; it is taken to be reachable, and a finding says so.
        const bool hasPorts = part.portsOn(Network::Storage) != nullptr;
        if (hasPorts && !wired.contains(id)) continue;
        Figure delivered = Figure::counted(Text::tr("Units"), hasPorts ? wired[id].first : placed) * part.figure(rate);
        if (hasPorts)
            delivered = minOf(delivered, Figure::counted(Text::tr("Their links"), inBytes(wired[id].second).value,
                                                         Measure::BytesPerSecond));
        terms.push_back(delivered.named(Text::plain(part.name), Measure::BytesPerSecond));
    }
    return total(terms, label, Measure::BytesPerSecond);
}

std::optional<StoragePath> storagePathFor(const Parts& parts, const PartCounts& units, const NetworkWiring& storage,
                                          const QList<Endpoint>& nodes) {
    std::vector<DeviceId> inJob;
    inJob.reserve(nodes.size());
    for (const Endpoint& node : nodes) inJob.push_back(node.device);
    if (!std::ranges::is_sorted(inJob)) std::ranges::sort(inJob);
    auto member = inJob.begin();
    std::map<int, StorageClients> clients;
    int readers = 0;
    double slowest = std::numeric_limits<double>::infinity();
    for (const Endpoint& node : storage.endpoints) {
        // Endpoints too are in the order of their ids.
        while (member != inJob.end() && *member < node.device) ++member;
        if (!node.group || member == inJob.end() || *member != node.device) continue;
        StorageClients& group = clients.try_emplace(clients.end(), *node.group)->second;
        ++group.nodes;
        ++readers;
        group.slowest = std::min(group.slowest, inBytes(node.rate()).value);
        slowest = std::min(slowest, group.slowest);
    }
    const Text& unitsLabel = nameOf(StorageLimit::Units).label;
    const Figure delivered = rateOfUnits(parts, units, storage, Field::ReadRate, unitsLabel);
    if (readers == 0 || delivered->operation == Operation::Leaf) return std::nullopt;

    // One flow stands for all of a group's nodes, at the rate of one. Writing takes the same bundles the other way.
    const Bundles bundles(storage, 1);
    StoragePath path;
    const std::map<int, double> stripes = stripesOf(parts, units, storage, path.use);
    std::vector<Crossing> crossings;
    crossings.reserve(4 * clients.size() * stripes.size());
    int flows = 0;
    for (const auto& [group, members] : clients) {
        for (const auto& [holder, share] : stripes)
            bundles.addPath(crossings, flows, holder, group, share * members.nodes);
        path.use.endpoints[group] = 1 / (readers * members.slowest);
        ++flows;
    }
    const FairShare fair = shareFairly(bundles.capacities(), flows, crossings);
    const double overNetwork = std::ranges::min(fair.rates);
    if (overNetwork == 0) return std::nullopt;

    const Figure count = Figure::counted(Text::tr("Nodes"), readers);
    const auto forAll = [&](StorageLimit limit, const Text& label, double each) {
        return (count * Figure::counted(label, each, Measure::BytesPerSecond))
            .named(nameOf(limit).label, Measure::BytesPerSecond);
    };
    Figure links = forAll(StorageLimit::Adapters, Text::tr("The slowest node’s storage links"), slowest);
    if (std::isfinite(overNetwork))
        links = minOf(
            links, forAll(StorageLimit::Network, Text::tr("A node’s max-min fair share of the uplinks"), overNetwork));
    path.read = minOf(delivered, links).named(Text::tr("Storage read rate"), Measure::BytesPerSecond);
    path.write = minOf(rateOfUnits(parts, units, storage, Field::WriteRate, unitsLabel), links)
                     .named(Text::tr("Storage write rate"), Measure::BytesPerSecond);
    if (delivered.number() > links.number())
        path.limit = overNetwork < slowest ? StorageLimit::Network : StorageLimit::Adapters;

    std::vector<double> shares(bundles.rows());
    for (const Crossing& each : crossings) shares[each.link] += each.share / readers;
    for (int row = 0; row < bundles.rows(); ++row) {
        if (shares[row] == 0) continue;
        const double seconds = shares[row] / bundles.capacities()[row];
        bundles.note(path.use, row, seconds,
                     path.limit == StorageLimit::Network && seconds * overNetwork * readers > 1 - 1e-9);
    }
    return path;
}

} // namespace rr
