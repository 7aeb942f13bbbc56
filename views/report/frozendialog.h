#pragma once

#include "views/report/reportdesk.h"

namespace rr {

/// Lists the project's frozen decisions, to print one, save its source files, open it as a copy or remove it.
void showFrozenDecisions(const ReportDesk& desk, QWidget* parent);

} // namespace rr
