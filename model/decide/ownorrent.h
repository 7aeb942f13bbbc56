#pragma once

#include "model/cost/demandfindings.h"
#include "model/decide/comparison.h"
#include "model/plan/rentalprices.h"

namespace rr {

/// The TCO of meeting all demand with so many owned accelerators and renting the rest. In major units.
struct OwnedMix {
    int owned = 0;
    double owning = 0;
    double renting = 0;

    double tco() const { return owning + renting; }
};

/// A listed price, sized for the demand and billed by use where its terms allow.
struct RentalWay {
    CloudPrice price{};
    Rental rental{};
    Figure rent{};
};

/// One scenario against renting. A figure that cannot be told is unknown, and its note says why.
struct OwnOrRent {
    int horizon = 0;
    int owned = 0;
    /// The kind that the scenario has most of.
    PartId accelerator{};
    Figure rate{};
    Figure averageDemand{};
    Figure peakDemand{};
    /// Of the owned accelerators.
    Figure use{};
    Figure breakEvenUtilization{};
    Figure breakEvenMonth{};
    /// The rented scenario that those two are against. Empty: they are against `rate`.
    QString rival{};
    /// Unknown unless it is feasible and rents enough of the same accelerator for the peak, over the same horizon.
    Figure rivalTco{};
    bool rivalHasOtherAccelerators = false;

    /// From nothing owned to enough for the peak. Empty if owning or renting has no complete price.
    QList<OwnedMix> mixes{};
    /// Enough for the peak, in whole nodes.
    int ownedForPeak = 0;
    OwnedMix cheapest{};
    OwnedMix planned{};
    Figure mixOwned{};
    Figure mixRented{};
    Figure mixTco{};
    Figure plannedTco{};
    Figure allRentedTco{};
    Figure allOwnedTco{};

    Figure autoscalingSaving{};
    Figure rightSizingSaving{};
    IdleCapacity idle{};
    /// The average power share that telemetry implies.
    Figure measuredPowerShare{};
    /// Cheapest first.
    QList<RentalWay> ways{};

    /// Each with its key.
    QList<Figure> figures() const;
};

/// It evaluates the scenario several more times; `comparer` remembers what it can.
OwnOrRent ownOrRent(const Results& results, Comparer& comparer);

} // namespace rr
