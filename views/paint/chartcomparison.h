#pragma once

#include "model/report/comparisoncharts.h"
#include "views/paint/theme.h"

namespace rr {

// Painted directly, since they follow a slider frame by frame and label their lines in place.

/// `dashed` tells the lines apart without colour.
void paintRace(QPainter& painter, const QRectF& box, const RaceChart& chart, const Theme& colours, bool dashed = false);
/// Bars for which there is no room are left out, from the last.
void paintSpans(QPainter& painter, const QRectF& box, const SpanChart& chart, const Theme& colours);

} // namespace rr
