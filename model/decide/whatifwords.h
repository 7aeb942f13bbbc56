#pragma once

#include "model/decide/whatif.h"

namespace rr {

/// "Horizon 36 months, Utilization 50%". Empty if nothing is being tried.
Text describeWhatIf(const Project& project, const WhatIf& whatIf);

} // namespace rr
