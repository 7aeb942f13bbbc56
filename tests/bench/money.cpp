#include "model/decide/examples.h"
#include "model/plan/siteassumptions.h"
#include "model/report/scorecard.h"
#include "tests/bench/timings.h"

namespace rr::bench {

bool measureWhatIf() {
    const Project project = exampleProject("meeting").value();
    Comparer comparer;
    const Ranking planned = comparer.compare(project);
    bool held = true;
    for (const auto& [key, first] : {std::pair(assume::utilization, 0.5), {"fx.EUR", 1.0}}) {
        // All that the Compare page works out for one step of a slider.
        const auto slide = [&, key = key, first = first](int step) {
            const Ranking ranking = comparer.compare(project, WhatIf().with({key}, first + 0.01 * step));
            verdictOf(ranking);
            scorecardOf(ranking, breakEvensOf(ranking), {});
        };
        held = printTimings(QStringLiteral("4 offers of 256 GPUs: %1 slider").arg(key), millisecondsOfRounds(41, slide),
                            16) &&
               held;
    }
    const auto sample = [&](int round) { oddsOf(planned, usualSamples, round); };
    return printTimings("4 offers of 256 GPUs: 100,000 samples", millisecondsOfRounds(7, sample), 200) && held;
}

} // namespace rr::bench
