#pragma once

#include "model/core/table.h"
#include "model/report/bookwriter.h"

#include <functional>

namespace rr {

/// The place of the column with this key, or -1.
int columnOf(const Table& table, const QString& key);
/// The unit that all the numbers of a column have, if they share one.
std::optional<Unit> sharedUnitOf(const Table& table, int column);
/// "Peak (W)". A column that only scripts see is named after its key.
QString headingWithUnit(const Table& table, int column);

/// What stands in place of a number that is not known.
QString unknownWord();
/// A typed cell whose format shows its marks. With a formula, the cell's value is the cached one.
void writeTypedCell(const BookWriter::Tab& tab, CellAt at, const Cell& cell, CellLook look, const QString& formula = {},
                    bool withUnit = false);

/// The formula of the cell at a place on the sheet, or nothing. Row 0 holds the headings, and the last the totals.
using Formulas = std::function<QString(CellAt)>;
/// Headings that stay in view, the rows, and the totals. Further columns say which rows are estimated or incomplete.
void writeTableSheet(const BookWriter::Tab& tab, const Table& table, const Formulas& formulas = {});

/// Adds the known amounts of money in a column. It is what a SUM() over it gives, and so what that formula caches.
Cell moneySumOf(const QList<Cell>& cells, Currency currency);
QList<Cell> cellsOfColumn(const Table& table, int column);
/// `formula`, but in words where a sum of nothing but unknowns would show as 0.
QString unlessUnknown(const QString& formula, const Cell& sum);

} // namespace rr
