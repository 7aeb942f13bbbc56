#pragma once

#include "model/import/sheet.h"

namespace rr::reading {

/// What a heading says of its column, before the cells under it are looked at.
struct Heading {
    enum class Kind { Unknown, Aside, Plain, Item, Price };
    enum class Period { Unstated, Upfront, Hourly, Monthly, Yearly };

    Kind kind = Kind::Unknown;
    /// Of a plain heading.
    ColumnRole role = ColumnRole::Ignored;
    // The rest describes a price.
    Period period = Period::Unstated;
    bool each = false;
    bool sum = false;
    bool list = false;
    bool net = false;
    bool gross = false;
    /// Over a whole term: "First 12 months total".
    bool term = false;
};

Heading headingOf(const QString& text);
/// How many columns the row names; 0 if it is no row of headings.
int headingStrength(const GridRow& row);
bool looksLikePartNumber(const QString& text);

/// Rows of a sheet under one row of headings.
struct Block {
    /// Indexes into the sheet's rows: the headings are in [top, first), the body in [first, end).
    qsizetype top = 0;
    qsizetype first = 0;
    qsizetype end = 0;
    QStringList headings{};
    QList<ColumnRole> roles{};
    /// Other ways to take the price columns, between which only a printed total or the buyer can decide.
    QList<QList<ColumnRole>> alternatives{};
    /// Nothing but a printed total can bear the roles out.
    bool isGuessed = false;
    /// It holds totals under headings of their own, and no lines.
    bool isSummary = false;

    qsizetype column(ColumnRole role) const { return roles.indexOf(role); }
};

/// The sheet's tables, without roles. A repeated row of headings starts a new one.
QList<Block> blocksOf(const Sheet& sheet, Pace& pace);
/// Gives each column its role, from its heading and from how the numbers multiply out.
void assignRoles(Block& block, const Sheet& sheet, DecimalMark mark);

/// Multiplies out the prices that a heading or a remark says are in thousands or millions, and says so.
void scaleAmounts(Sheet& sheet, const QList<Block>& blocks);

/// "Usage Qty" or "Hours": a factor of the amount that counts time, not things.
bool countsTime(const QString& heading);
bool isAmountRole(ColumnRole role);
bool isPriceRole(ColumnRole role);

} // namespace rr::reading
