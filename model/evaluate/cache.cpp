#include "model/evaluate/cache.h"

namespace rr {

namespace {
constexpr int layoutsKept = 16;
} // namespace

std::pair<Wiring, Cabling> StageCache::wired(const Parts& parts, const Scenario& scenario, const CablingRules& rules) {
    if (WiringInputs inputs{parts, scenario.racks, scenario.policies, rules}; m_wiringInputs != inputs) {
        m_wiring.first = wire(parts, scenario);
        m_wiring.second = cable(parts, m_wiring.first, rules);
        m_wiringInputs = std::move(inputs);
    }
    return m_wiring;
}

StageCache& StageCache::ofPhase(qsizetype index) {
    if (std::ssize(m_phases) <= index) m_phases.resize(index + 1);
    return m_phases[index];
}

JobPlan StageCache::planned(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    const LayoutInputs inputs{cluster, workload, pinned};
    for (const auto& [known, plan] : std::as_const(m_layouts)) {
        if (known == inputs) return plan;
    }
    if (m_layouts.size() == layoutsKept) m_layouts.removeFirst();
    m_layouts.append({inputs, planJob(workload, pinned, cluster)});
    return m_layouts.last().second;
}

} // namespace rr
