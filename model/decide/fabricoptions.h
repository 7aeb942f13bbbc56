#pragma once

#include "model/evaluate/evaluate.h"
#include "model/plan/editor.h"

namespace rr {

/// The project with one network's switches replaced by a design for `policy`, on `part` or on the switch that suits.
Result<Project> redesigned(const Project& project, ScenarioId scenario, const Catalog& catalog, Network network,
                           const FabricPolicy& policy, const PartId& part = {}, std::optional<Scope> scope = {});

/// The same nodes on another compute fabric.
struct FabricOption {
    FabricPolicy policy{};
    /// Or why it cannot be built.
    Result<Results> results{};
};

/// InfiniBand and RoCE, each at 1:1 and 2:1, designed afresh and evaluated.
QList<FabricOption> fabricOptions(const Results& current, const Catalog& catalog);

} // namespace rr
