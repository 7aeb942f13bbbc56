#pragma once

#include "model/decide/growing.h"
#include "model/plan/growthassumptions.h"
#include "model/workload/models.h"
#include "tests/money/fixtures.h"

namespace rr::test {

inline void setMonths(Plan& plan, RackId id, const Period& period) {
    must(plan.attempt([&](PlanEditor& editor) {
        Rack rack = editor.rack(id);
        rack.period = period;
        return editor.updateRack(rack);
    }));
}

/// Nodes cost $240,000 and draw 10.2 kW; a cabinet costs $4,800. The first rack has two nodes, for $484,800. The
/// second has three, for $724,800, and arrives in month 13.
struct TwoRacks : Plan {
    RackId first = addRack("rack-48u", {"dgx-h100", "dgx-h100"});
    RackId second = addRack("rack-48u", {"dgx-h100", "dgx-h100", "dgx-h100"});

    TwoRacks() {
        project = must(setUnitPrice(project, id(), {"dgx-h100"}, dollars(240000)));
        project = must(setUnitPrice(project, id(), {"rack-48u"}, dollars(4800)));
        project.assumptions = {
            {assume::averagePowerShare, 0.8}, {assume::pue, 1.25},           {assume::electricityPrice, 0.10},
            {assume::spacePrice, 100.0},      {assume::staffCost, 120000.0}, {assume::sparesShare, 0.03},
            {assume::warranty, 6.0},          {assume::supportShare, 0.12},  {assume::installationShare, 0.02},
            {assume::hardwareLife, 48.0},     {assume::utilization, 0.5}};
        setMonths(*this, second, {13});
    }
};

/// Qwen3-32B at 50 ms a token on DGX H100, with demand that doubles in a year and starts at `load` of the capacity.
inline Plan servingPlan(int nodes, double load) {
    Plan plan = Plan::of("dgx-h100", nodes);
    Workload workload = plan.project.workloads.first();
    workload.kind = WorkloadKind::Serving;
    workload.model = must(loadModel("qwen3-32b"));
    workload.settings = {{"request_rate", 1.0}, {"tpot_target_ms", 50.0}};
    plan.project = must(putWorkload(plan.project, workload));
    workload.settings["request_rate"] = load * plan.number("serve.replicas") * plan.number("serve.requests_per_s");
    plan.project = must(putWorkload(plan.project, workload));
    plan.project.assumptions[assume::demandGrowth] = 1.0;
    return plan;
}

} // namespace rr::test
