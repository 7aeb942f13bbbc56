#pragma once

#include "model/core/error.h"

#include <QJsonObject>

namespace rr {

// What keeps the time and memory that a hostile file can cost in proportion to its size. docs/limits.md has the table.

/// In characters: the most that a spreadsheet's cell holds.
inline constexpr qsizetype longestCell = 32767;

// Of what readCsvTable() reads.
inline constexpr qsizetype mostTableRows = 2'000'000;
inline constexpr qsizetype mostTableColumns = 20'000;
inline constexpr qsizetype mostTableCells = 8'000'000;

tl::unexpected<Error> cellTooLong(const QString& fileName, qsizetype row);

/// As QString::normalized(), whose time grows with the square of the length. A stretch that would swell to several
/// times its length stays as it is.
QString normalizedText(const QString& text, QString::NormalizationForm form);

/// As parseJsonObject(), but counts the values first, since each takes far more memory than text.
Result<QJsonObject> parseJsonWithin(const QByteArray& contents, const QString& fileName, qsizetype mostValues);

} // namespace rr
