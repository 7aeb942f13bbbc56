#pragma once

#include "model/fabric/design.h"
#include "model/plan/editor.h"

namespace rr {

struct PhaseRequest {
    /// The first month of the new racks.
    int month = 2;
    /// The last month whose demand they are to meet. Empty: the horizon.
    std::optional<int> until{};
    /// Servers, or whole rack-scale systems. Empty: the fewest that meet that demand.
    std::optional<int> count{};
    /// None: what the workload runs on in the month before.
    PartId system{};
    /// Whose demand. None: the first workload that states a request rate, else the first.
    WorkloadId workload{};
    /// Their last month becomes the one before `month`. Storage and management nodes in them are bought again.
    QSet<RackId> retired{};
    /// Asked between the steps of a search for the count, which ends with no message once this says no.
    std::function<bool()> isWanted{};
};

struct AddedPhase {
    Edited edited{};
    PartId system{};
    int count = 0;
    /// In the order of Network.
    std::array<int, 3> switches{};
    int coolantUnits = 0;
};

/// Adds nodes from a month on, in new racks with their feeds, switches and CDUs. The site's limits stay as they are,
/// so a phase that outgrows them has findings.
Result<AddedPhase> addPhase(const Project& project, ScenarioId scenario, const PhaseRequest& request,
                            const Catalog& catalog);

/// As addPhase(), in a copy of the scenario that is named `name` and comes last.
Result<AddedPhase> addRefresh(const Project& project, ScenarioId scenario, const QString& name,
                              const PhaseRequest& request, const Catalog& catalog);

/// The racks that could retire before `month`: those in service then and in the month before.
QSet<RackId> racksToRetire(const Scenario& scenario, int month, bool onlyWithNodes);

} // namespace rr
