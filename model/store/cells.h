#pragma once

#include "model/plan/project.h"
#include "model/store/database.h"

namespace rr {

// How values become the cells of a row.

inline QVariant cell(const Setting& setting) {
    if (const auto* number = std::get_if<double>(&setting)) return *number;
    if (const auto* word = std::get_if<QString>(&setting)) return *word;
    return {};
}

template <class Tag> QVariant cell(Id<Tag> id) {
    return id ? QVariant(id.value) : QVariant();
}

inline QVariant cell(const PartId& id) {
    return id ? QVariant(id.value) : QVariant();
}

template <class Enum>
    requires std::is_enum_v<Enum>
QVariant cell(Enum value) {
    return nameOf(value).id;
}

template <class T> QVariant cell(const std::optional<T>& value) {
    if (!value) return {};
    if constexpr (std::is_enum_v<T>) {
        return cell(*value);
    } else {
        return *value;
    }
}

} // namespace rr
