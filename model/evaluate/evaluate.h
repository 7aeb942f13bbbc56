#pragma once

#include "model/evaluate/cache.h"
#include "model/evaluate/results.h"

namespace rr {

/// Wires the scenario, lays out and routes its jobs, then works out the facility and the cost. Pure: it reads no
/// clock, locale, setting or file. A scenario with phases is worked out once for each, and costed as a whole.
Results evaluate(const Project& project, ScenarioId scenario, const Settings& whatIf = {}, StageCache* cache = nullptr);

/// The same plan while one switch is down and no cable is moved. It has the figures of jobs, fabric and storage only.
Results withSwitchFailed(const Results& working, DeviceId device);

} // namespace rr
