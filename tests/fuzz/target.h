#pragma once

#include "model/core/error.h"

#include <QByteArrayList>
#include <QMap>
#include <QStringList>

namespace rr::fuzz {

struct Target {
    /// Aborts if the reader breaks a promise. True if the input was read, false if it was refused.
    bool (*run)(const QByteArray& input) = nullptr;
    /// Made from the project's own samples; null if its kept inputs are enough.
    QByteArrayList (*seeds)() = nullptr;
};

/// Those that are linked into this program, by name.
const QMap<QString, Target>& targets();
bool addTarget(const char* name, Target target) noexcept;

/// The files of a folder, which is a resource or lies under the source tree.
QByteArrayList filesIn(const QString& folder, const QStringList& patterns = {});
/// A target's files in inputs/: seeds, and whatever once broke its reader.
QByteArrayList keptInputs(const QString& name);

void require(bool holds, const char* promise);

/// Whether there is a value. A refusal must have words.
template <class T, class Refusal> bool accepted(const tl::expected<T, Refusal>& result) {
    require(result || !result.error().message.toString().isEmpty(), "a refusal names its cause");
    return result.has_value();
}

} // namespace rr::fuzz
