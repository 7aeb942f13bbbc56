#pragma once

#include <QElapsedTimer>
#include <QList>
#include <QString>

#include <functional>

namespace rr::bench {

double millisecondsOf(const QElapsedTimer& timer);
QList<double> millisecondsOfRounds(int rounds, const std::function<void(int round)>& work);
double medianOf(QList<double> samples);

/// Prints one row: the median and the 95th percentile of the samples, and whether the median is within its budget.
/// Returns that.
bool printTimings(const QString& what, QList<double> milliseconds, double budget);

// Each of these prints its own rows, and returns whether every budget held.

/// Reading and matching long quotes.
bool measureQuotes();
/// Sliders and sampling.
bool measureWhatIf();
/// Sizing over the whole catalog.
bool measureSizing();
/// PDF reports.
bool measureReports();

} // namespace rr::bench
