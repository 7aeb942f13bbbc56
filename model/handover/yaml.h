#pragma once

#include "model/core/error.h"

#include <QVariant>

namespace rr {

inline constexpr qint64 largestYamlFile = 2 << 20;

/// Each document of a YAML text, as maps, lists and strings; null is an invalid variant. Scalars stay as they were
/// written, so that a part number keeps its leading zeros. Refuses deep nesting, aliases that expand without bound,
/// and a key that occurs twice.
Result<QVariantList> readYaml(const QByteArray& contents, const QString& fileName);

} // namespace rr
