#pragma once

#include "model/evaluate/results.h"

namespace rr {

// Joining the phases of a scenario into one result.

/// The phase that a whole scenario's wiring, jobs and facility describe: the first in which a job does not fit in
/// memory, else the one that draws most power. Phases beyond the horizon are passed over.
qsizetype headlinePhaseOf(const QList<Phase>& phases, int horizon);

/// Every phase's findings. One that does not hold throughout says its months.
QList<Finding> findingsOfPhases(const QList<Phase>& phases, int horizon);

/// Prices a phase's jobs by the whole scenario's cost. `alone` is the phase with the cost that it has on its own.
void priceWorkInPhase(QList<JobResult>& jobs, const Results& alone, const Cost& whole);
/// Prices the headline jobs by the work that all phases do. Each phase still has the cost that it has on its own.
void priceWorkOverPhases(Results& whole);

/// Gives each figure that a limit bounds its worst value of any phase, and says in which months that is.
void takeWorstFigures(Results& whole);

} // namespace rr
