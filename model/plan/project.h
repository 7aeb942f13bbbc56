#pragma once

#include "model/plan/demand.h"
#include "model/plan/lines.h"
#include "model/workload/workload.h"

#include <QDate>

#include <array>
#include <memory>

namespace rr {

/// A named set of nodes of one part. A node names its pool.
struct Pool {
    PoolId id{};
    QString name{};
    PartId part{};

    bool operator==(const Pool&) const = default;
};

/// Where a workload runs in one scenario. A workload that has none takes these defaults.
struct Assignment {
    /// None: the pool with most accelerators.
    PoolId pool{};
    /// Of the pool's nodes. Empty: an equal part of what stated shares leave.
    std::optional<double> share{};
    /// By the keys of layoutParameters().
    Settings pinnedLayout{};

    bool operator==(const Assignment&) const = default;
};

struct FabricPolicy {
    /// Each adapter of a node goes to a leaf of its own rail, rather than all to one leaf.
    bool railOptimised = false;
    /// How a leaf's ports are split between nodes and spines.
    double oversubscription = 1;
    /// Each adapter splits into this many links, each into a fabric of its own.
    int planes = 1;
    /// What the network is to speak. Either: whatever its leaves do, or the usual for its nodes.
    Protocol protocol = Protocol::Either;

    bool operator==(const FabricPolicy&) const = default;
};

struct Offer;

/// The quote that a scenario was made from, if any. Copies of the project share it, source file and all.
struct HeldOffer {
    std::shared_ptr<const Offer> value{};

    explicit operator bool() const { return value != nullptr; }
    const Offer& operator*() const { return *value; }
    const Offer* operator->() const { return value.get(); }
    bool operator==(const HeldOffer& other) const;
};

/// A finding's code and subject.
using WaiverKey = std::pair<QString, QString>;

/// One way to meet the need. A copy of a scenario keeps the ids of its racks and devices.
struct Scenario {
    ScenarioId id{};
    QString name{};
    Racks racks{};
    QMap<PoolId, Pool> pools{};
    QMap<WorkloadId, Assignment> assignments{};
    std::array<FabricPolicy, 3> policies{FabricPolicy{true, 1}, FabricPolicy{false, 2}, FabricPolicy{false, 1}};
    QMap<LineId, CostLine> lines{};
    QMap<RentalId, Rental> rentals{};
    HeldOffer offer{};
    /// Overrides the project's.
    Settings assumptions{};
    /// The reason for each accepted finding.
    QMap<WaiverKey, QString> waivers{};

    const FabricPolicy& policy(Network network) const { return policies.at(static_cast<size_t>(network)); }
    FabricPolicy& policy(Network network) { return policies.at(static_cast<size_t>(network)); }

    bool operator==(const Scenario&) const = default;
};

/// What the author of a report typed in its preview.
struct Letterhead {
    /// Empty: the project's name.
    QString title{};
    QString author{};
    QString notes{};
    /// A PNG file's bytes, or none.
    QByteArray logo{};

    bool operator==(const Letterhead&) const = default;
};

/// A decision as it stood on one day. No later edit, catalog or model changes it.
struct FrozenDecision {
    QString name{};
    QDate date{};
    /// Its report, serialised.
    QByteArray report{};
    /// The project file as it was, with the quotes' source files and without other frozen decisions.
    QByteArray project{};

    bool operator==(const FrozenDecision&) const = default;
};

/// One buying decision. It is a value: a copy shares storage until it is written to.
struct Project {
    QString name{};
    Currency currency{};
    /// The site is here too, as the keys that start with "site.", and exchange rates as "fx.".
    Settings assumptions{};
    /// The project's own copy of each part in use.
    Parts parts{};
    QMap<WorkloadId, Workload> workloads{};
    /// Never empty.
    QMap<ScenarioId, Scenario> scenarios{};
    qint64 lastId = 0;
    Demand demand{};
    Letterhead letterhead{};
    /// Oldest first.
    QList<FrozenDecision> frozen{};

    template <class IdType> IdType newId() { return {++lastId}; }
    const Scenario& scenario(ScenarioId id) const;

    bool operator==(const Project&) const = default;
};

/// A project with one empty scenario.
Project emptyProject(const QString& name);

/// The rack that holds a device, or null.
const Rack* rackHolding(const Scenario& scenario, DeviceId device);

} // namespace rr
