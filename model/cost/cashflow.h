#pragma once

#include "model/cost/bill.h"

namespace rr {

/// An amount that is paid in every `interval`th month from `first` to `last`. Month 0 is before going live.
struct Payment {
    Category category = Category::Services;
    Figure amount{};
    int first = 0;
    int last = 0;
    int interval = 1;
    Portion portion = Portion::Running;
    /// The scenario's line that this pays, if any.
    LineId line{};
    /// It goes on where a line for support or a licence runs out.
    bool renews = false;

    int times() const { return last < first ? 0 : (last - first) / interval + 1; }
    /// All of its payments together.
    Figure whole() const;
};

/// One month's column of the cash-flow matrix.
struct MonthlyCash {
    /// In the order of Category.
    QList<Money> byCategory{};
    Money total{};
    Money cumulative{};
    /// What the hardware has lost in this month, and is worth at its end. Neither is a payment.
    Money depreciation{};
    Money bookValue{};
};

Money moneyOrZero(const Figure& figure);

/// Months 0 to `horizon`. The hardware's value falls evenly from `hardware` to `residual` over `depreciationMonths`.
QList<MonthlyCash> cashFlowOf(const QList<Payment>& payments, int horizon, Money hardware, Money residual,
                              int depreciationMonths);

} // namespace rr
