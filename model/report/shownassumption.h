#pragma once

#include "model/evaluate/results.h"

namespace rr {

/// An assumption as it is in force for a scenario.
struct ShownAssumption {
    Figure figure{};
    /// With its unit, or what it means that none is set.
    Text words{};
};

ShownAssumption shownAssumption(const Scenario& scenario, const Assumptions& assumptions, const QString& key);

} // namespace rr
