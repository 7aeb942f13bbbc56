#include "model/decide/designsearch.h"

#include "model/workload/pace.h"

#include <QThread>

#include <bit>
#include <future>

namespace rr {

namespace {

constexpr double unbounded = std::numeric_limits<double>::infinity();
/// Fixed rather than the number of cores, since what is built decides what is skipped.
constexpr int designsAtOnce = 2;
constexpr int countsInAnOctave = 32;
/// No count is taken to be this much faster, node for node, than both powers of two around it.
constexpr double unevenness = 1.15;
/// How far a scaled-up footprint is believed when it would rule a design out.
constexpr double trustInScaling = 0.95;
constexpr int faultsThatEndASeries = 2;

int nodesIn(const Hardware& hardware, int units) {
    return units * hardware.unit.nodes;
}

int nextCount(int units) {
    const int stride = std::max(1, static_cast<int>(std::bit_floor(static_cast<unsigned>(units))) / countsInAnOctave);
    return (units / stride + 1) * stride;
}

Footprint plus(Footprint sum, const Footprint& term, double times) {
    for (const FootprintPart part : footprintParts) sum.*part += term.*part * times;
    return sum;
}

/// Whether one fabric needs all that another does.
bool isAtLeast(const FabricChoice& fabric, const FabricChoice& other) {
    return !other.exists() || (fabric.protocol == other.protocol && fabric.oversubscription <= other.oversubscription);
}

/// Generous bounds, from what the design spends on each thing.
void boundSavings(Trial& trial, const Cost& cost) {
    const auto known = [](const Figure& figure) { return figure.number().value_or(0); };
    const auto spentOn = [&](CostGroup group) { return known(cost.groups[static_cast<int>(group)]); };
    const double upkeep = 0.25; // Spares, support and power, for each unit of price.
    const double lost = 1 - known(cost.shareLeft);
    const auto saving = [&](double price, double running) {
        return Footprint{price * (lost + upkeep) + running, price * (1 + upkeep) + running};
    };
    const Footprint& whole = trial.footprint;
    trial.fabricSaves = saving(spentOn(CostGroup::Network), 0);
    trial.fabricSaves.watts = whole.watts / 2;
    trial.fabricSaves.racks = whole.racks;
    // Moving racks also changes a few cables.
    trial.packingSaves = saving(0.6 * spentOn(CostGroup::Racks) + 0.03 * spentOn(CostGroup::Network), 0);
    // Rear doors lower the usual PUE from 1.5 to 1.3.
    trial.coolingSaves =
        saving(0.4 * spentOn(CostGroup::Racks), 0.15 * spentOn(CostGroup::Energy) + 0.3 * spentOn(CostGroup::Space));
    trial.coolingSaves.watts = whole.watts / 10;
    trial.coolingSaves.racks = whole.racks;
}

bool isFault(const Trial& trial) {
    return trial.broken.contains(SizingLimit::Other);
}

} // namespace

struct DesignSearch::Cursor {
    Option* option = nullptr;
    Series* series = nullptr;
    int units = 1;
    int packing = 0;
    int faults = 0;
    /// Of what is minimised, for this count and all above. Infinite once the series is done with.
    double bound = 0;
    bool busy = false;
};

struct DesignSearch::Pursuit {
    DesignQuery query{};
    bool withinLimits = true;
    bool takesDoubt = false;
    TrialPtr best{};

    double toBeat() const { return !best ? unbounded : query.anyWillDo ? 0 : best->footprint.*query.least; }
    bool accepts(const Trial& trial) const {
        return trial.pace >= query.pace && trial.pace > 0 && (takesDoubt || trial.doubt.isEmpty()) &&
               (withinLimits ? trial.broken.isEmpty() : !isFault(trial));
    }
    void consider(const TrialPtr& trial) {
        const auto rank = [&](const Trial& each) {
            return std::tuple(each.footprint.*query.least, each.footprint.tco, -each.pace);
        };
        if (accepts(*trial) && (!best || rank(*trial) < rank(*best))) best = trial;
    }
};

void inParallel(int count, const std::function<void(int)>& work) {
    std::atomic<int> next = 0;
    const auto drain = [&] {
        for (int index = next++; index < count; index = next++) work(index);
    };
    std::vector<std::future<void>> helpers;
    for (int core = 1; core < std::min(count, QThread::idealThreadCount()); ++core)
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void>& helper : helpers) helper.get();
}

