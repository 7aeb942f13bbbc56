#pragma once

#include "model/plan/offer.h"
#include "model/plan/project.h"

namespace rr {

/// Makes a matched offer the scenario's, and writes its cost lines and rentals in place of the last offer's. The
/// project must have its parts.
void holdOffer(Project& project, ScenarioId scenario, Offer offer);

} // namespace rr
