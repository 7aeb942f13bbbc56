#pragma once

#include "model/decide/newplan.h"
#include "model/evaluate/evaluate.h"
#include "model/handover/handover.h"
#include "tests/support/suite.h"

namespace rr::test {

Project plannedWith(const QString& system, int count, PlanRequest request = {});
Results resultsOf(const Project& project);
Scenario& onlyScenario(Project& project);
Device& deviceNamed(Project& project, const QString& name);
void removeDevices(Project& project, const std::function<bool(const Device&)>& isRemoved);
/// Eight nodes, of which the last four arrive in month 7.
Project inTwoPhases();

/// Empty if there is no such file.
QString fileOf(const Handover& handover, const QString& name);
QString exported(const Project& project, HandoverFormat format, const QString& name);
/// Without comments and empty lines.
QStringList settingsIn(const QString& text);
QList<QMap<QString, QString>> rowsIn(const QString& csv);
QString notesOf(const Handover& handover);
QString samplePath(const QString& name);

} // namespace rr::test
