#include "model/evaluate/evaluate.h"

#include "model/evaluate/capacity.h"
#include "model/evaluate/costing.h"
#include "model/evaluate/fabricfigures.h"
#include "model/evaluate/jobs.h"
#include "model/evaluate/phasing.h"
#include "model/evaluate/pools.h"
#include "model/evaluate/powercaps.h"
#include "model/evaluate/storageneeds.h"
#include "model/fabric/checks.h"
#include "model/fabric/trunks.h"
#include "model/plan/offer.h"
#include "model/plan/phases.h"

namespace rr {

namespace {

QList<DeviceId> devicesOfPart(const Scenario& scenario, const PartId& part) {
    QList<DeviceId> devices;
    for (const Rack& rack : scenario.racks) {
        for (const Device& device : rack.devices) {
            if (device.part == part) devices.append(device.id);
        }
    }
    return devices;
}

Finding partFinding(const Results& results, const char* code, const PartId& part, const Text& message) {
    return {.code = code,
            .message = message,
            .subject = "part:" + part.value,
            .devices = devicesOfPart(results.scenario(), part)};
}

void reportUnknownParts(Results& results, const PartCounts& placed) {
    const auto report = [&](const char* code, const PartId& part, const Text& message) {
        results.findings.append(partFinding(results, code, part, message));
    };
    for (const PartId& id : placed.keys()) {
        const Part& part = partOf(results.project.parts, id);
        if (part.drawsPower() && !part.number(Field::MaxPower)) {
            report("part.power-unknown", id,
                   Text::tr("The power of %1 is unknown, so power, cooling and cost are incomplete.").arg(part.name));
        }
        if (part.announced)
            report("part.announced", id,
                   Text::tr("%1 is announced, not shipping: its figures are provisional.").arg(part.name));
    }
}

QList<Finding> unknownPrices(const Results& results) {
    QList<Finding> findings;
    for (const BillLine& line : results.cost.bill) {
        // A missing exchange rate has one finding of its own.
        const auto isRate = [](const QString& key) { return key.startsWith("fx."); };
        if (line.amount.isKnown() || line.category == Category::Resale ||
            (line.unitPrice.isKnown() && std::ranges::all_of(line.amount->marks.blame, isRate)))
            continue;
        const Text message = line.unitPrice.isKnown()
                                 ? Text::tr("%1 cannot be priced without %2, so the costs are incomplete.")
                                 : Text::tr("No price is known for %1, so the costs are incomplete.");
        const QString blame = line.amount->marks.blame.join(", ");
        const Finding finding = partFinding(results, "part.price-unknown", line.part ? line.part : PartId{blame},
                                            message.arg(line.description).arg(blame));
        // Several phases may buy the same part.
        if (results.phases.isEmpty() ||
            std::ranges::none_of(findings, [&](const Finding& each) { return each.isSameAs(finding); }))
            findings.append(finding);
    }
    return findings;
}

QList<Figure> jobFigures(const Results& results) {
    const JobResult* job = results.headline();
    if (job) {
        const JobAnswer& answer = job->answer;
        // The speed and cost of a job that cannot start would only mislead.
        const QList<Figure> speeds = answer.fits.truth() == false ? QList<Figure>() : answer.figures;
        return QList{answer.fits,       answer.required,   answer.available,
                     answer.bottleneck, job->tightestLink, job->tightestLinkShare} +
               speeds;
    }
    const Text why = results.project.workloads.isEmpty() ? Text::tr("The project has no workload.")
                                                         : Text::tr("No accelerators run the workload.");
    const auto unknown = [&](const char* key, const Text& label, Measure measure) {
        return Figure().named(label, measure).keyed(key).noted(why);
    };
    return {unknown("memory.fits", Text::tr("Fits in memory"), Measure::Number),
            unknown("memory.required", Text::tr("Memory needed on an accelerator"), Measure::Bytes),
            unknown("memory.available", Text::tr("Memory of an accelerator"), Measure::Bytes),
            unknown("bottleneck", Text::tr("Bottleneck"), Measure::Number)};
}

void applyWaivers(Results& results) {
    const QMap<WaiverKey, QString>& waivers = results.scenario().waivers;
    for (Finding& finding : results.findings) {
        if (const auto reason = waivers.constFind({finding.code, finding.subject}); reason != waivers.cend())
            finding.waiver = *reason;
    }
    std::ranges::stable_sort(results.findings, {},
                             [](const Finding& each) { return std::pair(each.waiver.has_value(), each.severity); });
}

void listFigures(Results& results, const QList<Figure>& storage) {
    const Cost& cost = results.cost;
    const PowerFigures& power = results.facility.power;
    results.figures =
        QList{results.accelerators,
              Figure::counted(Text::tr("Racks"), static_cast<double>(results.scenario().racks.size())).keyed("racks")} +
        jobFigures(results) + QList{results.oversubscription} + fabricFigures(results) + storage +
        QList{power.peak, power.average, results.facility.sitePeak, power.toAir, power.toLiquid} +
        results.facility.figures +
        QList{cost.capital,
              cost.of(Category::Energy),
              cost.of(Category::Space),
              cost.of(Category::Support),
              cost.of(Category::Staff),
              cost.operating,
              cost.cash,
              cost.residual,
              cost.tco,
              cost.perAcceleratorHour,
              cost.cashPerAcceleratorHour} +
        cost.figures;
}

void noteIdleHours(Results& results) {
    if (std::ranges::count(results.findings, QString("pool.idle-nodes"), &Finding::code) == 0) return;
    for (Figure* hourly : {&results.cost.perAcceleratorHour, &results.cost.cashPerAcceleratorHour})
        *hourly = hourly->noted(Text::tr("This counts nodes that stand idle; an hour of real work costs more."));
}

/// Runs every stage on racks and rentals that all serve together, and returns the figures of storage. A phase leaves
/// the findings about money to its scenario.
QList<Figure> runStages(Results& results, const Assumptions& assumptions, StageCache& stages, bool isPhase) {
    const Project project = results.project;
    const Scenario& scenario = project.scenario(results.scenarioId);
    const PartCounts placed = countParts(scenario.racks);

    std::tie(results.wiring, results.cabling) =
        stages.wired(project.parts, scenario, cablingRulesOf(project.parts, scenario, assumptions));
    results.accelerators = acceleratorsOf(project.parts, scenario, placed);
    results.poweredParts = partsUnderPowerCaps(project, scenario, results.findings);
    results.facility = assessFacility(results.poweredParts, scenario, assumptions, results.cabling.inSwitches);
    results.cost = costOf(results, placed);
    results.findings += results.facility.findings + checkWiring(project.parts, scenario, results.wiring);
    if (!isPhase) results.findings += results.cost.findings + offerFindings(project.parts, scenario, assumptions);

    runJobs(results, placed, stages);
    results.oversubscription = oversubscriptionIn(results);
    const QList<Figure> storage = assessStorage(results, placed);
    reportUnknownParts(results, placed);
    if (!isPhase) results.findings += unknownPrices(results) + outgrownFindings(results, assumptions);
    return storage;
}

Results evaluatePhases(const Results& blank, const Assumptions& assumptions, const QList<Period>& periods,
                       StageCache& cache) {
    QList<Phase> phases;
    QList<std::shared_ptr<Results>> drafts;
    QList<QList<Figure>> storage;
    for (const Period& period : periods) {
        const auto phase = std::make_shared<Results>(blank);
        phase->project.scenarios[blank.scenarioId] = aloneIn(blank.scenario(), assumptions, period.first);
        storage.append(runStages(*phase, assumptions, cache.ofPhase(phases.size()), true));
        phases.append({period, phase});
        drafts.append(phase);
    }
    const int horizon = drafts.first()->cost.horizon;
    const qsizetype headline = headlinePhaseOf(phases, horizon);
    Results whole = *drafts[headline];
    whole.project = blank.project;
    whole.phases = phases;
    whole.headlinePhase = headline;
    whole.cost = costOf(whole, {});
    priceWorkOverPhases(whole);
    const QList<Finding> common = whole.cost.findings +
                                  offerFindings(whole.project.parts, whole.scenario(), assumptions) +
                                  unknownPrices(whole) + outgrownFindings(whole, assumptions);
    whole.findings = findingsOfPhases(phases, horizon) + common;
    noteIdleHours(whole);
    applyWaivers(whole);

    for (qsizetype index = 0; index < drafts.size(); ++index) {
        Results& phase = *drafts[index];
        priceWorkInPhase(phase.jobs, phase, whole.cost);
        phase.cost = whole.cost;
        phase.findings += common;
        applyWaivers(phase);
        listFigures(phase, storage[index]);
        whole.facility.racks.insert(phase.facility.racks);
    }
    whole.facility.racks.insert(drafts[headline]->facility.racks);
    listFigures(whole, storage[headline]);
    takeWorstFigures(whole);
    return whole;
}

} // namespace

Results evaluate(const Project& project, ScenarioId scenarioId, const Settings& whatIf, StageCache* cache) {
    StageCache ownCache;
    StageCache& stages = cache ? *cache : ownCache;
    Results results{.project = project, .scenarioId = scenarioId, .whatIf = whatIf};
    const Assumptions assumptions = results.assumptions();
    if (const QList<Period> periods = phasesOf(results.scenario(), assumptions); periods.size() > 1)
        return evaluatePhases(results, assumptions, periods, stages);

    const QList<Figure> storage = runStages(results, assumptions, stages, false);
    noteIdleHours(results);
    applyWaivers(results);
    listFigures(results, storage);
    return results;
}

Results withSwitchFailed(const Results& working, DeviceId device) {
    if (!working.phases.isEmpty()) return withSwitchFailed(*working.phases[working.headlinePhase].results, device);
    Results results{.project = working.project,
                    .scenarioId = working.scenarioId,
                    .whatIf = working.whatIf,
                    .wiring = working.wiring,
                    .cabling = working.cabling};
    results.cost = working.cost;
    for (NetworkWiring& network : results.wiring.networks) failSwitch(network, device);
    StageCache cache;
    const PartCounts placed = countParts(results.scenario().racks);
    runJobs(results, placed, cache);
    results.oversubscription = oversubscriptionIn(results);
    results.figures =
        jobFigures(results) + QList{results.oversubscription} + fabricFigures(results) + assessStorage(results, placed);
    return results;
}

} // namespace rr
