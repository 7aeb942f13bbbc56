#pragma once

#include "model/catalog/catalog.h"
#include "model/evaluate/results.h"

namespace rr {

/// Something that runs out as demand grows, or a phase that is already planned.
struct Milestone {
    enum class State { RunsOut, Lasts, NoLimit, Unknown, Planned };

    /// `capacity`, `power`, `cooling`, `space`, `ports` or `phase`.
    Name what{};
    State state = State::Lasts;
    Text detail{};
    /// The first month in which more is needed, and the month in which to order it. Month 0 is the one before go-live.
    std::optional<int> month{};
    std::optional<int> orderMonth{};
    /// The first day of `month`, and the last day to order. Invalid without a go-live date.
    QDate date{};
    QDate orderDate{};
};

template <> const QList<Name>& namesOf<Milestone::State>();

/// One workload's capacity against its demand, up to the horizon.
struct Timeline {
    /// Empty if the project has none; the figures are then accelerators.
    QString workload{};
    /// "Requests a second".
    Text unit{};
    /// Month 1 comes first.
    QList<Figure> capacity{};
    QList<Figure> demand{};
    /// Capacity, power, cooling, space and ports, then each planned arrival of racks.
    QList<Milestone> milestones{};
    /// In weeks.
    Figure leadTime{};
    QDate goLive{};

    const Milestone& ofCapacity() const { return milestones.first(); }
};

/// In weeks: the assumption where it is set, else the quote's, else the default.
Figure leadTimeOf(const Scenario& scenario, const Assumptions& assumptions);

/// The room runs out in the first month whose demand takes more than it has: nodes like the workload's are added as
/// addPhase() would add them. With no workload given, it is that of growingWorkloadOf().
Result<Timeline> timelineOf(const Results& results, const Catalog& catalog, WorkloadId workload = {});

} // namespace rr