DesignSearch::DesignSearch(Project project, WorkloadId workload, const Catalog& catalog, QList<Companions> companions,
                           SizingProgress& progress)
    : m_project(std::move(project)), m_workload(std::as_const(m_project).workloads[workload]), m_catalog(catalog),
      m_limits(m_project, m_workload), m_companions(std::move(companions)), m_progress(progress) {
    // The catalog has the project's own copies. Adopting them from there also brings their accelerators and optics.
    m_project.parts.clear();
    for (const Hardware& each : hardwareFor(m_project, m_workload, m_limits, catalog)) {
        const auto twin =
            std::ranges::find_if(m_options, [&](const Option& other) { return other.hardware.unit == each.unit; });
        m_options.push_back({each, twin == m_options.end() ? std::make_shared<Paces>() : twin->paces});
    }
    const QList<FabricChoice> fabrics = fabricsFor(m_project, m_limits);
    inParallel(hardwareCount(), [&](int index) {
        Option& option = m_options[index];
        if (option.hardware.ruledOutBy || m_progress.cancelled) return;
        measure(option.hardware, m_project, workload, m_limits, catalog);
        for (int others = 0; others < m_companions.size(); ++others) {
            const Watts largest = m_companions.at(others).largestNode;
            const bool ownsNothing = option.hardware.isRented() && largest.value == 0;
            for (const bool doors : {false, true}) {
                QList<Packing> packings = option.hardware.packings;
                if (option.hardware.isRented() && !ownsNothing)
                    packings = {{std::max(largest, std::min(m_limits.rackPower, containedAisleLimit))}};
                packings.removeIf([&](const Packing& each) { return each.rearDoors != doors; });
                for (Packing& each : packings) each.rackPower = std::max(each.rackPower, largest);
                if (packings.isEmpty()) continue;
                for (const FabricChoice& fabric : ownsNothing ? QList{FabricChoice()} : fabrics)
                    option.series.push_back({fabric, others, packings});
            }
        }
    });
}

double DesignSearch::paceBound(Option& option, int units) {
    Paces& paces = *option.paces;
    const std::lock_guard turn(paces.mutex);
    const auto [entry, isNew] = paces.byUnits.try_emplace(units);
    if (isNew) {
        Cluster cluster = option.hardware.unit;
        cluster.nodes *= units;
        entry->second = bestPace(m_workload, cluster);
    }
    return entry->second;
}

/// A quick look that spares most counts their layout search.
bool DesignSearch::mayReach(Option& option, int units, double pace) {
    const int below = static_cast<int>(std::bit_floor(static_cast<unsigned>(units)));
    const int above = units == below ? below : 2 * below;
    const double each = std::max(paceBound(option, below) / below, paceBound(option, above) / above);
    return each > 0 && each * units * unevenness >= pace;
}

double DesignSearch::highestPace(int hardware) {
    Option& option = m_options[hardware];
    return paceBound(option,
                     static_cast<int>(std::bit_floor(std::max(1U, static_cast<unsigned>(option.hardware.mostUnits)))));
}

std::optional<int> DesignSearch::fewestUnits(int hardware, double pace) {
    Option& option = m_options[hardware];
    for (int units = 1; units <= option.hardware.mostUnits && !m_progress.cancelled; units = nextCount(units)) {
        if (mayReach(option, units, pace) && paceBound(option, units) >= pace && paceBound(option, units) > 0)
            return units;
    }
    return std::nullopt;
}

Footprint DesignSearch::leastFootprint(int index, int units) const {
    const Hardware& own = hardware(index);
    Footprint least;
    for (const FootprintPart part : footprintParts) least.*part = own.fixed.*part + units * own.each.*part;
    return least;
}

