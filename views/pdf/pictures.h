#pragma once

#include "model/decide/timeline.h"
#include "model/report/comparisoncharts.h"
#include "model/report/dossier.h"
#include "model/report/likeracks.h"

namespace rr {

// A report's pictures, drawn by the window's painters where it has them. Each is empty if it has nothing to show.

Drawing racePicture(const RaceChart& chart);
Drawing spansPicture(const SpanChart& chart);
/// Each series is named at its right end, so that it reads without colour.
Drawing stacksPicture(const Chart& chart);
/// Each scenario's cash in its three parts.
Drawing cashPartsPicture(const Ranking& ranking);
Drawing largestCostsPicture(const Cost& cost);
Drawing timelinePicture(const Timeline& timeline);
Drawing topologyPicture(const Results& results, Network network);
Drawing floorPicture(const Results& results);
/// One row of racks after another, each group drawn once.
QList<Drawing> elevationPictures(const Results& results, const QList<LikeRacks>& groups, Face face);
/// Front and rear, with every unit numbered.
QList<Drawing> rackSheetPictures(const Results& results, const QList<LikeRacks>& groups);

} // namespace rr
