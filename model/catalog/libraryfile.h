#pragma once

#include "model/catalog/part.h"

namespace rr {

inline constexpr qint64 largestLibrary = 32LL << 20;
inline constexpr int mostLibraryParts = 10'000;

/// Refuses to write a library that could not be read again.
Result<void> writeLibrary(const QString& path, const QList<Part>& parts);

} // namespace rr
