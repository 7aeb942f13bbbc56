#pragma once

#include "model/decide/uncertainty.h"

namespace rr {

/// Who wins and why, in sentences built from the figures.
struct Verdict {
    Text headline{};
    /// What could change it, and why a scenario is passed over. The most pressing comes first.
    std::vector<Text> remarks{};
    std::optional<Lead> lead{};
    /// Whether there are `ties`.
    bool tie = false;
    /// Those that stand as the leader does and are within the model's error of it, best first. The third may be among
    /// them though the second is not, if its speed is less certain.
    QList<std::pair<ScenarioId, Lead>> ties{};
    /// The codes that start with "compare.", for scripts.
    QList<Finding> findings{};
};

Verdict verdictOf(const Ranking& comparison);

/// Whether overloaded racks are all that keeps a scenario from being feasible.
bool onlyNeedsReracking(const Contender& entry);

} // namespace rr
