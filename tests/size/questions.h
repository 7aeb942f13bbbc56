#pragma once

#include "model/decide/sizing.h"
#include "model/plan/edits.h"
#include "model/workload/models.h"
#include "tests/support/suite.h"

namespace rr::test {

inline Workload workloadOf(WorkloadKind kind, const QString& model, const Settings& settings) {
    Workload workload{.kind = kind, .model = must(loadModel(model)), .settings = settings};
    workload.name = usualNameOf(workload);
    return workload;
}

/// Llama 3.1 8B on 100 B tokens: a few nodes do it in days.
inline Workload smallTraining(double days) {
    return workloadOf(WorkloadKind::Training, "llama-3.1-8b",
                      {{"dataset_billion_tokens", 100.0}, {"deadline_days", days}});
}

inline Workload smallServing(double requests) {
    return workloadOf(WorkloadKind::Serving, "qwen3-32b", {{"request_rate", requests}, {"tpot_target_ms", 50.0}});
}

/// No hardware yet; at most 64 accelerators and no rentals, unless `limits` say otherwise.
inline Project questionOf(const QList<Workload>& workloads, const Settings& limits = {}) {
    Project project =
        must(setAssumptions(emptyProject("Test"), {{"size.max_accelerators", 64.0}, {"size.rentals", 0.0}}));
    for (const Workload& workload : workloads) project = must(putWorkload(project, workload));
    return must(setAssumptions(project, limits));
}

/// The built-in catalog with only these of its systems that have accelerators.
inline Catalog catalogOf(const QStringList& systems) {
    Catalog catalog;
    for (const Part& part : Catalog::builtIn().parts()) {
        if (!part.isNode() || part.accelerators() == 0 || systems.contains(part.id.value)) catalog.put(part);
    }
    return catalog;
}

} // namespace rr::test
