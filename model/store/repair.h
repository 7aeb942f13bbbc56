#pragma once

#include "model/plan/project.h"

namespace rr {

struct Repaired {
    Project project{};
    /// What was dropped or replaced, and why.
    std::vector<Text> losses{};
};

/// Whether it is a project in a format that this version knows.
bool mayBeRepaired(const QString& path);

/// Keeps all of a damaged file that passes the usual checks. If anything is lost, the project's name says so.
Result<Repaired> repairProject(const QString& path);
Result<Repaired> repairedProjectIn(const QByteArray& contents, const QString& name);

/// Refuses a `copy` that exists, so the original is never written.
Result<Repaired> saveRepairedCopy(const QString& path, const QString& copy);

} // namespace rr
