#pragma once

#include "model/decide/timeline.h"
#include "views/paint/theme.h"

namespace rr {

/// Capacity against demand, with a lane beneath for each thing that runs out or arrives. It needs about 200 pixels
/// of height.
void paintTimeline(QPainter& painter, const QRectF& box, const Timeline& timeline, const Theme& colours);

/// The month that paintTimeline() draws at `x`.
int timelineMonthAt(const QRectF& box, const Timeline& timeline, double x);

} // namespace rr
