#pragma once

#include "model/decide/comparison.h"
#include "model/report/report.h"

namespace rr {

/// The comparison, then every table of every scenario. Tables of one key are joined, best scenario first, under a
/// further first column, `scenario`; the scenarios' own figures are the table `scenario_figures`.
Report financeReportOf(const Ranking& comparison);

/// One scenario's figures as rows of `scenario_figures`, with the share of the hardware's price that is left.
Table scenarioFiguresTable(const QList<Figure>& figures);

} // namespace rr
