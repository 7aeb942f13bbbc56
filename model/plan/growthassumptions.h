#pragma once

#include "model/plan/assumptions.h"

namespace rr {

namespace assume {
inline constexpr char demandGrowth[] = "demand_growth";
inline constexpr char leadTime[] = "lead_time_weeks";
inline constexpr char goLive[] = "go_live";
inline constexpr char rentalsEnd[] = "rentals_end";
} // namespace assume

QList<Assumption> growthAssumptions();

/// The demand in a month, as a multiple of that in month 1.
double demandFactor(const Assumptions& assumptions, int month);

/// The first day of month 1; invalid if none is set. Refuses words that are no date.
Result<QDate> goLiveDate(const Setting& setting);

} // namespace rr
