#pragma once

#include "model/plan/editor.h"

namespace rr {

struct PlanRequest {
    /// Empty: named after its accelerators.
    QString name{};
    PartId system{};
    /// Servers, or whole rack-scale systems.
    int count = 1;
    /// None: the switch that suits the system's adapters best.
    PartId switchPart{};
    double oversubscription = 1;
    int planes = 1;
    Protocol protocol = Protocol::Either;
    /// Empty: 41 kW in air, 100 kW in liquid, or a rack-scale system's own draw.
    std::optional<Watts> rackPower{};
    Model model{};
    /// These outrank what the plan would choose for its site.
    Settings assumptions{};
};

inline constexpr char usualModel[] = "llama-3.1-70b";
inline constexpr int mostNodesInNewPlan = 20000;

/// A year's staff for a cluster that is too large for the default's one engineer.
std::optional<double> usualStaffCost(int accelerators);

/// Gives a scenario that has only nodes its networks, storage, management and coolant units, and a floor plan.
Result<void> equipNodes(PlanEditor& editor, int accelerators, bool withFabric, const PartId& switchPart = {});

/// A racked, powered and networked plan with storage and a training workload, on a site that can take it.
Result<Project> newPlan(const PlanRequest& request, const Catalog& catalog);

} // namespace rr
