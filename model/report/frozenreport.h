#pragma once

#include "model/report/dossier.h"

namespace rr {

inline constexpr int frozenFormatVersion = 1;

/// What a frozen decision prints: its pages, and the tables of its spreadsheets.
struct FrozenReport {
    Dossier dossier{};
    /// Values, marks and words, without derivations or fixes.
    Report tables{};
};

/// JSON, as docs/file-format.md describes it.
QByteArray serialised(const FrozenReport& report);
/// The bytes may come from anyone. What is damaged or from a newer version is refused.
Result<FrozenReport> reportFrozenIn(const FrozenDecision& decision);

} // namespace rr
