#pragma once

#include "model/evaluate/results.h"

namespace rr {

/// The cost stage. It needs the cabling, the accelerators and the facility, or else the phases.
Cost costOf(const Results& results, const PartCounts& placed);

/// The cost stage again, with some assumptions changed that no earlier stage reads.
Cost costUnder(const Results& results, const Settings& changes);

} // namespace rr
