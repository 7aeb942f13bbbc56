#pragma once

#include "model/core/table.h"
#include "model/evaluate/results.h"

namespace rr {

/// Racks with the same contents in the same units, and the same load and findings. Only their names differ.
struct LikeRacks {
    /// In floor order. They point into the results.
    QList<const Rack*> racks{};
    /// "A1 to A8, B2".
    QString names{};
};

QList<LikeRacks> likeRacksOf(const Results& results);
/// A table with a row for each rack in floor order, cut down to one for each group.
Table byLikeRacks(const Table& perRack, const Results& results, const QList<LikeRacks>& groups);
/// A rack's equipment part by part, from the top down.
Table rackContentsTable(const Results& results, const Rack& rack);

} // namespace rr
