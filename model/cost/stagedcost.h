#pragma once

#include "model/cost/cashflow.h"
#include "model/cost/purchases.h"

namespace rr {

// What becomes of a phased scenario's lots, and what it pays as it runs.

/// What a lot is worth when it retires, or else at the horizon.
Figure valueLeftOf(const Lot& lot, const CostInputs& inputs);
/// A line for each lot that retires, which brings its value in the month after its last.
QList<BillLine> resalesOf(const QList<Lot>& lots, const CostInputs& inputs);
/// All that is paid after going live, beside the bill.
QList<Payment> paymentsInStages(const CostInputs& inputs, const QList<Stage>& stages, const QList<Lot>& lots,
                                const QList<BillLine>& bill);
/// Fills in each month's depreciation and book value.
void depreciate(QList<MonthlyCash>& flow, const QList<Lot>& lots, const CostInputs& inputs);

} // namespace rr
