#include "model/evaluate/costing.h"

#include "model/cost/demandfindings.h"
#include "model/evaluate/evaluate.h"
#include "model/evaluate/jobs.h"
#include "model/plan/demandprofile.h"
#include "model/plan/phases.h"

namespace rr {

namespace {

Usage usageOf(const Results& results, const PartCounts& placed) {
    Usage usage{placed, {}, results.accelerators, results.facility.power.peak, results.facility.power.average};
    usage.pue = results.facility.pue;
    for (const SiteWork& work : results.facility.works) {
        usage.works.append({.description = work.description,
                            .origin = results.scenario().offer ? LineOrigin::Gap : LineOrigin::Catalog,
                            .quantity = Figure::counted(Text::tr("Quantity"), 1),
                            .unitPrice = work.price,
                            .amount = roundedToMoney(work.price, work.description, results.project.currency),
                            .assumed = true});
    }
    usage.services = portingLines(results.project, results.scenario(), results.assumptions());
    usage.demand = demandAtUtilization(results.project, results.scenario(), results.assumptions());
    usage.parts.insert(results.cabling.counts);
    for (const auto& [rate, links] : results.cabling.unmatched) {
        usage.unpriced.append({Text::tr("Optics or cables for %1 links").arg(Amount(rate)),
                               QStringLiteral("%1G links").arg(rate.value / giga), links});
    }
    for (auto entry = placed.cbegin(); entry != placed.cend(); ++entry) {
        const Part& part = partOf(results.project.parts, entry.key());
        if (part.kind == PartKind::Storage && !part.portsOn(Network::Storage)) {
            usage.unpriced.append(
                {Text::tr("Cabling of %1, whose ports are unknown").arg(part.name), part.name, *entry});
        }
    }
    return usage;
}

Cost costWith(const Results& results, const PartCounts& placed, const Assumptions& assumptions) {
    const Project& project = results.project;
    if (results.phases.isEmpty())
        return assessCost(project.parts, results.scenario(), assumptions, usageOf(results, placed));
    QList<Stage> stages;
    for (const auto& [period, then] : results.phases)
        stages.append(
            {period, then->scenario(), usageOf(*then, countParts(then->scenario().racks)), then->cabling.counts});
    return assessCost(project.parts, results.scenario(), assumptions, stages,
                      demandAtUtilization(project, results.scenario(), results.assumptions()));
}

} // namespace

Cost costOf(const Results& results, const PartCounts& placed) {
    const Assumptions assumptions = results.assumptions();
    Cost cost = costWith(results, placed, assumptions);
    cost.findings += demandFindings(results.project, results.scenario(), assumptions, cost);
    return cost;
}

Cost costUnder(const Results& results, const Settings& changes) {
    Settings whatIf = results.whatIf;
    whatIf.insert(changes);
    const Assumptions assumptions(results.project, results.scenarioId, whatIf);
    // Another horizon may take in phases that have not been evaluated.
    if (phasesOf(results.scenario(), assumptions).size() != std::max<qsizetype>(1, results.phases.size()))
        return evaluate(results.project, results.scenarioId, whatIf).cost;
    return costWith(results, countParts(results.scenario().racks), assumptions);
}

} // namespace rr
