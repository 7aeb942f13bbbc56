#pragma once

#include "model/store/database.h"

namespace rr {

// What is done with a file from anyone before its rows are read.

/// From the header alone, so that a foreign or newer file is named as such whatever its tables hold.
Result<int> formatOf(const QByteArray& contents, const QString& name, int newest);

/// Refuses a file whose pages are inconsistent, or whose tables would compute something as they are read.
Result<void> checkSound(Database& database);

/// Copies the stored cells of every ordinary table to the empty `plain`, with no constraint, default, index or
/// trigger, so that changing it runs nothing of the file's. Returns the tables that could not be read to their end,
/// with SQLite's words.
QMap<QString, QString> copyPlainly(Database& database, Database& plain);

/// A file that is cut short, made to look whole, so that SQLite reads the pages that are left.
QByteArray withHeaderFitted(QByteArray contents);

} // namespace rr
