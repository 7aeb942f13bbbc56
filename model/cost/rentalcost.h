#pragma once

#include "model/cost/cashflow.h"
#include "model/cost/usage.h"

namespace rr {

/// What the scenario's rentals cost up to the horizon, and what it rents until its racks go live. Each rental goes on
/// at its rate after its term. `demand` is that of demandAtUtilization(); with none, whatever is billed by use is
/// billed for the share `utilization` of all hours.
QList<Payment> rentalPayments(const CostInputs& inputs, const QList<double>& demand);

/// The sum of those payments for each of the scenario's rentals, before discounts and tax.
QMap<RentalId, Figure> rentOverHorizon(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions,
                                       const QList<double>& demand);

/// What is rented until the owned racks go live. A total of nothing where `wait_rent_price` is not stated.
Figure rentUntilDelivery(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions);

/// Spot hours that are paid for again, for each hour of work that is kept.
Figure workLostToPreemption(const Assumptions& assumptions);

/// Accelerators that are paid for whether they work or not.
int fixedAccelerators(const Parts& parts, const Scenario& scenario, int month);
/// The same, less the rentals that have been given back.
int fixedAccelerators(const Parts& parts, const Scenario& scenario, const Assumptions& assumptions, int month);

} // namespace rr
