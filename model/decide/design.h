#pragma once

#include "model/catalog/catalog.h"
#include "model/evaluate/results.h"

namespace rr {

/// The hardware of one workload in a design.
struct Allotment {
    WorkloadId workload{};
    /// A system that is bought, or an accelerator that is rented.
    PartId part{};
    /// Servers, whole rack-scale systems, or rented accelerators.
    int count = 0;
    /// An id of the price list. Empty for what is bought.
    QString cloudPrice{};

    bool isRented() const { return !cloudPrice.isEmpty(); }
    bool operator==(const Allotment&) const = default;
};

struct FabricChoice {
    /// Either: no compute fabric at all.
    Protocol protocol = Protocol::Either;
    int oversubscription = 1;

    bool exists() const { return protocol != Protocol::Either; }
    Text describe() const;
    bool operator==(const FabricChoice&) const = default;
};

/// How full racks are made. It is part of a design and not read from the site, so that a design is the same under any
/// limit that admits it.
struct Packing {
    Watts rackPower{};
    bool rearDoors = false;

    bool operator==(const Packing&) const = default;
};

/// All that it takes to make a scenario. The same design and project always make the same one.
struct Design {
    /// The first is that of the workload whose speed is plotted.
    QList<Allotment> allotments{};
    FabricChoice fabric{};
    Packing packing{};

    bool operator==(const Design&) const = default;
};

/// The catalog with the project's own copies of parts in place of its own. The next two functions need such a one.
Catalog withOwnParts(Catalog catalog, const Project& project);

/// "24 × DGX B200", "256 × L4 rented from AWS", or several of them.
Text describeHardware(const Design& design, const Catalog& catalog);

/// Adds the design as a racked and wired scenario, with storage for its jobs, and evaluates that.
Result<Results> evaluateDesign(const Project& project, const Design& design, const Catalog& catalog);

/// The project with the design as its last scenario, which takes the place of an only scenario that is empty.
Result<Project> withDesign(const Project& project, const Design& design, const Catalog& catalog);

} // namespace rr
