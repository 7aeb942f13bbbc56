#include "model/decide/fabricoptions.h"

#include "model/decide/fabricfixes.h"
#include "model/decide/offer.h"
#include "model/plan/edits.h"

namespace rr {

Result<Project> redesigned(const Project& project, ScenarioId scenario, const Catalog& catalog, Network network,
                           const FabricPolicy& policy, const PartId& part, std::optional<Scope> scope) {
    return setPolicy(project, scenario, network, policy)
        .and_then([&](const Project& changed) {
            return edit(
                changed, scenario, catalog,
                [&](PlanEditor& editor) { return carryOut(editor, ReplaceSwitches{network, part}); }, scope);
        })
        .map([](const Edited& edited) { return edited.project; });
}

QList<FabricOption> fabricOptions(const Results& current, const Catalog& catalog) {
    const NetworkWiring& compute = current.wiring.of(Network::Compute);
    QList<FabricOption> options;
    std::optional<Scope> scope;
    if (!current.phases.isEmpty()) scope = {current.phases[current.headlinePhase].period};
    StageCache cache;
    for (const Protocol protocol : {Protocol::InfiniBand, Protocol::Ethernet}) {
        const PartId part =
            compute.protocol == protocol && !compute.leaves.isEmpty() ? compute.leaves.first().part : PartId();
        for (const double ratio : {1.0, 2.0}) {
            const FabricPolicy policy{compute.policy.railOptimised, ratio, compute.policy.planes, protocol};
            options.append(
                {policy, redesigned(current.project, current.scenarioId, catalog, Network::Compute, policy, part, scope)
                             .map([&](const Project& project) {
                                 return evaluate(withGapsPriced(project, catalog, current.whatIf), current.scenarioId,
                                                 current.whatIf, &cache);
                             })});
        }
    }
    return options;
}

} // namespace rr