Footprint DesignSearch::boundOf(const Cursor& cursor, const Pursuit& pursuit) const {
    const Hardware& own = cursor.option->hardware;
    const Series& series = *cursor.series;
    const int nodes = nodesIn(own, cursor.units);
    const Footprint fixed = plus(own.fixed, m_companions[series.companions].least, 1);
    Footprint bound = plus(fixed, own.each, cursor.units);
    for (const Series& like : cursor.option->series) {
        // A larger rental may be billed by use where a smaller one was held throughout.
        if (like.companions != series.companions || own.isRented()) continue;
        const bool otherCooling = like.packings.first().rearDoors != series.packings.first().rearDoors;
        Footprint scaled{unbounded, unbounded, unbounded};
        int scaledFrom = 0;
        for (auto entry = std::make_reverse_iterator(like.built.upper_bound(cursor.units)); entry != like.built.rend();
             ++entry) {
            const auto& [units, trial] = *entry;
            if (scaledFrom > 2 * units) break;
            Footprint least = trial->footprint;
            least.racks -= 1; // The last may have room.
            if (!isAtLeast(series.fabric, trial->design.fabric)) least = plus(least, trial->fabricSaves, -1);
            if (otherCooling) least = plus(least, trial->coolingSaves, -1);
            if (otherCooling || nodes <= pursuit.query.repackedUpTo) least = plus(least, trial->packingSaves, -1);
            // More nodes need no less of anything else.
            const Footprint grown = plus(least, own.each, cursor.units - units);
            for (const FootprintPart part : footprintParts) bound.*part = std::max(bound.*part, grown.*part);
            if (nodes <= pursuit.query.exactUpTo || 2 * nodesIn(own, units) < pursuit.query.exactUpTo) continue;
            scaledFrom = std::max(scaledFrom, units);
            const Footprint inProportion = plus(fixed, plus(least, fixed, -1), 1.0 * cursor.units / units);
            for (const FootprintPart part : footprintParts) scaled.*part = std::min(scaled.*part, inProportion.*part);
        }
        for (const FootprintPart part : footprintParts) {
            const double handicap = part == &Footprint::tco ? 1 + pursuit.query.leastSaving : 1;
            if (scaledFrom > 0) bound.*part = std::max(bound.*part, scaled.*part * handicap);
        }
    }
    return bound;
}

Design DesignSearch::designOf(const Cursor& cursor, int units, int packing) const {
    const Series& series = *cursor.series;
    const QList<Allotment>& others = m_companions[series.companions].allotments;
    const bool isAlone = units == 1 && std::ranges::all_of(others, &Allotment::isRented);
    return {QList{cursor.option->hardware.allotment(m_workload.id, units)} + others,
            isAlone ? FabricChoice() : series.fabric, series.packings[packing]};
}

Trial DesignSearch::build(const Design& design, const Hardware& own, int units) const {
    ++m_progress.designsBuilt;
    Trial trial{.design = design, .hardware = describeHardware(design, m_catalog), .units = units};
    const Result<Results> results = evaluateDesign(m_project, design, m_catalog);
    const JobResult* job = results ? results->jobOf(m_workload.id) : nullptr;
    if (!job) {
        trial.broken = {SizingLimit::Other};
        trial.fault = results ? Text::tr("No nodes run the workload.") : results.error().message;
        return trial;
    }
    const Cost& cost = results->cost;
    trial.footprint = footprintOf(*results, m_limits);
    trial.pace = paceOf(m_workload.kind, job->answer);
    boundSavings(trial, cost);
    trial.broken = m_limits.brokenBy(trial.footprint);
    trial.needsWater = design.packing.rearDoors || results->facility.power.toLiquid.number() > 0.0;
    const QString subject = "workload:" + QString::number(m_workload.id.value);
    for (const Finding& finding : results->findings) {
        const bool isAboutPace = finding.subject == subject && (finding.code == u"serve.too-few-replicas" ||
                                                                finding.code == u"workload.deadline-missed");
        const bool isAboutSize = finding.code == u"site.power.over-budget" || finding.code == u"site.space.over-budget";
        if (finding.severity == Severity::Warning && (design.fabric.exists() || finding.code != u"fabric.stranded"))
            trial.warnings.append(finding);
        if (!finding.isOpenError() || isAboutPace || isAboutSize || isFault(trial)) continue;
        trial.broken.append(SizingLimit::Other);
        trial.fault = finding.message;
    }
    trial.accelerators = results->accelerators;
    trial.racks = results->figure("racks");
    trial.peak = results->facility.power.peak;
    trial.capital = cost.capital;
    trial.cash = cost.cash;
    trial.tco = cost.tco;
    trial.speed = speedOf(m_workload.kind, job->answer);
    trial.workCost = job->answer.figure(m_workload.kind == WorkloadKind::Training  ? "train.cost"
                                        : m_workload.kind == WorkloadKind::Serving ? "serve.cost_per_million_tokens"
                                                                                   : "general.cost");
    trial.layout = job->answer.layout;
    trial.doubt = own.doubt;
    if (trial.doubt.isEmpty() && cost.tco->marks.incomplete())
        trial.doubt = Text::tr("no price or power for %1").arg(cost.tco->marks.blame.join(", "));
    return trial;
}

