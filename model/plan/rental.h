#pragma once

#include "model/plan/lineorigin.h"
#include "model/plan/rack.h"

namespace rr {

/// Reserved capacity is paid for in every hour, on-demand and spot capacity while it is held, serverless while it
/// works.
enum class Pricing { Reserved, OnDemand, Spot, Serverless };
template <> const QList<Name>& namesOf<Pricing>();

/// Capacity that is rented rather than owned. Workloads run on it as on a pool with a fabric that blocks nothing.
struct Rental {
    RentalId id{};
    QString name{};
    /// A server, or a bare accelerator.
    PartId part{};
    int count = 0;
    /// Of one.
    Money monthlyPrice{};
    /// The term. After it the rental goes on at its rate, unless it is given back: see serviceOf().
    Period period{};
    LineOrigin origin = LineOrigin::TypedIn;
    /// Where the price comes from: "row 9 of order.csv".
    QString source{};
    Pricing pricing = Pricing::Reserved;
    /// Of one accelerator, in major units of monthlyPrice's currency. It outranks monthlyPrice.
    std::optional<double> hourlyRate{};
    /// On-demand or spot capacity that is given back whenever demand falls.
    bool autoscaled = false;

    bool isBilledByUse() const {
        return pricing == Pricing::Serverless || (autoscaled && pricing != Pricing::Reserved);
    }

    bool operator==(const Rental&) const = default;
};

} // namespace rr
