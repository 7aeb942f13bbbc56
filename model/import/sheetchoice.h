#pragma once

#include "model/import/sheetreading.h"

namespace rr::reading {

inline constexpr QStringView everySheet = u"*";

/// Which sheets hold the lines.
struct SheetChoice {
    QList<qsizetype> counted{};
    /// The printed total of several.
    std::optional<Closing> closing{};
    std::optional<ReadingQuestion> question{};
};

/// Several sheets count together where a printed total, or a sheet that sums the others up, says so.
SheetChoice chooseSheets(const QList<SheetReading>& readings, const QString& chosen);
bool holdsOptions(const SheetReading& reading);
qint64 sumOfSheets(const QList<SheetReading>& readings, const QList<qsizetype>& counted);
/// A total on any sheet that the counted ones add up to.
std::optional<Closing> totalOfSheets(const QList<SheetReading>& readings, const QList<qsizetype>& counted);

} // namespace rr::reading
