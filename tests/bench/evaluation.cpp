#include "model/evaluate/evaluate.h"
#include "tests/bench/scale.h"
#include "tests/bench/timings.h"

namespace rr::bench {

void measureEvaluation(int accelerators) {
    const Project project = clusterOf(accelerators);
    record("evaluate(), with nothing cached",
           medianOf(millisecondsOfRounds(21, [&](int) { evaluate(project, project.scenarios.firstKey()); })), 100);
}

} // namespace rr::bench
