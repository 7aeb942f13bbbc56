#pragma once

#include "model/core/enumnames.h"
#include "model/plan/assumptions.h"

namespace rr {

/// What can rule a design out.
enum class SizingLimit { Speed, Latency, Memory, Budget, SitePower, RackPower, Racks, Water, Accelerators, Other };
template <> const QList<Name>& namesOf<SizingLimit>();

/// What a design takes, as plain numbers for the search.
struct Footprint {
    double tco = 0;
    /// What the budget covers.
    double spend = 0;
    double watts = 0;
    double racks = 0;
    double accelerators = 0;
};
using FootprintPart = double Footprint::*;
inline constexpr FootprintPart footprintParts[] = {&Footprint::tco, &Footprint::spend, &Footprint::watts,
                                                   &Footprint::racks, &Footprint::accelerators};

/// A limit on one part of a footprint.
struct FootprintLimit {
    SizingLimit limit;
    FootprintPart part;
    const char* key;
};
const QList<FootprintLimit>& footprintLimits();

/// What the project asks of a design. Only its own assumptions count, not a scenario's.
struct SizingLimits {
    SizingLimits(const Project& project, const Workload& workload);

    Assumptions assumptions;
    /// The pace of the workload's own target, and the same with growth and the speed in hand.
    double statedPace = 0;
    double pace = 0;
    /// Infinite where there is no limit.
    Footprint most{};
    Watts rackPower{};
    bool water = false;

    /// `trust` below 1 is for a footprint that is only an estimate.
    QList<SizingLimit> brokenBy(const Footprint& footprint, double trust = 1) const;
};

/// What is missing or contradictory in the limits. Each finding's subject is the key of the assumption, or of the
/// workload's setting, that is to blame. With an error nothing can be sized.
QList<Finding> checkSizingLimits(const Project& project, WorkloadId workload);

} // namespace rr