/// To the first count from `units` on that may reach the pace.
void DesignSearch::moveTo(Cursor& cursor, int units, const Pursuit& pursuit) {
    Option& option = *cursor.option;
    const FootprintPart least = pursuit.query.least;
    cursor.packing = 0;
    cursor.bound = unbounded;
    for (cursor.units = units; cursor.units <= option.hardware.mostUnits; cursor.units = nextCount(cursor.units)) {
        const Footprint bare = leastFootprint(static_cast<int>(&option - m_options.data()), cursor.units);
        if (bare.*least > pursuit.toBeat() || (pursuit.withinLimits && !m_limits.brokenBy(bare).isEmpty())) return;
        if (!mayReach(option, cursor.units, pursuit.query.pace)) continue;
        cursor.bound = boundOf(cursor, pursuit).*least;
        return;
    }
}

/// Moves a cursor on by what is known, or else returns the design that must be built first, with its units.
std::optional<std::pair<Design, int>> DesignSearch::step(Cursor& cursor, Pursuit& pursuit) {
    Option& option = *cursor.option;
    Series& series = *cursor.series;
    const int nodes = nodesIn(option.hardware, cursor.units);
    const bool isScaled = nodes > pursuit.query.exactUpTo;
    const auto known = [&](const Design& design) {
        const auto found = std::ranges::find(std::as_const(option.trials), design, &Trial::design);
        return found == option.trials.cend() ? nullptr : *found;
    };
    const auto goOn = [&] {
        moveTo(cursor, nextCount(cursor.units), pursuit);
        return std::nullopt;
    };
    const auto giveUp = [&] {
        cursor.bound = unbounded;
        return std::nullopt;
    };

    const Footprint bound = boundOf(cursor, pursuit);
    if (pursuit.withinLimits && !m_limits.brokenBy(bound, isScaled ? trustInScaling : 1).isEmpty()) return giveUp();
    if (bound.*pursuit.query.least > cursor.bound) {
        cursor.bound = bound.*pursuit.query.least;
        return std::nullopt;
    }
    double reach = paceBound(option, cursor.units);
    if (const auto last = series.built.lower_bound(cursor.units); isScaled && last != series.built.begin()) {
        // What storage and the fabric cost a smaller design, they cost this one too.
        const auto& [units, trial] = *std::prev(last);
        if (2 * nodesIn(option.hardware, units) >= pursuit.query.exactUpTo && trial->pace > 0)
            reach *= std::min(1.0, trial->pace / paceBound(option, units));
    }
    if (!(reach >= pursuit.query.pace) || reach == 0) return goOn();

    const int anchor = std::max(1, nodesSearchedExactly / option.hardware.unit.nodes);
    if (nodes > 4 * nodesSearchedExactly && !pursuit.query.anyWillDo && !option.hardware.isRented() &&
        series.built.lower_bound((anchor + 1) / 2) == series.built.end()) {
        const Design small = designOf(cursor, anchor, 0);
        const TrialPtr trial = known(small);
        if (!trial) return std::pair(small, anchor);
        if (trial->tco.isKnown()) {
            series.built.emplace(anchor, trial);
            return std::nullopt;
        }
    }

    const Design design = designOf(cursor, cursor.units, cursor.packing);
    const TrialPtr trial = known(design);
    if (!trial) return std::pair(design, cursor.units);
    pursuit.consider(trial);
    const bool hasLooser = cursor.packing + 1 < series.packings.size();
    if (isFault(*trial)) {
        // Only the site's faults can be cured by emptier racks, and those refuse the design outright.
        if (!trial->tco.isKnown() && hasLooser && !series.built.contains(cursor.units)) {
            ++cursor.packing;
            return std::nullopt;
        }
        if (series.built.contains(cursor.units)) return goOn();
        return ++cursor.faults >= faultsThatEndASeries || isScaled ? giveUp() : goOn();
    }
    series.built.emplace(cursor.units, trial);
    if (!trial->doubt.isEmpty() && !pursuit.takesDoubt) return isScaled ? giveUp() : goOn();
    if (!(trial->pace >= pursuit.query.pace)) return goOn();
    const bool isTooLarge =
        trial->broken.contains(SizingLimit::SitePower) || trial->broken.contains(SizingLimit::Racks);
    if (isScaled || (isTooLarge && pursuit.withinLimits && cursor.packing == 0)) return giveUp();
    if (nodes > pursuit.query.repackedUpTo || !hasLooser || isTooLarge) return goOn();
    ++cursor.packing;
    return std::nullopt;
}

