#pragma once

#include "model/cost/usage.h"

namespace rr {

/// Hardware that arrives together and retires together.
struct Lot {
    /// It has a last month only if it retires before the horizon.
    Period period{};
    PartCounts parts{};
    /// Its price, net of its share of discounts.
    Figure price{};
};

/// The month in which what is first in service in month `first` is paid for.
inline int monthOfPaying(int first) {
    return first > 1 ? first : 0;
}

/// Prices all that the stages need into `bill`, each line with its month. Returns the lots, oldest first.
QList<Lot> buyInStages(QList<BillLine>& bill, const CostInputs& inputs, const QList<Stage>& stages);

/// The sum of the hardware's lines, net of discounts and never below nothing.
Figure netHardwareOf(const QList<BillLine>& bill, const CostInputs& inputs);

} // namespace rr
