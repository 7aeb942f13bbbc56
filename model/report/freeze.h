#pragma once

#include "model/decide/whatif.h"
#include "model/report/frozenreport.h"

namespace rr {

/// Refuses a name that is empty or taken.
Result<void> checkFrozenName(const Project& project, const QString& name);
/// Adds a snapshot of the project, as it is under `whatIf`, with its report. It takes the report's date.
Result<Project> withFrozenDecision(Project project, const WhatIf& whatIf, const QString& name,
                                   const FrozenReport& report);

/// A refusal lists the names.
Result<FrozenDecision> findFrozenDecision(const Project& project, const QString& name);
Result<Project> projectFrozenIn(const FrozenDecision& decision);
/// Writes each quote's file as it was received, and replaces no file. Returns their paths.
Result<QStringList> saveSourceFiles(const FrozenDecision& decision, const QString& folder);

} // namespace rr
