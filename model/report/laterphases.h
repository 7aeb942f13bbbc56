#pragma once

#include "model/evaluate/results.h"

namespace rr {

/// `cost.running`, taken apart so that hardware is never called a running cost.
struct LaterSpending {
    Figure running{};
    /// What later phases buy, less resale. It has no inputs where nothing is bought or sold later.
    Figure phases{};
    /// What they buy, by month.
    QMap<int, Figure> purchases{};

    bool hasPhases() const { return !phases->inputs.empty(); }
};

LaterSpending laterSpendingOf(const Results& results);

} // namespace rr
