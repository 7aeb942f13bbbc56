#pragma once

#include "model/fabric/cabling.h"
#include "model/workload/job.h"

namespace rr {

/// Remembers the costly stages of evaluation by their inputs, so that a price change rewires nothing and a moved
/// device searches no layout. It never changes a result. One thread uses it at a time.
class StageCache {
public:
    std::pair<Wiring, Cabling> wired(const Parts& parts, const Scenario& scenario, const CablingRules& rules);
    JobPlan planned(const Workload& workload, const Settings& pinned, const Cluster& cluster);

    /// A cache of its own for each phase of a scenario, so that one phase does not push out another.
    StageCache& ofPhase(qsizetype index);

private:
    using WiringInputs = std::tuple<Parts, Racks, decltype(Scenario::policies), CablingRules>;
    using LayoutInputs = std::tuple<Cluster, Workload, Settings>;

    std::optional<WiringInputs> m_wiringInputs;
    std::pair<Wiring, Cabling> m_wiring;
    QList<std::pair<LayoutInputs, JobPlan>> m_layouts;
    std::vector<StageCache> m_phases;
};

} // namespace rr
