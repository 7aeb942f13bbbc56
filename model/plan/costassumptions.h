#pragma once

#include "model/plan/assumptions.h"

namespace rr {

/// The keys that formulas read.
namespace assume {
inline constexpr char horizon[] = "horizon_months";
inline constexpr char electricityPrice[] = "electricity_price";
inline constexpr char spacePrice[] = "space_price";
inline constexpr char staffCost[] = "staff_cost";
inline constexpr char engineerWeek[] = "engineer_week_cost";
inline constexpr char sparesShare[] = "spares_share";
inline constexpr char supportShare[] = "support_share";
inline constexpr char warranty[] = "warranty_months";
inline constexpr char hardwareLife[] = "hardware_life_months";
inline constexpr char resaleShare[] = "resale_share";
inline constexpr char furtherDiscount[] = "discount_share";
inline constexpr char installationShare[] = "installation_share";
inline constexpr char freightShare[] = "freight_share";
inline constexpr char dutyShare[] = "duty_share";
inline constexpr char taxShare[] = "tax_share";
inline constexpr char demandCharge[] = "demand_charge";
inline constexpr char rackPrice[] = "rack_price";
inline constexpr char acceleratorLicence[] = "licence_per_accelerator";
inline constexpr char nodeLicence[] = "licence_per_node";
inline constexpr char securityCost[] = "security_cost";
inline constexpr char cloudStorage[] = "cloud_storage_tb";
inline constexpr char cloudStoragePrice[] = "cloud_storage_price";
inline constexpr char egress[] = "egress_tb";
inline constexpr char egressPrice[] = "egress_price";
inline constexpr char electricityEscalation[] = "electricity_escalation";
inline constexpr char priceEscalation[] = "price_escalation";
inline constexpr char deferredShare[] = "deferred_share";
inline constexpr char instalments[] = "instalment_months";
inline constexpr char interestRate[] = "interest_rate";
inline constexpr char discountRate[] = "discount_rate";
inline constexpr char carbonIntensity[] = "carbon_intensity";
inline constexpr char throughputFactor[] = "throughput_factor";
inline constexpr char estimateSpread[] = "estimate_spread";
inline constexpr char rankBy[] = "rank_by";
inline constexpr char rankedWorkload[] = "rank_workload";
/// An ISO date, or unset.
inline constexpr char ratesDate[] = "fx_date";
} // namespace assume

/// A cost that is none unless it is stated, or a figure that only such a cost needs.
struct ExtraAssumption {
    Assumption assumption{};
    /// What a slider offers.
    Range usual{};
};

const QList<ExtraAssumption>& extraCostAssumptions();
/// Those that every plan needs, then the extras.
QList<Assumption> costAssumptions();

} // namespace rr
