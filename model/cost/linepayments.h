#pragma once

#include "model/cost/cashflow.h"
#include "model/cost/usage.h"

namespace rr {

/// The payments that fall due in a period.
QList<Payment> dueIn(QList<Payment> payments, const Period& period);

/// The scenario's lines that are paid after going live, and the renewal of support and licences that run out.
QList<Payment> linePayments(const CostInputs& inputs);

/// The last month in which the scenario's lines or the warranty pay for support, renewals included.
Figure lastSupportedMonth(const CostInputs& inputs);

/// What the payments for support and licences buy of the months after the horizon.
Figure prepaidBeyondHorizon(const CostInputs& inputs);

} // namespace rr
