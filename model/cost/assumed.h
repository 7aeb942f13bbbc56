#pragma once

#include "model/cost/cashflow.h"
#include "model/cost/usage.h"

namespace rr {

// Costs that follow from assumptions. None is added where the scenario has a line for the same purpose.

/// A further discount off the quoted hardware in `bill`; empty if none is stated.
QList<BillLine> furtherDiscount(const CostInputs& inputs, const QList<BillLine>& bill);
/// Installation, freight and duty on `hardware`, then tax on those and on `bill`.
QList<BillLine> landingCosts(const CostInputs& inputs, const QList<BillLine>& bill, const Figure& hardware);
/// The further discount and the tax on what vendors bill after going live.
QList<Payment> adjustments(const CostInputs& inputs, const QList<Payment>& billed);
/// Energy, space, spares, support, licences, staff, security and data.
QList<Payment> runningCosts(const CostInputs& inputs, const Figure& hardware);
/// The same in four parts, each for every month, for a phased scenario to take what falls due.
QList<Payment> roomCosts(const CostInputs& inputs);
QList<Payment> upkeepCosts(const CostInputs& inputs, const Figure& hardware, const Figure& lastSupported, bool spares);
QList<Payment> licenceCosts(const CostInputs& inputs);
QList<Payment> overheadCosts(const CostInputs& inputs);
/// Moves a share of `capital` from the month of buying to its instalments, and adds their interest.
QList<Payment> instalments(const CostInputs& inputs, const Figure& capital, int bought = 0);

/// What the owned equipment and its cooling use in a month, in kWh.
Figure monthlyEnergy(const Usage& usage);

} // namespace rr
