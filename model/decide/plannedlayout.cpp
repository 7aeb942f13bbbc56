#include "model/decide/plannedlayout.h"

#include "model/decide/offerracks.h"

namespace rr {

AddedOffer laidOutAsPlanned(AddedOffer added, const Catalog& catalog) {
    const Project project = added.project;
    PartCounts offered;
    for (const Delivery& each : equipmentOf(project.scenario(added.scenario).offer->matches, project.parts))
        offered[each.part] += each.count;
    for (const Scenario& plan : project.scenarios) {
        if (plan.offer || plan.racks.isEmpty() || countParts(plan.racks) != offered) continue;
        Scenario& answer = added.project.scenarios[added.scenario];
        std::tie(answer.racks, answer.pools, answer.assignments, answer.policies) =
            std::tie(plan.racks, plan.pools, plan.assignments, plan.policies);
        added.project = withGapsPriced(added.project, catalog);
        break;
    }
    return added;
}

} // namespace rr
