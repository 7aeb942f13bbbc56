#include "model/decide/sizing.h"

#include "model/decide/sizingadvice.h"
#include "model/plan/edits.h"
#include "model/workload/pace.h"

namespace rr {

namespace {

/// Up to this many nodes the front has every design that belongs on it.
constexpr int nodesOfTheFullFront = 8;
constexpr int nodesOfTheExactFront = 24;
constexpr double savingWorthATrial = 0.04;
constexpr double justFaster = 1e-9;
/// Above this, a system whose nodes alone cost more than the best design is not racked.
constexpr int nodesAlwaysRacked = 128;
constexpr int companionsKept = 4;
constexpr int rentalsProposed = 3;
/// Gives serving a pace where no request rate is stated.
constexpr double tokenRequestRate = 1e-4;

/// How much faster the front's next design is asked to be, and the least that is still worth asking.
std::pair<double, double> strideAfter(const Trial& trial) {
    const double accelerators = trial.footprint.accelerators;
    if (trial.units <= nodesOfTheFullFront && accelerators <= 8 * nodesOfTheFullFront) return {justFaster, justFaster};
    if (accelerators <= 256) return {0.12, 0.02};
    if (accelerators <= 1024) return {0.4, 0.04};
    return {1.5, accelerators <= 4096 ? 0.1 : 0.5};
}

TrialPtr frontPointAt(DesignSearch& search, double pace) {
    return search.best({.pace = pace,
                        .repackedUpTo = nodesOfTheFullFront,
                        .exactUpTo = nodesOfTheExactFront,
                        .leastSaving = savingWorthATrial});
}

/// The front is a sample, so a system's own design may lie between two of its points, beaten by neither.
void fillInFront(DesignSearch& search, QList<TrialPtr>& front, const QList<SystemVerdict>& systems) {
    const auto matches = [](const TrialPtr& one, const TrialPtr& other) {
        return one->pace >= other->pace && one->footprint.tco <= other->footprint.tco;
    };
    const auto add = [&](const TrialPtr& trial) {
        if (!trial || std::ranges::any_of(front, [&](const TrialPtr& point) { return matches(point, trial); })) return;
        front.removeIf([&](const TrialPtr& point) { return matches(trial, point); });
        front.insert(std::ranges::upper_bound(front, trial->pace, {}, &Trial::pace), trial);
    };
    for (const SystemVerdict& system : systems) {
        const auto beats = [&](const TrialPtr& point) { return matches(point, system.trial); };
        if (!system.isFeasible() || system.isInDoubt() || std::ranges::any_of(front, beats)) continue;
        add(frontPointAt(search, system.trial->pace));
        add(system.trial);
    }
}

QList<TrialPtr> frontOf(DesignSearch& search, const TrialPtr& best, SizingProgress& progress) {
    QList<TrialPtr> front{best};
    double ceiling = std::numeric_limits<double>::infinity();
    while (!progress.cancelled) {
        const Trial& last = *front.last();
        auto [stride, least] = strideAfter(last);
        while (stride >= least && last.pace * (1 + stride) >= ceiling) stride /= 2;
        if (stride < least) break;
        const double pace = last.pace * (1 + stride);
        const TrialPtr next = frontPointAt(search, pace);
        if (!next) {
            ceiling = pace;
            continue;
        }
        // Past the exact sizes, a faster design may turn out cheaper too.
        front.removeIf([&](const TrialPtr& slower) { return slower->footprint.tco >= next->footprint.tco; });
        front.append(next);
        progress.percent =
            40 + static_cast<int>(55 * std::sqrt(next->footprint.accelerators / search.limits().most.accelerators));
    }
    return front;
}

Text whyTooLarge(const SizingLimits& limits, const Footprint& footprint, SizingLimit limit, bool isBound) {
    const FootprintLimit& broken = *std::ranges::find(footprintLimits(), limit, &FootprintLimit::limit);
    const Amount allowed = limits.assumptions.figure(broken.key)->amount;
    const double value = footprint.*broken.part;
    const Amount needed{limit == SizingLimit::Racks ? std::ceil(value) : value, allowed.unit};
    const Text pattern = limit == SizingLimit::SitePower ? Text::tr("draws %1 of the site’s %2")
                         : limit == SizingLimit::Racks   ? Text::tr("takes %1 of the %2 rack positions")
                         : limit == SizingLimit::Budget  ? Text::tr("costs %1 against a budget of %2")
                                                         : Text::tr("has %1 accelerators, and %2 are allowed");
    return pattern.arg(isBound ? Text::tr("at least %1").arg(needed) : Text::tr("%1").arg(needed)).arg(allowed);
}

/// For hardware of which no number is fast enough.
std::pair<SizingLimit, Text> whyTooSlow(DesignSearch& search, int index) {
    const Hardware& hardware = search.hardware(index);
    const double pace = search.highestPace(index);
    const Amount most{search.limits().most.accelerators, Measure::Count};
    if (hardware.mostUnits == 0)
        return {SizingLimit::Accelerators, Text::tr("One has more than %1 accelerators.").arg(most)};
    if (std::isnan(pace)) return {SizingLimit::Other, Text::tr("Its speed is unknown: the catalog lacks a rate.")};
    if (pace > 0) return {SizingLimit::Speed, Text::tr("No number up to %1 accelerators is fast enough.").arg(most)};
    Cluster cluster = hardware.unit;
    cluster.nodes *= std::min(hardware.mostUnits, nodesSearchedExactly);
    const JobAnswer answer = answerAlone(search.workload(), {}, cluster);
    const auto error = std::ranges::find_if(answer.findings, &Finding::isOpenError);
    const Text why =
        error == answer.findings.end() ? Text::tr("It takes no requests within the targets.") : error->message;
    if (answer.fits.truth() == false) return {SizingLimit::Memory, why};
    const bool isLate = answer.fits.truth() == true && search.workload().kind == WorkloadKind::Serving;
    return {isLate ? SizingLimit::Latency : SizingLimit::Other, why};
}

SystemVerdict verdictOn(DesignSearch& search, int index, const TrialPtr& best) {
    const Hardware& hardware = search.hardware(index);
    const SizingLimits& limits = search.limits();
    if (hardware.ruledOutBy) return {hardware, {}, {*hardware.ruledOutBy}, hardware.whyRuledOut};
    const std::optional<int> units = search.fewestUnits(index, limits.pace);
    if (!units) {
        const auto [limit, why] = whyTooSlow(search, index);
        return {hardware, {}, {limit}, why};
    }
    const Footprint least = search.leastFootprint(index, *units);
    const bool isSmall = *units * hardware.unit.nodes <= nodesAlwaysRacked || hardware.isRented();
    const FabricChoice fabric = best ? best->design.fabric : FabricChoice{Protocol::InfiniBand};
    SystemVerdict verdict{hardware, {}, limits.brokenBy(least)};
    if (verdict.ruledOutBy.isEmpty()) {
        if (!isSmall && best && least.tco > best->footprint.tco) {
            verdict.why = Text::tr("It takes at least %1 of them, and their TCO alone is %2.")
                              .arg(*units)
                              .arg(Amount{least.tco, best->tco->amount.unit});
            return verdict;
        }
        verdict.trial = search.sample(index, limits.pace, fabric, true);
        if (verdict.trial) return verdict;
    }
    if (isSmall || verdict.ruledOutBy.isEmpty()) verdict.trial = search.sample(index, limits.pace, fabric, false);
    if (verdict.trial) verdict.ruledOutBy = verdict.trial->broken;
    std::vector<Text> reasons;
    for (const SizingLimit limit : std::as_const(verdict.ruledOutBy))
        reasons.push_back(whyTooLarge(limits, verdict.trial ? verdict.trial->footprint : least, limit, !verdict.trial));
    if (!reasons.empty()) {
        verdict.why = Text::tr("A cluster that is fast enough %1.").arg(Text::joined(reasons, "; "));
    } else if (!verdict.trial) {
        const Text fault = search.faultOf(index);
        verdict.ruledOutBy = {fault.isEmpty() ? SizingLimit::Speed : SizingLimit::Other};
        verdict.why =
            fault.isEmpty() ? Text::tr("With its fabric and storage, no number of them is fast enough.") : fault;
    }
    return verdict;
}

QList<SystemVerdict> verdictsOf(DesignSearch& search, const TrialPtr& best, const SizingProgress& progress) {
    std::vector<SystemVerdict> verdicts(search.hardwareCount());
    inParallel(search.hardwareCount(), [&](int index) {
        if (!progress.cancelled) verdicts[index] = verdictOn(search, index, best);
    });
    for (SystemVerdict& verdict : verdicts) {
        if (best && best->design.allotments.first().part == verdict.hardware.part.id)
            verdict = {verdict.hardware, best};
    }
    std::ranges::stable_sort(verdicts, {}, [](const SystemVerdict& each) {
        return std::tuple(each.hardware.isRented(), !each.ruledOutBy.isEmpty(), each.isInDoubt(), !each.trial,
                          each.trial ? each.trial->footprint.tco : 0);
    });
    return {verdicts.begin(), verdicts.end()};
}

/// Adds each way to run one more workload, and keeps those that no other betters in cost, power and need of water.
QList<Companions> withWaysToRun(const QList<Companions>& sofar, const QList<SystemVerdict>& systems) {
    struct Way {
        Companions companions;
        double tco;
        double watts;
        bool needsWater;
    };
    std::vector<Way> ways;
    for (const SystemVerdict& system : systems) {
        if (!system.isFeasible() || system.isInDoubt()) continue;
        const Trial& trial = *system.trial;
        for (Companions joined : sofar) {
            const Way way{{},
                          joined.least.tco + trial.footprint.tco,
                          joined.least.watts + trial.footprint.watts,
                          trial.needsWater};
            joined.allotments += trial.design.allotments;
            for (const FootprintPart part : footprintParts) {
                if (part != &Footprint::racks) joined.least.*part += trial.units * system.hardware.each.*part;
            }
            if (!system.hardware.isRented())
                joined.largestNode =
                    std::max(joined.largestNode, Watts{system.hardware.part.number(Field::MaxPower).value_or(0)});
            ways.push_back({joined, way.tco, way.watts, way.needsWater});
        }
    }
    std::ranges::stable_sort(ways, {}, &Way::tco);
    QList<Companions> kept;
    for (auto way = ways.begin(); way != ways.end() && kept.size() < companionsKept; ++way) {
        const auto betters = [&](const Way& cheaper) {
            return cheaper.watts <= way->watts && (way->needsWater || !cheaper.needsWater);
        };
        if (std::none_of(ways.begin(), way, betters)) kept.append(way->companions);
    }
    return kept;
}

} // namespace

QList<TrialPtr> Sizing::proposals() const {
    QList<TrialPtr> all = front;
    int rentals = 0;
    for (const SystemVerdict& system : systems) {
        if (!system.isFeasible() || system.isInDoubt() || (system.hardware.isRented() && ++rentals > rentalsProposed))
            continue;
        const auto supersedes = [&](const TrialPtr& point) {
            return point->design.allotments == system.trial->design.allotments;
        };
        if (std::ranges::none_of(front, supersedes)) all.append(system.trial);
    }
    std::ranges::stable_sort(all, {}, [](const TrialPtr& trial) { return trial->footprint.tco; });
    return all;
}

Project sizingQuestion(const Project& project, const Catalog& catalog) {
    Project question = emptyProject({});
    question.currency = project.currency;
    question.assumptions = project.assumptions;
    question.workloads = project.workloads;
    question.demand = project.demand;
    if (!project.workloads.isEmpty()) question.lastId = std::max(question.lastId, project.workloads.lastKey().value);
    for (const Part& part : project.parts) {
        if (const Part* listed = catalog.find(part.id); !listed || *listed != part)
            question.parts.insert(part.id, part);
    }
    return question;
}

Sizing sizeCluster(const Project& project, const Catalog& catalog, WorkloadId workload, SizingProgress* progress) {
    SizingProgress unwatched;
    SizingProgress& watched = progress ? *progress : unwatched;
    if (!workload && !project.workloads.isEmpty()) workload = project.workloads.firstKey();
    Sizing sizing{.project = sizingQuestion(project, catalog), .findings = checkSizingLimits(project, workload)};
    if (std::ranges::any_of(sizing.findings, &Finding::isOpenError)) return sizing;
    Project question = sizing.project;
    for (Workload& each : question.workloads) {
        if (each.kind == WorkloadKind::Serving && !each.settings.contains("request_rate"))
            each.settings.insert("request_rate", tokenRequestRate);
    }
    const Catalog parts = withOwnParts(catalog, question);

    const auto answer = [&](DesignSearch& search, const QList<Companions>& companions, bool leads) {
        sizing.workload = project.workloads[search.workload().id];
        sizing.pace = search.limits().pace;
        const TrialPtr best = search.best({.pace = sizing.pace, .repackedUpTo = nodesSearchedExactly});
        if (leads) watched.percent = 20;
        sizing.systems = verdictsOf(search, best, watched);
        if (leads) watched.percent = 40;
        // Beyond the exact sizes, a system's own design may better what the search found.
        const TrialPtr cheapest =
            best ? search.best({.pace = sizing.pace, .repackedUpTo = nodesSearchedExactly}) : best;
        if (cheapest && leads) {
            sizing.front = frontOf(search, cheapest, watched);
            fillInFront(search, sizing.front, sizing.systems);
        }
        const bool canOwn = std::ranges::any_of(sizing.systems, [](const SystemVerdict& each) {
            return !each.hardware.isRented() && each.ruledOutBy.isEmpty() && !each.isInDoubt();
        });
        if (!canOwn && (leads || !best)) sizing.relaxations = relaxationsFor(search, parts, companions, watched);
        sizing.designsBuilt = watched.designsBuilt;
    };

    QList<Companions> companions{Companions()};
    for (const Workload& other : std::as_const(question.workloads)) {
        if (other.id == workload) continue;
        Project alone = question;
        alone.workloads = {{other.id, other}};
        DesignSearch search(alone, other.id, parts, {Companions()}, watched);
        answer(search, {Companions()}, false);
        companions = withWaysToRun(companions, sizing.systems);
        if (!companions.isEmpty()) continue;
        sizing.findings.append(
            {.code = "size.one-workload",
             .message =
                 Text::tr(
                     "All that is said here is for “%1” alone; with the other workloads, the limits must rise further.")
                     .arg(other.name),
             .subject = "workload:" + QString::number(other.id.value)});
        return sizing;
    }
    DesignSearch search(question, workload, parts, companions, watched);
    answer(search, companions, true);
    return sizing;
}

TrialPtr cheapestDesign(const Project& project, const Catalog& catalog) {
    SizingProgress unwatched;
    const Catalog parts = withOwnParts(catalog, project);
    DesignSearch search(sizingQuestion(project, catalog), project.workloads.firstKey(), parts, {Companions()},
                        unwatched);
    return search.best({.pace = search.limits().pace, .repackedUpTo = nodesSearchedExactly});
}

Result<Project> relaxed(const Project& project, WorkloadId workload, const Relaxation& relaxation) {
    Workload eased = project.workloads.value(workload);
    Settings assumptions;
    for (auto change = relaxation.changes.cbegin(); change != relaxation.changes.cend(); ++change)
        (assumptionWithKey(change.key()) ? assumptions : eased.settings).insert(change.key(), *change);
    return putWorkload(project, eased).and_then([&](const Project& edited) {
        return setAssumptions(edited, assumptions);
    });
}

} // namespace rr
