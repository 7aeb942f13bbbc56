#pragma once

#include "model/plan/assumptions.h"

namespace rr {

inline constexpr int latestMonth = 1200;

inline bool covers(const Period& period, int month) {
    return period.first <= month && month <= period.last.value_or(month);
}
inline bool overlap(const Period& a, const Period& b) {
    return covers(a, b.first) || covers(b, a.first);
}
/// "months 1 to 12", "month 7" or "from month 13".
Text describeMonths(const Period& period);
Result<void> checkServiceMonths(const Period& period);

/// A rental goes on after its term, unless `rentals_end` says that it is given back.
Period serviceOf(const Rental& rental, const Assumptions& assumptions);

/// Whether any rack has a first or a last month of its own.
bool hasPhasedRacks(const Scenario& scenario);
/// The runs of months in which the same racks and rentals serve; at least one, each with its last month. They reach
/// to the horizon, or to the latest arrival if that is later.
QList<Period> phasesOf(const Scenario& scenario, const Assumptions& assumptions);

Racks racksIn(Racks racks, int month);
/// The scenario with only the racks and rentals of one month, as if they served from first to last.
Scenario aloneIn(Scenario scenario, const Assumptions& assumptions, int month);

/// Two racks that are in service together at one floor position, the earlier id first.
std::optional<std::pair<RackId, RackId>> floorClashIn(const Racks& racks);

} // namespace rr
