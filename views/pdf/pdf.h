#pragma once

#include "model/evaluate/results.h"

namespace rr {

/// A scenario's report: summary, findings, rack elevations, bill of materials, cost chart and assumptions.
/// Needs a QApplication, which may be offscreen.
Result<QByteArray> toPdf(const Results& results);

} // namespace rr
