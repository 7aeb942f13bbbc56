#include "model/evaluate/pools.h"

#include "model/plan/demandprofile.h"

namespace rr {

namespace {

/// Unless it `counts`, it stops once it has met every pool, which spares a walk through a whole site.
QMap<PoolId, int> nodesByPool(const Scenario& scenario, bool counts) {
    QMap<PoolId, int> nodes;
    for (const Rack& rack : scenario.racks) {
        for (const Device& device : rack.devices) {
            if (device.pool) ++nodes[device.pool];
        }
        if (!counts && nodes.size() == scenario.pools.size()) break;
    }
    return nodes;
}

QMap<PoolId, int> acceleratorsByPool(const Parts& parts, const Scenario& scenario) {
    // A pool's size matters only against another's.
    QMap<PoolId, int> sizes = nodesByPool(scenario, scenario.pools.size() + scenario.rentals.size() > 1);
    for (auto pool = sizes.begin(); pool != sizes.end(); ++pool) {
        const Part& part = partOf(parts, scenario.pools[pool.key()].part);
        *pool *= part.accelerators() / part.nodes();
    }
    for (const Rental& rental : scenario.rentals) {
        if (rental.part && rental.count > 0)
            sizes.insert({rental.id.value}, rental.count * acceleratorsInOne(partOf(parts, rental.part)));
    }
    return sizes;
}

} // namespace

QMap<PoolId, Pool> poolsOf(const Scenario& scenario) {
    QMap<PoolId, Pool> pools;
    for (const PoolId id : nodesByPool(scenario, false).keys()) pools.insert(id, scenario.pools[id]);
    for (const Rental& rental : scenario.rentals) {
        if (rental.part && rental.count > 0)
            pools.insert({rental.id.value}, {{rental.id.value}, rental.name, rental.part});
    }
    return pools;
}

const Rental* rentalOf(const Scenario& scenario, PoolId pool) {
    const auto rental = scenario.rentals.constFind({pool.value});
    return rental == scenario.rentals.cend() ? nullptr : &*rental;
}

const Part& processorOf(const Parts& parts, const Pool& pool) {
    const Part& node = partOf(parts, pool.part);
    return node.accelerators() > 0 ? partOf(parts, node.accelerator()) : node;
}

QMap<PoolId, QList<Workload>> workloadsByPool(const Project& project, const Scenario& scenario) {
    const QMap<PoolId, int> sizes = acceleratorsByPool(project.parts, scenario);
    // Capacity that is billed by use is there for peaks, so it is the last to be chosen.
    const QList<PoolId> pools = sizes.keys();
    const auto largest = std::ranges::max_element(pools, {}, [&](PoolId pool) {
        const Rental* rental = rentalOf(scenario, pool);
        return std::tuple(sizes[pool] > 0, !rental || !rental->isBilledByUse(), sizes[pool]);
    });
    QMap<PoolId, QList<Workload>> byPool;
    for (const Workload& workload : project.workloads) {
        // Only a general job runs on CPU nodes.
        const auto canRunOn = [&](PoolId pool) {
            return sizes.value(pool, -1) >= (workload.kind == WorkloadKind::General ? 0 : 1);
        };
        const PoolId assigned = scenario.assignments.value(workload.id).pool;
        if (canRunOn(assigned)) {
            byPool[assigned].append(workload);
        } else if (largest != pools.cend() && canRunOn(*largest)) {
            byPool[*largest].append(workload);
        }
    }
    return byPool;
}

Figure acceleratorsOf(const Parts& parts, const Scenario& scenario, const PartCounts& placed) {
    std::vector<Figure> terms;
    const auto add = [&](const Part& part, const Text& how, int count) {
        if (acceleratorsInOne(part) == 0) return;
        const Figure units = Figure::counted(how, count);
        terms.push_back((part.kind == PartKind::Accelerator ? units : units * part.figure(Field::AcceleratorCount))
                            .named(Text::plain(part.name), Measure::Count));
    };
    for (const auto& [id, count] : placed.asKeyValueRange()) add(partOf(parts, id), Text::tr("In the plan"), count);
    for (const Rental& rental : scenario.rentals) {
        if (rental.part) add(partOf(parts, rental.part), Text::tr("Rented"), rental.count);
    }
    return total(terms, Text::tr("Accelerators"), Measure::Count).keyed("accelerators");
}

} // namespace rr
