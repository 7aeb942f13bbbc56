#pragma once

#include "model/report/report.h"

namespace rr {

/// For a terminal, in the user's locale.
QString toText(const Report& report);

/// {"figures": {...}, "findings": [...], "tables": {...}}, with unknown as null and money as a decimal string.
QByteArray toJson(const Report& report);

/// One rectangle: a `table` column says where each row belongs, and each table fills only its own columns, so a
/// spreadsheet can sum any whole column. Text that a spreadsheet would run as a formula gets a leading apostrophe.
QByteArray toCsv(const Report& report);

/// What people see of one table, with their headings and without its totals. Numbers are in base units, which the
/// headings name; further columns give the units where they differ, and the marks.
QByteArray tableToCsv(const Table& table);
/// The same with its totals, parted by tabs and with the locale's decimal mark, as a spreadsheet takes it when pasted.
QString tableToPaste(const Table& table, const QLocale& locale = QLocale());

/// A sheet for each table, with typed cells. A report with a cash flow starts with a summary, whose totals are
/// formulas.
Result<QByteArray> toXlsx(const Report& report);

/// The figures and findings as tables, then the report's own: those that have rows.
QList<Table> allTablesOf(const Report& report);

} // namespace rr
