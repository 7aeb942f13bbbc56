#include "model/decide/sizing.h"

#include "model/plan/edits.h"
#include "model/workload/models.h"
#include "tests/bench/timings.h"

namespace rr::bench {

bool measureSizing() {
    const auto training = [](const char* model, double billions) {
        return Workload{.name = "Train",
                        .model = loadModel(model).value(),
                        .settings = {{"dataset_billion_tokens", billions}, {"deadline_days", 60.0}}};
    };
    const Workload serving{.name = "Serve",
                           .kind = WorkloadKind::Serving,
                           .model = loadModel("qwen3-32b").value(),
                           .settings = {{"request_rate", 200.0}, {"tpot_target_ms", 50.0}}};
    const Settings open{{"site.water", 1.0}};
    const std::tuple<const char*, Workload, Settings> cases[] = {
        {"Sizing: 70B in 450 kW", training("llama-3.1-70b", 2000), {{"site.kw", 450.0}}},
        {"Sizing: 70B, no limit but 16,384 GPUs", training("llama-3.1-70b", 2000), open},
        {"Sizing: 405B on 15 T tokens, the same", training("llama-3.1-405b", 15000), open},
        {"Sizing: serving, the same", serving, open}};
    bool held = true;
    for (const auto& [what, workload, limits] : cases) {
        const Project project = setAssumptions(putWorkload(emptyProject("Bench"), workload).value(), limits).value();
        const QList<double> milliseconds = millisecondsOfRounds(3, [&](int) {
            if (!sizeCluster(project, Catalog::builtIn()).best()) qFatal("Sizing found no design");
        });
        held = printTimings(what, milliseconds, 2000) && held;
    }
    return held;
}

} // namespace rr::bench
