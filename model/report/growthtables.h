#pragma once

#include "model/decide/timeline.h"
#include "model/report/answers.h"
#include "model/report/report.h"

namespace rr {

/// What serves, what it draws and what is paid in each phase. One row for a scenario without phases.
Table phasesTable(const Results& results);
/// Capacity and demand by month.
Table timelineTable(const Timeline& timeline);
/// What runs out when, and when to order. Its rows are the timeline's milestones.
Table milestonesTable(const Timeline& timeline);

/// "Order by 12 May 2027 (month 3)". Empty for a milestone that has no month.
Text orderAdvice(const Milestone& milestone);
/// When the capacity runs out and when to order, in a line or two.
Answer timelineAnswer(const Timeline& timeline);

Report timelineReport(const Results& results, const Timeline& timeline);

} // namespace rr
