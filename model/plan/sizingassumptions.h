#pragma once

#include "model/plan/assumptions.h"

namespace rr {

QList<Assumption> sizingAssumptions();

} // namespace rr
