#pragma once

#include "model/decide/designspace.h"

#include <atomic>
#include <map>
#include <mutex>

namespace rr {

/// Shared between a search and whoever waits for it.
struct SizingProgress {
    std::atomic<bool> cancelled = false;
    std::atomic<int> percent = 0;
    std::atomic<int> designsBuilt = 0;
};

/// A design that was racked, wired and evaluated.
struct Trial {
    Design design{};
    Text hardware{};
    int units = 0;
    Footprint footprint{};
    double pace = 0;
    /// The most that the same nodes could save on another fabric, in another packing, and with or without rear doors.
    Footprint fabricSaves{};
    Footprint packingSaves{};
    Footprint coolingSaves{};
    /// The limits that it breaks, speed aside.
    QList<SizingLimit> broken{};
    /// Why it could not be built or would not run; set with SizingLimit::Other.
    Text fault{};
    /// As Hardware::doubt, and also where anything else in it lacks a price or power.
    Text doubt{};
    bool needsWater = false;

    Figure accelerators{};
    Figure racks{};
    Figure peak{};
    Figure capital{};
    Figure cash{};
    Figure tco{};
    Figure speed{};
    /// Of a run, or of a million tokens served.
    Figure workCost{};
    Text layout{};
    /// What evaluate() warns of.
    QList<Finding> warnings{};
};
using TrialPtr = std::shared_ptr<const Trial>;

/// What the project's other workloads run on.
struct Companions {
    QList<Allotment> allotments{};
    Footprint least{};
    /// Racks must take this for any of their nodes to fit.
    Watts largestNode{};
};

inline constexpr int nodesSearchedExactly = 64;

struct DesignQuery {
    double pace = 0;
    FootprintPart least = &Footprint::tco;
    /// Stops at the first design that will do.
    bool anyWillDo = false;
    bool ownedOnly = false;
    /// Designs of up to this many nodes are tried in every packing, larger ones only in the densest.
    int repackedUpTo = 0;
    /// Up to this many nodes only sure bounds skip a design. Beyond, it is skipped if a smaller one like it, scaled up,
    /// would lose.
    int exactUpTo = nodesSearchedExactly;
    /// The share of the TCO that such a design must then promise to save.
    double leastSaving = 0;
};

/// Branch and bound over hardware, counts, fabrics and packings. A design is built only if its bounds say that it may
/// win, and each one that is built tightens the bounds of its like. The outcome does not depend on the number of cores.
class DesignSearch {
public:
    DesignSearch(Project project, WorkloadId workload, const Catalog& catalog, QList<Companions> companions,
                 SizingProgress& progress);

    const Project& project() const { return m_project; }
    const Workload& workload() const { return m_workload; }
    const SizingLimits& limits() const { return m_limits; }
    int hardwareCount() const { return static_cast<int>(m_options.size()); }
    const Hardware& hardware(int index) const { return m_options[index].hardware; }

    /// Within the limits and in no doubt. Null if there is none, or the search was cancelled.
    TrialPtr best(const DesignQuery& query);

    // These may run at once for different hardware.

    /// The fewest units that could reach the pace, if any number does.
    std::optional<int> fewestUnits(int hardware, double pace);
    /// The best pace on as many units as are allowed.
    double highestPace(int hardware);
    Footprint leastFootprint(int hardware, int units) const;
    /// A design of this hardware that reaches the pace: the cheapest that has been built, or else the first that is
    /// found, trying `fabric` first. It may be in doubt.
    TrialPtr sample(int hardware, double pace, const FabricChoice& fabric, bool withinLimits);
    /// Why a design of this hardware could not be built or would not run, if any could not.
    Text faultOf(int hardware) const;

private:
    /// Designs that differ only in their count and packing.
    struct Series {
        FabricChoice fabric{};
        int companions = 0;
        QList<Packing> packings{};
        /// In the densest packing that can be built, by units.
        std::map<int, TrialPtr> built{};
    };
    /// Shared by systems that are alike to a workload.
    struct Paces {
        std::mutex mutex;
        std::map<int, double> byUnits;
    };
    struct Option {
        Hardware hardware{};
        std::shared_ptr<Paces> paces{};
        std::vector<Series> series{};
        QList<TrialPtr> trials{};
    };
    struct Cursor;
    struct Pursuit;

    double paceBound(Option& option, int units);
    bool mayReach(Option& option, int units, double pace);
    Footprint boundOf(const Cursor& cursor, const Pursuit& pursuit) const;
    Design designOf(const Cursor& cursor, int units, int packing) const;
    Trial build(const Design& design, const Hardware& hardware, int units) const;
    void moveTo(Cursor& cursor, int units, const Pursuit& pursuit);
    std::optional<std::pair<Design, int>> step(Cursor& cursor, Pursuit& pursuit);
    TrialPtr pursue(std::vector<Cursor> cursors, Pursuit pursuit, int atOnce);

    Project m_project;
    Workload m_workload;
    const Catalog& m_catalog;
    SizingLimits m_limits;
    QList<Companions> m_companions;
    SizingProgress& m_progress;
    std::vector<Option> m_options;
};

/// Runs `work` for each index below `count`, on every core.
void inParallel(int count, const std::function<void(int)>& work);

} // namespace rr
