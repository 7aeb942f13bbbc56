#pragma once

#include "model/import/entries.h"

namespace rr::reading {

/// Of all amounts, whatever their signs: sums of their millionths must stay within 64 bits.
inline constexpr double largestQuoteSize = 2e12;

/// One sheet, read on its own.
struct SheetReading {
    const Sheet* sheet = nullptr;
    QList<Block> blocks{};
    DecimalMark mark = DecimalMark::Unknown;
    Entries entries{};
    Remarks remarks{};

    /// The table with most rows; null if there is none.
    const Block* mainBlock() const;
    qsizetype pricedLines() const;
    double size() const;
    qint64 sum() const { return countedSum(entries, mainRecurrence(entries)); }
    bool reconciles() const;
};

/// With `guess`, a sheet that has no headings is read by its arithmetic.
SheetReading readSheet(const Sheet& sheet, const ReadingChoices& choices, bool guess, Pace& pace);

} // namespace rr::reading
