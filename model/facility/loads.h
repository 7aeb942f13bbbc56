#pragma once

#include "model/facility/feeds.h"
#include "model/facility/rackload.h"
#include "model/plan/assumptions.h"

#include <unordered_map>

namespace rr {

// The heat that air can take from one rack.
inline constexpr Watts openAisleLimit{30 * kilo};
inline constexpr Watts containedAisleLimit{41 * kilo};

struct PowerFigures {
    Figure peak{};
    Figure average{};
    Figure toAir{};
    Figure toLiquid{};
};

/// Power, heat and weight of racks under one set of assumptions. It remembers each part's figures, so it is cheap
/// to ask about many racks. It refers to `parts` and `assumptions`, which must outlive it.
class LoadModel {
public:
    LoadModel(const Parts& parts, const Assumptions& assumptions);
    Q_DISABLE_COPY_MOVE(LoadModel)
    ~LoadModel() = default;

    /// `optics` are those in the rack's switches.
    RackLoad loadOf(const Rack& rack, const PartCounts& optics = {}) const;

    /// Any set of parts, with `toDoors` of its heat caught by rear doors and immersion baths.
    PowerFigures explain(const PartCounts& counts, const PartCounts& optics, Watts toDoors) const;
    Figure explainFeeds(const Rack& rack) const;
    /// What the room's air can take from one rack; unknown if the site states no kind of air cooling.
    const Figure& airLimit() const { return m_airLimit; }

    /// One of a part, with the plain numbers that the sums use.
    struct Draw {
        Figure peak{};
        Figure average{};
        Figure toLiquid{};
        /// Of a feed, or of one shelf of a rack-scale system.
        Figure feed{};
        Figure wattsPerAmp{};
        Part part{};
        Watts peakWatts{};
        Watts averageWatts{};
        Watts liquidWatts{};
        /// Of a door, a bath or a CDU.
        Watts cooling{};
        std::optional<double> weight{};
        std::optional<double> depth{};
        std::optional<double> footprint{};
        std::optional<double> loadLimit{};
        std::optional<double> outlets{};
        std::optional<double> largeOutlets{};
        bool outletsAreEstimated = false;
        int halfUnits = 0;
        Supplies supplies{};
    };

    const Draw& drawOf(const PartId& id) const;

private:
    struct IdHash {
        size_t operator()(const PartId& id) const { return qHash(id); }
    };

    Figure averageOf(const Part& part, const Figure& peak) const;
    void addFeedsTo(RackLoad& load, const Rack& rack, const std::vector<const Draw*>& fitted) const;

    const Parts& m_parts;
    const Assumptions& m_assumptions;
    Figure m_airLimit;
    std::optional<double> m_siteRackLimit;
    std::optional<double> m_floorLimit;
    mutable std::unordered_map<PartId, Draw, IdHash> m_draws;
    /// A rack holds runs of one part.
    mutable const std::pair<const PartId, Draw>* m_latest = nullptr;
};

} // namespace rr
