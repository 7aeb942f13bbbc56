#pragma once

#include "model/plan/project.h"

namespace rr::bench {

// The same measurements at several sizes of cluster. Each section runs in a fresh process for each size, so that
// none inherits another's caches or memory.

/// The largest example, at this size.
Project clusterOf(int accelerators);
/// Hands one cell of the table to the process that prints it.
void record(const QString& what, double value, double budget, const char* unit = "ms");

void measureEvaluation(int accelerators);
void measureEdits(int accelerators);
void measureFrames(int accelerators);
void measureFiles(int accelerators);
void measureMemory(int accelerators);
void measureStartUp(int accelerators);
/// The longest that any page or dialog keeps the window from answering.
void measurePages(int accelerators);

/// Runs the sections and prints their table. Returns whether every budget held.
bool printScaleTable(const QStringList& sections, const QList<int>& sizes);

} // namespace rr::bench
