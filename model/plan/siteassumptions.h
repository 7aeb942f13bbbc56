#pragma once

#include "model/plan/assumptions.h"

namespace rr {

/// The keys that formulas read.
namespace assume {
inline constexpr char utilization[] = "utilization";
inline constexpr char pue[] = "pue";
inline constexpr char averagePowerShare[] = "average_power_share";
inline constexpr char powerFactor[] = "power_factor";
inline constexpr char sitePower[] = "site.kw";
inline constexpr char siteRackPower[] = "site.rack_kw";
inline constexpr char siteRackFeeds[] = "site.rack_feeds";
inline constexpr char siteRacks[] = "site.racks";
inline constexpr char siteAir[] = "site.air_cooling";
inline constexpr char siteWater[] = "site.water";
inline constexpr char siteAddsWater[] = "site.add_water";
inline constexpr char siteRowPower[] = "site.row_kw";
inline constexpr char siteRowAir[] = "site.row_air_kw";
inline constexpr char siteFloorLoad[] = "site.floor_kg_m2";
inline constexpr char siteInlet[] = "site.inlet_c";
inline constexpr char siteCoolant[] = "site.coolant_c";
inline constexpr char siteVolts[] = "site.volts";
inline constexpr char airRise[] = "air_rise_k";
inline constexpr char waterRise[] = "water_rise_k";
inline constexpr char retrofitPrice[] = "water_retrofit_price";
} // namespace assume

/// Already, or once the retrofit is done.
bool hasWater(const Assumptions& assumptions);

QList<Assumption> siteAssumptions();
QList<Assumption> operationAssumptions();

} // namespace rr
