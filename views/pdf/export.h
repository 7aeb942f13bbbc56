#pragma once

#include "model/evaluate/results.h"

namespace rr {

/// Writes a scenario's report as PDF, CSV or XLSX, by the path's ending. A PDF needs a QApplication.
Result<void> exportReport(const Results& results, const QString& path);

} // namespace rr