TrialPtr DesignSearch::pursue(std::vector<Cursor> cursors, Pursuit pursuit, int atOnce) {
    for (const Cursor& cursor : cursors) {
        for (const auto& [units, trial] : cursor.series->built) pursuit.consider(trial);
    }
    inParallel(static_cast<int>(cursors.size()), [&](int index) {
        if (!m_progress.cancelled) moveTo(cursors[index], 1, pursuit);
    });
    struct Order {
        Cursor* cursor;
        Design design;
        int units;
        Trial trial{};
    };
    while (!m_progress.cancelled) {
        std::vector<Order> orders;
        while (std::ssize(orders) < atOnce && !cursors.empty()) {
            Cursor& next = *std::ranges::min_element(
                cursors, {}, [](const Cursor& each) { return std::pair(each.busy, each.bound); });
            if (next.busy || next.bound >= pursuit.toBeat()) break;
            const auto wanted = step(next, pursuit);
            next.busy = wanted.has_value();
            if (wanted && std::ranges::count(orders, wanted->first, &Order::design) == 0)
                orders.push_back({&next, wanted->first, wanted->second});
        }
        if (orders.empty()) return pursuit.best;
        inParallel(static_cast<int>(orders.size()), [&](int index) {
            Order& order = orders[index];
            order.trial = build(order.design, order.cursor->option->hardware, order.units);
        });
        for (Order& order : orders) {
            order.cursor->option->trials.append(std::make_shared<Trial>(std::move(order.trial)));
            pursuit.consider(order.cursor->option->trials.last());
        }
        // Each takes in what was built for it, so that the next search has its bounds.
        for (Cursor& cursor : cursors) {
            if (std::exchange(cursor.busy, false)) step(cursor, pursuit);
        }
    }
    return nullptr;
}

TrialPtr DesignSearch::best(const DesignQuery& query) {
    std::vector<Cursor> cursors;
    for (Option& option : m_options) {
        if (!option.hardware.doubt.isEmpty() || (query.ownedOnly && option.hardware.isRented())) continue;
        for (Series& series : option.series) cursors.push_back({&option, &series});
    }
    return pursue(cursors, {query}, designsAtOnce);
}

TrialPtr DesignSearch::sample(int hardware, double pace, const FabricChoice& fabric, bool withinLimits) {
    Option& option = m_options[hardware];
    Pursuit pursuit{{.pace = pace, .anyWillDo = true}, withinLimits, !option.hardware.doubt.isEmpty()};
    // One that was built for a higher pace would show this hardware as dearer than it is.
    const int fewest = fewestUnits(hardware, pace).value_or(0);
    for (const TrialPtr& trial : std::as_const(option.trials)) {
        if (trial->units <= fewest + fewest / 16) pursuit.consider(trial);
    }
    for (const bool takesDoubt : {pursuit.takesDoubt, true}) {
        pursuit.takesDoubt = takesDoubt;
        for (const bool preferred : {true, false}) {
            for (Series& series : option.series) {
                if (!pursuit.best && (series.fabric == fabric) == preferred)
                    pursuit.best = pursue({{&option, &series}}, {{.pace = pace}, withinLimits, takesDoubt}, 1);
            }
        }
    }
    return pursuit.best;
}

Text DesignSearch::faultOf(int hardware) const {
    for (const TrialPtr& trial : m_options[hardware].trials) {
        if (isFault(*trial)) return trial->fault;
    }
    return {};
}

} // namespace rr
