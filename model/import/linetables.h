#pragma once

#include "model/import/sheetreading.h"

namespace rr::reading {

/// Blocks under the same headings, which share their columns' roles and the buyer's answers about them.
struct LineTable {
    /// The one whose roles hold for all.
    Block block{};
    /// Indexes into the reading's blocks.
    QList<qsizetype> parts{};
    /// The row in which it starts; 0 for the main table of the first sheet, which needs no naming.
    int row = 0;
    QMap<int, ColumnRole> chosen{};

    /// What stands before a column's number in an answer: "12:", or nothing.
    QString prefix() const { return row == 0 ? QString() : QString::number(row) + u':'; }
    QString columnId(qsizetype column) const { return prefix() + QString::number(column + 1); }
    /// Gives its blocks these roles, but for those that the buyer chose.
    void takeRoles(SheetReading& reading, QList<ColumnRole> roles) const;
};

/// The sheet's main table comes first.
QList<LineTable> lineTablesOf(const SheetReading& reading, const ReadingChoices& choices);

QSet<QString> descriptionsIn(const LineTable& table, const SheetReading& reading);

/// A table that can be read in several ways, of which the buyer has said nothing.
struct Doubt {
    LineTable table{};
    QList<QList<ColumnRole>> otherWays{};
    ReadingQuestion question{};
};

/// Without those that a total of the table's own settles.
QList<Doubt> doubtsAbout(const SheetReading& reading, const ReadingChoices& choices);
bool meetsOwnTotal(const LineTable& table, const SheetReading& reading);
/// Whether it is a doubt's question, which a total that is met makes needless.
bool isAboutColumns(const ReadingQuestion& question);

} // namespace rr::reading
