#pragma once

#include "model/decide/design.h"
#include "model/decide/sizinglimits.h"

namespace rr {

/// A system to buy or an accelerator to rent, with what can be known of it before anything is racked.
struct Hardware {
    Part part{};
    /// As in Allotment.
    QString cloudPrice{};
    /// One unit: a server, a rack-scale system, or a rented node.
    Cluster unit{};
    int mostUnits = 0;
    /// With no racks, network or storage: what a plan has however few its units, and what each unit adds.
    Footprint fixed{};
    Footprint each{};
    /// Those that the site allows, densest first. A rental has one, which means nothing.
    QList<Packing> packings{};
    /// Where the site allows no packing.
    std::optional<SizingLimit> ruledOutBy{};
    Text whyRuledOut{};
    /// Why it stands apart: it is announced, or its price or power is unknown. Empty for the rest.
    Text doubt{};

    bool isRented() const { return !cloudPrice.isEmpty(); }
    Allotment allotment(WorkloadId workload, int units) const;
};

/// All of the catalog and the price list that could run the workload. measure() has yet to fill in their footprints.
QList<Hardware> hardwareFor(const Project& project, const Workload& workload, const SizingLimits& limits,
                            const Catalog& catalog);
void measure(Hardware& hardware, const Project& project, WorkloadId workload, const SizingLimits& limits,
             const Catalog& catalog);

/// Those that the limits allow, leanest first. That is none at all, if no workload of the project needs one.
QList<FabricChoice> fabricsFor(const Project& project, const SizingLimits& limits);

Footprint footprintOf(const Results& results, const SizingLimits& limits);

} // namespace rr
