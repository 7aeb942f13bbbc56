#include "model/workload/machine.h"

#include "model/workload/stack.h"
#include "model/workload/terms.h"

namespace rr {

namespace {

Topology topologyOf(const Part& accelerator) {
    const QString link = accelerator.word(Field::ScaleUpLink).toLower();
    if (link.contains("torus")) return Topology::Torus;
    if (link.contains("mesh") || link.contains("roce")) return Topology::Mesh;
    return link.contains("pcie") ? Topology::Pcie : Topology::Switched;
}

Figure bestShareOf(const Part& accelerator) {
    const Text label = Text::tr("Best matrix rate against the datasheet");
    if (accelerator.number(Field::MeasuredBf16Rate)) {
        return (accelerator.figure(Field::MeasuredBf16Rate) / accelerator.figure(Field::Bf16Rate))
            .named(label, Measure::Share);
    }
    if (stackOf(accelerator) == "XLA") return 1; // The TPU constants are fitted against the datasheet.
    return cited<Figure>(label, 0.75, Measure::Share, Text::tr("the median of the accelerators that were measured"));
}

std::optional<double> numberIfAny(const std::optional<Figure>& figure) {
    return figure ? std::optional(valueOf(*figure)) : std::nullopt;
}

} // namespace

template <> const QList<Name>& namesOf<Resource>() {
    static const QList<Name> names{{"compute", Text::tr("Compute", "as a bottleneck")},
                                   {"memory-bandwidth", Text::tr("Memory bandwidth")},
                                   {"scale-up", Text::tr("Scale-up links")},
                                   {"adapter", Text::tr("Network adapters")},
                                   {"leaf-spine", Text::tr("Leaf–spine links")},
                                   {"storage", Text::tr("Storage")}};
    return names;
}

Conditions idealConditions(const Cluster& cluster) {
    Conditions conditions;
    conditions.adapterRate =
        stated<Figure>(Text::tr("Adapter rate of an accelerator"), cluster.adapterRate.value, Measure::BytesPerSecond);
    return conditions;
}

Figure memoryOf(const Part& accelerator) {
    if (accelerator.kind == PartKind::CpuNode)
        return accelerator.figure(Field::HostMemory).named(Text::tr("Memory of a node"), Measure::Bytes);
    const Text label = Text::tr("Memory of an accelerator");
    if (accelerator.number(Field::MemoryReported) || !accelerator.number(Field::MemoryNameplate)) {
        return accelerator.figure(Field::MemoryReported).named(label, Measure::Bytes);
    }
    return accelerator.figure(Field::MemoryNameplate)
        .named(label, Measure::Bytes)
        .estimated()
        .noted(Text::tr("No driver reading is known, so the label is taken as decimal GB."));
}

Machine<Figure> machineOf(const Cluster& cluster, const Conditions& conditions, const Figure& peak,
                          std::optional<Watts> powerCap) {
    const Part& part = cluster.accelerator;
    Machine<Figure> machine{.memory = memoryOf(part),
                            .memoryRate = part.figure(Field::MemoryBandwidth),
                            .peak16 = part.figure(Field::Bf16Rate),
                            .peak = peak,
                            .bestShare = bestShareOf(part),
                            .scaleUpRate = part.figure(Field::ScaleUpRate),
                            .adapterRate = conditions.adapterRate,
                            .storageReadRate = conditions.storageReadRate,
                            .storageWriteRate = conditions.storageWriteRate,
                            .perNode = std::max(1, cluster.acceleratorsPerNode),
                            .domain = std::max({1, cluster.acceleratorsPerEnclosure, cluster.acceleratorsPerNode}),
                            .topology = topologyOf(part)};
    if (part.number(Field::MaxPower) > 0.0) {
        machine.wattsPerTeraflop = (part.figure(Field::MaxPower) / (machine.peak16 / tera))
                                       .named(Text::tr("Watts for a TFLOP/s"), Measure::Number);
    }
    if (powerCap) {
        const Figure cap = stated<Figure>(Text::tr("Power cap"), powerCap->value, Measure::Watts);
        machine.powerShare =
            minOf(1, cap / part.figure(Field::MaxPower)).named(Text::tr("Share of full power"), Measure::Share);
    }
    for (const auto& [collective, load] : conditions.spineLoad.asKeyValueRange()) {
        machine.spineLoad[static_cast<size_t>(collective)] = load;
    }
    return machine;
}

Machine<double> numbersOf(const Machine<Figure>& machine) {
    Machine<double> numbers{.memory = valueOf(machine.memory),
                            .memoryRate = valueOf(machine.memoryRate),
                            .peak16 = valueOf(machine.peak16),
                            .peak = valueOf(machine.peak),
                            .bestShare = valueOf(machine.bestShare),
                            .wattsPerTeraflop = numberIfAny(machine.wattsPerTeraflop),
                            .powerShare = numberIfAny(machine.powerShare),
                            .scaleUpRate = valueOf(machine.scaleUpRate),
                            .adapterRate = valueOf(machine.adapterRate),
                            .storageReadRate = numberIfAny(machine.storageReadRate),
                            .storageWriteRate = numberIfAny(machine.storageWriteRate),
                            .perNode = machine.perNode,
                            .domain = machine.domain,
                            .topology = machine.topology};
    std::ranges::transform(machine.spineLoad, numbers.spineLoad.begin(), numberIfAny);
    return numbers;
}

Machine<double> withTwice(Machine<double> machine, Resource resource) {
    const auto scale = [](std::optional<double>& value, double factor) {
        if (value) *value *= factor;
    };
    switch (resource) {
    case Resource::Compute: machine.bestShare *= 2; break;
    case Resource::MemoryBandwidth: machine.memoryRate *= 2; break;
    case Resource::ScaleUp: machine.scaleUpRate *= 2; break;
    case Resource::Adapter:
        // Spines that keep up are taken to grow with the adapters. Otherwise, on a fabric that blocks nothing, neither
        // would gain from doubling alone, and a job that waits on the network would blame something else.
        machine.adapterRate *= 2;
        for (std::optional<double>& load : machine.spineLoad) scale(load, load > 1 + 1e-9 ? 2 : 1);
        break;
    case Resource::LeafSpine:
        for (std::optional<double>& load : machine.spineLoad) scale(load, 0.5);
        break;
    case Resource::Storage:
        scale(machine.storageReadRate, 2);
        scale(machine.storageWriteRate, 2);
        break;
    }
    return machine;
}

template <class N> N sustainedMemoryRate(const Machine<N>& machine) {
    const N share = cited<N>(Text::tr("Share of memory bandwidth reached"), 0.85, Measure::Share,
                             Text::tr("Azure AI benchmarking guide"));
    return named(machine.memoryRate * share, Text::tr("Memory rate"), Measure::BytesPerSecond);
}

int ranksTogether(const Group& group, int domain) {
    const int span = group.ranks * group.stride;
    if (span > domain) return std::clamp(domain / group.stride, 1, group.ranks);
    // Groups of 32 tile no rack of 72, but stay whole where the job leaves the last eight of each rack idle.
    const int domains = (group.accelerators + domain - 1) / domain;
    const bool stayWhole = domains * (domain / span * span) >= group.accelerators;
    return stayWhole ? group.ranks : std::max(1, group.ranks / 2);
}

std::optional<Traffic> trafficOf(const Group& group, double bytesPerAccelerator, int perNode) {
    const int nodes = group.accelerators / perNode;
    if (!(bytesPerAccelerator > 0) || nodes < 2) return std::nullopt;
    Traffic traffic{.collective = group.collective,
                    .pattern =
                        group.collective == Collective::Expert ? Traffic::Pattern::AllToAll : Traffic::Pattern::Ring,
                    .groupNodes = nodes,
                    .perNode = {bytesPerAccelerator * perNode}};
    // A group that is not aligned with the nodes is routed as if it spanned the job.
    const int stride = std::max(group.stride, perNode);
    const int span = group.ranks * group.stride;
    if (stride % perNode == 0 && span % stride == 0 && span > stride && group.accelerators % span == 0) {
        traffic.nodeStride = stride / perNode;
        traffic.groupNodes = span / stride;
    }
    return traffic;
}

template <class N> N Links<N>::rateInside(const Group& group, int peers) const {
    N rate = machine.scaleUpRate * scaleUpShare;
    if (machine.topology == Topology::Mesh && machine.domain > 1) {
        // A mesh has one link to each of seven peers and no switch, so a small group leaves links idle.
        rate = rate * minOf(N(1), laidOut<N>(Text::tr("Peers in the mesh"), peers) / 7);
    } else if (machine.topology == Topology::Torus && group.collective != Collective::Data) {
        rate = rate * cited<N>(Text::tr("Share of a torus’s links along one axis"), 0.5, Measure::Share,
                               Text::tr("How to Scale Your Model (Austin and others)"));
    } else if (machine.topology == Topology::Pcie) {
        rate = rate * cited<N>(Text::tr("Share left where cards share PCIe bridges"), 0.5, Measure::Share,
                               Text::tr("assumed"));
    }
    return named(rate, Text::tr("Rate inside a scale-up domain"), Measure::BytesPerSecond);
}

template <class N> N Links<N>::rateOfAdapter(const Group& group) const {
    const N rate = machine.adapterRate * cited<N>(Text::tr("Share of the adapter rate reached"), 0.9, Measure::Share,
                                                  Text::tr("nccl-tests on InfiniBand"));
    const std::optional<N>& load = machine.spineLoad[static_cast<size_t>(group.collective)];
    return noted(named(load ? rate / maxOf(N(1), *load) : rate, Text::tr("Rate between domains, an accelerator"),
                       Measure::BytesPerSecond),
                 load ? Text() : Text::tr("This traffic crosses no spine, so oversubscription does not slow it."));
}

template <class N> N Links<N>::ringTime(const Group& group, const N& bytes) const {
    const int together = ranksTogether(group, machine.domain);
    if (together == group.ranks) return bytes / rateInside(group, together - 1);
    if (together == 1) return bytes / rateOfAdapter(group);
    const N adapters = laidOut<N>(Text::tr("Adapters that the group has in a domain"), together);
    return bytes / minOf(rateInside(group, together - 1), adapters * rateOfAdapter(group));
}

template <class N> N Links<N>::allToAllTime(const Group& group, const N& bytes, const N& shareSentOut) const {
    const int together = ranksTogether(group, machine.domain);
    const N ranks = laidOut<N>(Text::tr("Ranks that exchange"), group.ranks);
    const N near = laidOut<N>(Text::tr("Ranks in the same domain"), together);
    const N inside = together > 1 ? bytes * (near - 1) / ranks / rateInside(group, together - 1) : N(0);
    return together == group.ranks
               ? inside
               : maxOf(inside, bytes * shareSentOut * (ranks - near) / ranks / rateOfAdapter(group));
}

template <class N> N Links<N>::sendTime(const Group& group, const N& bytes) const {
    return bytes / (sendShareOut(group) > 0 ? rateOfAdapter(group) : rateInside(group, 1));
}

template <class N> double Links<N>::ringShareOut(const Group& group) const {
    const int together = ranksTogether(group, machine.domain);
    return together == group.ranks ? 0 : 1.0 / together;
}

template <class N> double Links<N>::allToAllShareOut(const Group& group) const {
    return 1 - static_cast<double>(ranksTogether(group, machine.domain)) / group.ranks;
}

template <class N> double Links<N>::sendShareOut(const Group& group) const {
    return ranksTogether(group, machine.domain) == group.ranks ? 0 : 1;
}

template double sustainedMemoryRate(const Machine<double>&);
template Figure sustainedMemoryRate(const Machine<Figure>&);
template struct Links<double>;
template struct Links<Figure>;

} // namespace rr
