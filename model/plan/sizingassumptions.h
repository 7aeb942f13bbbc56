#pragma once

#include "model/plan/assumptions.h"

namespace rr {

/// The keys that sizing reads, beside those of the site.
namespace assume {
inline constexpr char budget[] = "size.budget";
inline constexpr char budgetCovers[] = "size.budget_covers";
inline constexpr char speedMargin[] = "size.margin";
inline constexpr char sizedMonth[] = "size.month";
inline constexpr char mostAccelerators[] = "size.max_accelerators";
inline constexpr char sizedFabric[] = "size.fabric";
inline constexpr char mostOversubscription[] = "size.max_oversubscription";
inline constexpr char sizesRentals[] = "size.rentals";
} // namespace assume

QList<Assumption> sizingAssumptions();

} // namespace rr
