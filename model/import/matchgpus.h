#pragma once

#include "model/catalog/catalog.h"

namespace rr {

/// A larger number beside a name is no count.
inline constexpr int mostNamedAccelerators = 1'000'000;

/// The accelerators that a description names.
struct NamedAccelerators {
    PartId model{};
    /// In one unit of the line. Empty where the text gives no count.
    std::optional<int> count{};
    /// A count of the units themselves: the 4 of "4 x p5.48xlarge".
    std::optional<int> units{};
    /// Where the model is first named, or -1.
    qsizetype at = -1;
    /// Named only as what the item is for or could take: "up to 8 H100".
    bool hedged = false;
    /// So plainly hedged that no price can say otherwise.
    bool isCeiling = false;
    /// The cloud instance type that gave them, if any.
    QString instanceType{};
    /// A rough price of one, in dollars.
    double usualPrice = 0;
};

/// Of folded text.
NamedAccelerators readAccelerators(const QString& folded);
/// The catalog's part, or else one that holds the little that is known of it.
std::optional<Part> acceleratorPart(const PartId& model, const Catalog& catalog);

} // namespace rr
