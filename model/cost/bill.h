#pragma once

#include "model/plan/assumptions.h"

namespace rr {

/// The rows of the cash-flow matrix. Those up to Discounts are the hardware; those before Energy are capital.
enum class Category {
    Compute,
    Network,
    Storage,
    Racks,
    OtherHardware,
    Discounts,
    Services,
    Prepaid,
    /// What retired hardware fetches; never above nothing.
    Resale,
    /// Moves capital from month 0 to its instalments, so it adds up to nothing.
    Deferred,
    Energy,
    Demand,
    Space,
    Support,
    Licences,
    Staff,
    Rent,
    Recurring,
};
template <> const QList<Name>& namesOf<Category>();

inline bool isHardware(Category category) {
    return category <= Category::Discounts;
}
inline bool isCapital(Category category) {
    return category < Category::Energy;
}

/// Which of the three parts of the cash an amount belongs to.
enum class Portion { Quoted, Missing, Running };

struct BillLine {
    /// None for a line that does not buy a part.
    PartId part{};
    Text description{};
    Category category = Category::Services;
    LineOrigin origin = LineOrigin::Catalog;
    Figure quantity{};
    Figure unitPrice{};
    /// In the reporting currency, rounded once.
    Figure amount{};
    /// The scenario's line that this prices, if any.
    LineId line{};
    /// It follows from an assumption, and so has no price to edit.
    bool assumed = false;
    /// When it is paid: before going live, or when a later phase arrives.
    int month = 0;
};

/// Something that the plan needs but that no part prices.
struct UnpricedNeed {
    Text description{};
    /// What an incomplete total blames.
    QString blame{};
    int quantity = 0;
};

/// The parts and lines that are paid up front. Needed parts first use up the scenario's lines for them; the rest takes
/// the catalog's indicative price, as an estimate. A line's surplus is still paid for.
QList<BillLine> billOfMaterials(const Parts& parts, const Scenario& scenario, const PartCounts& needed,
                                const QList<UnpricedNeed>& unpriced, const Assumptions& assumptions);

/// One payment of a scenario's own line. If it states no quantity, it is for as many of its part as are `needed`.
BillLine priceLine(const Parts& parts, const CostLine& line, double needed, const Assumptions& assumptions);
/// False for a line that recurs, and for a service that is bought only when its first month comes.
bool isPaidUpFront(const CostLine& line);
bool hasLineFor(const Scenario& scenario, Purpose purpose);
/// The leaf of a derivation for a price of this origin.
Figure priceFigure(const Text& label, Money price, LineOrigin origin, const QString& source);

} // namespace rr
