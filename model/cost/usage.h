#pragma once

#include "model/cost/bill.h"

namespace rr {

/// What the other models tell the cost model.
struct Usage {
    PartCounts parts{};
    QList<UnpricedNeed> unpriced{};
    /// Owned and rented.
    Figure accelerators{};
    Figure peakPower{};
    Figure averagePower{};
    Figure pue{};
    /// Work that the scenario needs beyond its parts.
    QList<BillLine> services{};
    /// Work on the room, which a line for a retrofit replaces.
    QList<BillLine> works{};
    /// Busy accelerators in each hour of a week, where something is billed by use.
    QList<double> demand{};
};

/// One phase of a scenario, as the cost model needs it.
struct Stage {
    Period period{};
    /// With only what is in service then.
    Scenario scenario{};
    Usage usage{};
    /// The optics and cables among its parts.
    PartCounts cabling{};
};

/// What every part of the cost model reads. It refers to its arguments, which must outlive it.
struct CostInputs {
    const Parts& parts;
    const Scenario& scenario;
    const Assumptions& assumptions;
    const Usage& usage;
    int horizon = 0;

    Unit money() const { return {Measure::Money, assumptions.currency()}; }
    Figure given(const char* key) const { return assumptions.figure(key); }
    /// Whether an extra, which is none by default, is to be counted.
    bool states(const char* key) const { return assumptions.setting(key) != Setting(0.0); }
    Figure rounded(const Figure& amount, const Text& label) const {
        return roundedToMoney(amount, label, assumptions.currency());
    }
    /// With no quote nothing can be missing from it: what is bought stands in the quoted column, at its own price.
    Portion portionOfPurchase(LineOrigin origin) const {
        return origin == LineOrigin::QuoteRow || (!scenario.offer && origin != LineOrigin::Gap) ? Portion::Quoted
                                                                                                : Portion::Missing;
    }
};

} // namespace rr
