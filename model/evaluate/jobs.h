#pragma once

#include "model/evaluate/cache.h"
#include "model/evaluate/results.h"
#include "model/workload/ranking.h"

namespace rr {

/// A line for each workload that runs on a software stack that it is not written for.
QList<BillLine> portingLines(const Project& project, const Scenario& scenario, const Assumptions& assumptions);

/// The TCO of a used accelerator-hour. Different kinds of node share the TCO as they share the price of the nodes.
Figure hourlyCostOf(const Results& results, const Pool& pool);

RankingPrices rankingPricesOf(const Results& results);

/// Runs each workload on its share of its pool, at the rates that the wiring allows. Fills `results.jobs` and adds
/// their findings; needs the wiring and the cost.
void runJobs(Results& results, const PartCounts& placed, StageCache& cache);

} // namespace rr
