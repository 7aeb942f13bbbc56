#pragma once

#include "model/plan/project.h"

namespace rr {

// A .rackplan file: one SQLite database with the tables of resources/schema/.

inline constexpr qint32 projectApplicationId = 0x5241434B; // "RACK"
inline constexpr int projectFormatVersion = 1;
inline constexpr qint64 largestProjectFile = 512LL << 20;

/// Replaces the file whole. If that fails, or the project would not open again, the earlier file is unchanged. To
/// write back what was read, use ProjectOnDisk.
Result<void> saveProject(const Project& project, const QString& path);

/// Never writes. A file that is damaged, foreign or from a newer version is refused by name.
Result<Project> loadProject(const QString& path);

/// The same for a file's contents. `name` is what a refusal calls it.
Result<QByteArray> projectFileOf(const Project& project, const QString& name);
Result<Project> projectInFile(const QByteArray& contents, const QString& name);
/// As projectFileOf(), after reading it back.
Result<QByteArray> checkedProjectFileOf(const Project& project, const QString& name);
/// Refused while SQLite has a journal beside the file: it would replay that into the new one, and ruin it.
Result<void> writeProjectFile(const QString& path, const QByteArray& contents);

} // namespace rr
