#pragma once

#include "model/plan/growthassumptions.h"

namespace rr {

namespace assume {
inline constexpr char rentPrice[] = "rent_price";
inline constexpr char autoscaleHeadroom[] = "autoscale_headroom";
inline constexpr char spotPreemptions[] = "spot_preemptions";
inline constexpr char spotCheckpoint[] = "spot_checkpoint_minutes";
inline constexpr char spotRestart[] = "spot_restart_minutes";
inline constexpr char waitPrice[] = "wait_rent_price";
inline constexpr char waitWeeks[] = "wait_weeks";
inline constexpr char waitShare[] = "wait_rent_share";
} // namespace assume

inline constexpr Range allowedHourlyRate{0, 100000};

QList<Assumption> rentalAssumptions();

} // namespace rr
