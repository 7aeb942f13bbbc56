#pragma once

#include "model/plan/project.h"

namespace rr {

// Rules that edits and the reader of project files share.

inline constexpr int mostRacksInAScenario = 100000;

Result<void> checkFloorSlot(FloorSlot slot);

/// Each refusal names the rack.
Result<void> checkRackMonths(const Rack& rack);
Result<void> checkPlaced(const Parts& parts, const Rack& rack, const Device& device);
Text describeFloorClash(const QString& rack, const QString& otherRack);

Result<void> checkRentedPart(const Rental& rental, const Part& part);

/// Workloads that ran on such a pool go back to the default.
void dropEmptyPools(Scenario& scenario);

} // namespace rr
