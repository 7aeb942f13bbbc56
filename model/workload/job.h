#pragma once

#include "model/catalog/part.h"
#include "model/workload/workload.h"

namespace rr {

// A workload on a cluster, in the two stages that evaluation uses: planJob() chooses the layout on plain numbers,
// the fabric routes that layout's traffic, and explainJob() gives the figures at the rates that the routing allows.

/// A cluster as a workload sees it.
struct Cluster {
    Part accelerator;
    int nodes = 0;
    int acceleratorsPerNode = 0;
    /// Accelerators that reach one another without an adapter: a server's, or a rack-scale system's.
    int acceleratorsPerEnclosure = 0;
    /// The scale-out rate of one accelerator, one way. Zero for nodes that no fabric joins.
    BytesPerSecond adapterRate;

    bool operator==(const Cluster&) const = default;
};

enum class Collective { Tensor, Context, Expert, Pipeline, Data };
template <> const QList<Name>& namesOf<Collective>();

/// What one collective sends through the adapters in a step. Ranks fill nodes in order.
struct Traffic {
    enum class Pattern { Ring, AllToAll };

    Collective collective = Collective::Data;
    Pattern pattern = Pattern::Ring;
    /// A group spans `groupNodes` nodes that lie `nodeStride` apart; such groups tile the job's nodes.
    int groupNodes = 1;
    int nodeStride = 1;
    /// In a ring, a node sends only to the first node of the next enclosure when enclosures hold several nodes.
    /// This is what one node sends, over all of its adapters.
    Bytes perNode;
};

struct JobPlan {
    /// The first so many of the cluster's nodes; the rest idle. Zero if no layout is valid or a value is missing.
    int nodesUsed = 0;
    /// By the keys of layoutParameters(), all of them set.
    Settings layout;
    QList<Traffic> traffic;
};

/// The fastest layout that fits, or else the one that needs least memory. Pure; at most a few milliseconds.
JobPlan planJob(const Workload& workload, const Settings& pinned, const Cluster& cluster);

/// As planJob(), but on every accelerator and with the batch as it is stated. Where that cannot be, it says why.
Result<JobPlan> planExactly(const Workload& workload, const Settings& pinned, const Cluster& cluster);

/// What the rest of the plan allows a job.
struct Conditions {
    /// Equals Cluster::adapterRate.
    Figure adapterRate;
    /// For each collective that crosses spines, what its adapters would send over the busiest link between switches,
    /// against what that link gives it. Above 1, the spines slow it. Absent: it does not cross them.
    QMap<Collective, Figure> spineLoad;
    /// For the whole job. Absent where no storage is placed, which leaves storage out of the step.
    std::optional<Figure> storageReadRate{};
    std::optional<Figure> storageWriteRate{};
};

/// Work on one accelerator, against its peak rate and memory bandwidth.
struct Roofline {
    struct Point {
        Text label{};
        double flops = 0;
        Bytes bytes{};
        Seconds time{};
    };

    double peakRate = 0;
    BytesPerSecond bandwidth{};
    QList<Point> points{};
};

struct JobAnswer {
    /// `memory.fits`, `memory.required` and `memory.available`; unknown where they cannot be told.
    Figure fits;
    Figure required;
    Figure available;
    /// These add up to `required`: weights, gradients, optimizer, activations, KV cache and so on.
    QList<Figure> memoryParts;
    Figure stepTime;
    /// These add up to `stepTime`.
    QList<Figure> timeParts;
    /// Keyed `bottleneck`: the resource whose doubling shortens the step most.
    Figure bottleneck;
    /// What the whole job reads from and writes to storage, averaged over a step.
    Bytes readPerStep;
    Bytes writtenPerStep;
    /// "tp 8 × pp 4 × dp 8, ZeRO-1".
    Text layout;
    /// Further keyed figures, for reports and scripts.
    QList<Figure> figures;
    /// Their subject is the workload.
    QList<Finding> findings;

    /// Those that the job uses.
    Figure accelerators{};
    /// Of the whole job: tokens a second, or a general job's steps.
    Figure throughput{};
    /// Of the whole run. Unknown for serving, which has no end.
    Figure duration{};
    /// The size of what a training job reads in an epoch. Unknown for other kinds.
    Figure dataset{};
    Roofline roofline{};

    /// Some of `figures` again, in the milliseconds and GiB of the tables of runs.
    QList<Figure> inTableUnits{};

    /// One of `figures` or `inTableUnits`; unknown if there is none with this key.
    Figure figure(const QString& key) const;
};

JobAnswer explainJob(const Workload& workload, const Settings& pinned, const Cluster& cluster, const JobPlan& plan,
                     const Conditions& conditions);

/// Both stages, on a fabric that blocks nothing and without storage.
JobAnswer answerAlone(const Workload& workload, const Settings& pinned, const Cluster& cluster);

} // namespace rr
