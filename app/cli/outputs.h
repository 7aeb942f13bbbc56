#pragma once

#include "model/plan/project.h"

namespace rr::cli {

/// Refuses to let a letter or a table of constants replace one of `inputs`, or any project.
Result<void> checkOutput(const QString& path, const QStringList& inputs);

/// Refuses a path that holds anything but a project, which is more likely a slip.
Result<void> checkProjectOutput(const QString& path);
/// Says what it wrote. An earlier project that holds quotes or frozen decisions is first copied to a new name.
Result<Text> writeProjectOutput(const Project& project, const QString& path);

} // namespace rr::cli
