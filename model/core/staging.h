#pragma once

#include <QString>

namespace rr {

// A file is written whole under a hidden name beside its target, and then renamed.

/// Absolute, with symbolic links followed, even to a file that does not exist yet.
QString realPathOf(const QString& path);
/// A new name for each call, which no user would choose.
QString stagingPathFor(const QString& target);
/// Removes what killed writers of this file have left.
void removeLeftoversOf(const QString& target);

} // namespace rr
