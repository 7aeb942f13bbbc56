#pragma once

#include "model/store/store.h"
#include "tests/support/suite.h"

#include <QVariant>

namespace rr::test {

/// A file in tests/safety/data.
QString keptFile(const QString& name);
QByteArray bytesOf(const QString& path);
/// Hidden files too.
QStringList filesIn(const QString& folder);

/// The kept project with one offer and its own plan, which still fills every table.
const Project& smallProject();
const QByteArray& smallFile();

/// The file after another tool has run SQL on it. Empty if SQLite refuses.
QByteArray afterSql(const QByteArray& file, const QString& statements);
/// The same tables with no types and no constraints, so that a cell can take anything.
QByteArray unconstrained(const QByteArray& file);
/// The first column of each row.
QStringList valuesOf(const QByteArray& file, const QString& query);
QStringList tablesIn(const QByteArray& file);

} // namespace rr::test
