#include "model/evaluate/jobs.h"

#include "model/evaluate/pools.h"
#include "model/evaluate/teams.h"
#include "model/fabric/routing.h"
#include "model/plan/costassumptions.h"
#include "model/plan/fabricassumptions.h"
#include "model/plan/siteassumptions.h"
#include "model/workload/audit.h"
#include "model/workload/workcost.h"

namespace rr {

Figure hourlyCostOf(const Results& results, const Pool& pool) {
    const Part& node = partOf(results.project.parts, pool.part);
    std::vector<Figure> prices;
    bool isOnlyKind = node.accelerators() > 0;
    for (const BillLine& line : results.cost.bill) {
        if (!line.part || (line.part != pool.part && partOf(results.project.parts, line.part).accelerators() == 0))
            continue;
        prices.push_back(line.amount);
        isOnlyKind = isOnlyKind && line.part == pool.part;
    }
    if (isOnlyKind || rentalOf(results.scenario(), pool.id)) return results.cost.perAcceleratorHour;

    std::vector<Figure> own;
    for (const BillLine& line : results.cost.bill) {
        if (line.part == pool.part) own.push_back(line.amount);
    }
    const Unit money = results.cost.tco->amount.unit;
    const Figure nodes = Figure::counted(Text::plain(node.name), countParts(results.scenario().racks).value(pool.part));
    const Assumptions assumptions = results.assumptions();
    const Figure share =
        (total(own, Text::tr("Nodes of this kind"), money) / total(prices, Text::tr("Nodes of all kinds"), money))
            .named(Text::tr("Their share of the nodes’ price"), Measure::Share);
    const Figure hours = (nodes * std::max(1, node.accelerators()) * assumptions.figure(assume::horizon) *
                          hoursPerMonth * assumptions.figure(assume::utilization))
                             .named(Text::tr("Used accelerator-hours"), Measure::Hours);
    return (results.cost.tco * share / hours)
        .named(Text::tr("TCO of a used accelerator"), results.cost.perAcceleratorHour->amount.unit);
}

namespace {

void nameTightestLink(JobResult& job, QList<LinkTime> links) {
    const auto storagePath = [&](const std::optional<Figure>& rate, Bytes moved, const Text& label) {
        if (!rate || moved.value <= 0) return;
        const Figure size = Figure::counted(Text::tr("Moved in a step, on average"), moved.value, Measure::StoredBytes);
        links.append({{"storage", label}, (size / *rate).named(label, Measure::Seconds)});
    };
    storagePath(job.conditions.storageReadRate, job.answer.readPerStep, Text::tr("Reads from storage"));
    storagePath(job.conditions.storageWriteRate, job.answer.writtenPerStep, Text::tr("Checkpoints to storage"));

    std::vector<std::pair<Name, Figure>> candidates;
    Figure longest;
    for (const LinkTime& each : std::as_const(links)) {
        candidates.emplace_back(each.link, each.busy);
        if (each.busy.number() > longest.number()) longest = each.busy;
    }
    job.tightestLink = largestOf(candidates).named(Text::tr("Tightest link"), Measure::Number).keyed("bottleneck.link");
    if (links.isEmpty()) job.tightestLink = job.tightestLink.noted(Text::tr("No traffic leaves the nodes."));
    job.tightestLinkShare = (longest / job.answer.stepTime)
                                .named(Text::tr("Share of a step for which that link is busy"), Measure::Share)
                                .keyed("bottleneck.link_share");
}

Figure adapterRateOf(const Team& team) {
    const Cluster& cluster = team.job.cluster;
    const Text label = team.job.isRented ? Text::tr("A rented node’s adapters, one way")
                                         : Text::tr("A node’s wired adapters, one way");
    const Figure node =
        Figure::counted(label, cluster.adapterRate.value * cluster.acceleratorsPerNode, Measure::BytesPerSecond);
    return ((team.job.isRented
                 ? node.estimated().noted(Text::tr("Assumed, as such servers usually have. Ask the provider."))
                 : node) /
            Figure::counted(Text::tr("Accelerators in a node"), cluster.acceleratorsPerNode))
        .named(Text::tr("Scale-out rate of an accelerator"), Measure::BytesPerSecond);
}

/// What the nodes read from their own drives, if these hold the job's data.
std::optional<Figure> cachedReadRate(const Results& results, const JobResult& job) {
    const Part& node = partOf(results.project.parts, job.pool.part);
    const Figure units =
        Figure::counted(Text::plain(node.name), static_cast<double>(job.plan.nodesUsed) / node.nodes());
    const Figure room = units * node.figure(Field::LocalCapacity) * results.assumptions().figure(assume::fillLimit);
    if (atMost(job.answer.dataset, room).truth() != true || !node.number(Field::LocalReadRate)) return std::nullopt;
    return (units * node.figure(Field::LocalReadRate))
        .named(Text::tr("Read rate of the nodes’ own NVMe"), Measure::BytesPerSecond);
}

/// Works out a job's figures at the rates that the routing allows.
JobResult explained(Results& results, const Team& team, const Routing& routing, const PartCounts& storageUnits) {
    JobResult job = team.job;
    const Settings pinned = results.scenario().assignments.value(job.workload.id).pinnedLayout;
    job.crossesSpines = !routing.spineLoad.isEmpty();
    job.conditions = {adapterRateOf(team), routing.spineLoad};
    job.storage = storagePathFor(results.project.parts, storageUnits, results.wiring.of(Network::Storage), team.nodes);
    if (job.storage) {
        job.conditions.storageReadRate = job.storage->read;
        job.conditions.storageWriteRate = job.storage->write;
    }
    job.answer = explainJob(job.workload, pinned, job.cluster, job.plan, job.conditions);
    Bytes overNetwork = job.answer.readPerStep;
    if (results.assumptions().setting(assume::localCache) == Setting(1.0)) {
        if (const std::optional<Figure> cached = cachedReadRate(results, job)) {
            job.conditions.storageReadRate = cached;
            job.answer = explainJob(job.workload, pinned, job.cluster, job.plan, job.conditions);
            overNetwork = {};
        }
    }
    if (job.plan.nodesUsed > 0)
        job.answer.figures +=
            costOfWork(job.workload.kind, job.answer, hourlyCostOf(results, job.pool), results.project.currency);
    nameTightestLink(job, routing.links);

    if (const std::optional<double> step = job.answer.stepTime.number(); step > 0.0) {
        results.linkUse.at(static_cast<size_t>(Network::Compute)).add(routing.use, 1 / *step);
        if (job.storage)
            results.linkUse.at(static_cast<size_t>(Network::Storage))
                .add(job.storage->use, (overNetwork + job.answer.writtenPerStep).value / *step);
    }
    return job;
}

void reportDrift(Results& results) {
    for (const JobResult& trains : std::as_const(results.jobs)) {
        for (const JobResult& serves : std::as_const(results.jobs)) {
            if (trains.workload.kind != WorkloadKind::Training || serves.workload.kind != WorkloadKind::Serving)
                continue;
            results.findings +=
                stackDrift(trains.workload, trains.cluster.accelerator, serves.workload, serves.cluster.accelerator);
        }
    }
}

} // namespace

QList<BillLine> portingLines(const Project& project, const Scenario& scenario, const Assumptions& assumptions) {
    QList<BillLine> lines;
    if (std::ranges::none_of(project.workloads,
                             [](const Workload& each) { return each.settings.contains("written_for"); }))
        return lines;
    const QMap<PoolId, QList<Workload>> byPool = workloadsByPool(project, scenario);
    for (const auto& [pool, workloads] : byPool.asKeyValueRange()) {
        const Part& processor = processorOf(project.parts, poolsOf(scenario)[pool]);
        for (const Workload& workload : workloads) {
            const std::optional<Figure> weeks = auditStack(workload, processor).portingWeeks;
            if (!weeks) continue;
            const Text description =
                Text::tr("Porting “%1” to %2, in engineer-weeks").arg(workload.name).arg(stackOf(processor));
            const Figure price = assumptions.figure(assume::engineerWeek);
            lines.append({{},
                          description,
                          Category::Services,
                          LineOrigin::TypedIn,
                          *weeks,
                          price,
                          roundedToMoney(*weeks * price, description, assumptions.currency())});
        }
    }
    return lines;
}

RankingPrices rankingPricesOf(const Results& results) {
    const Assumptions assumptions = results.assumptions();
    const auto given = [&](const char* key) { return valueOf(assumptions.figure(key)); };
    return {assumptions.currency(),        valueOf(assumptions.converted(1, Currency())),
            given(assume::hardwareLife),   given(assume::utilization),
            valueOf(results.facility.pue), given(assume::electricityPrice)};
}

void runJobs(Results& results, const PartCounts& placed, StageCache& cache) {
    const Parts& parts = results.project.parts;
    const QList<Team> teams = teamsFor(results, cache);
    if (teams.isEmpty()) return;
    QList<JobTraffic> traffic;
    for (const Team& team : teams)
        traffic.append({team.nodes, partOf(parts, team.job.pool.part).nodes(), team.job.plan.traffic});
    const NetworkWiring& compute = results.wiring.of(Network::Compute);
    const QList<Routing> routings = route(compute, traffic, routingRulesOf(parts, compute, results.assumptions()));

    const PartCounts storageUnits = storageTiersOf(parts, placed).working;
    for (qsizetype index = 0; index < teams.size(); ++index) {
        results.jobs.append(explained(results, teams[index], routings[index], storageUnits));
        results.findings += results.jobs.last().answer.findings;
    }
    reportDrift(results);
    std::ranges::sort(results.jobs, {}, [](const JobResult& job) { return job.workload.id; });
    const auto misfit =
        std::ranges::find_if(results.jobs, [](const JobResult& job) { return job.answer.fits.truth() != true; });
    results.headlineJob = misfit == results.jobs.end() ? 0 : misfit - results.jobs.begin();
}

} // namespace rr
