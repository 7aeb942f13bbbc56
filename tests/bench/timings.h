#pragma once

#include <QList>
#include <QString>

namespace rr::bench {

/// Prints one row of the table: the median and the 95th percentile of the samples, and whether the median is within
/// its budget. Returns that.
bool printTimings(const QString& what, QList<double> milliseconds, double budget);

/// The real window at one size of cluster. Returns whether every budget held.
bool measureWindow(int accelerators);
/// evaluate() from nothing, wiring included.
bool measureEvaluation();
/// Reading and matching long quotes.
bool measureQuotes();
/// Sliders and sampling.
bool measureWhatIf();
/// Sizing over the whole catalog.
bool measureSizing();
/// PDF reports.
bool measureReports();

} // namespace rr::bench
