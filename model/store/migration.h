#pragma once

#include "model/plan/project.h"
#include "model/store/database.h"

#include <span>

namespace rr {

/// Takes the tables of one format to the next. It works on a copy in memory, which has the file's tables and columns
/// but no types, constraints or indexes; the next save writes the current schema.
using Migration = void (*)(Database&);

/// The first takes format 1 to format 2. There is one fewer than there are formats.
std::span<const Migration> migrations();

/// Runs the steps that a file of this format lacks, all or none.
Result<void> migrate(Database& plain, int format, std::span<const Migration> steps);

/// As projectInFile(), for a program whose format is the one that `steps` end in.
Result<Project> projectInFile(const QByteArray& contents, const QString& name, std::span<const Migration> steps);

} // namespace rr
