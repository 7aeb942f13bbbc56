#pragma once

#include "views/compare/comparisons.h"

namespace rr {

/// Who wins, marked as a what-if where it rests on one.
Text headlineOf(const Standings& standings);
/// So that no line ends between a number and its unit.
QString withUnbrokenAmounts(QString sentence);

} // namespace rr
