#pragma once

#include "model/decide/comparison.h"

class QWidget;

namespace rr {

/// Shows what differs between any two scenarios of a comparison, starting with `pair`, or else its first two.
void showDifference(const Ranking& comparison, const QList<ScenarioId>& pair, QWidget* parent);

} // namespace rr
