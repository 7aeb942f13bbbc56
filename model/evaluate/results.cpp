#include "model/evaluate/results.h"

namespace rr {

Figure Results::figure(const QString& key) const {
    const auto found = std::ranges::find_if(figures, [&](const Figure& each) { return each->key == key; });
    return found == figures.end() ? Figure() : *found;
}

const Results& Results::inMonth(int month) const {
    for (const Phase& phase : phases) {
        if (month <= phase.period.last) return *phase.results;
    }
    return phases.isEmpty() ? *this : *phases.last().results;
}

int Results::open(Severity severity) const {
    return static_cast<int>(std::ranges::count_if(
        findings, [&](const Finding& each) { return each.severity == severity && !each.waiver; }));
}

const JobResult* Results::jobOf(WorkloadId workload) const {
    const auto found = std::ranges::find(jobs, workload, [](const JobResult& job) { return job.workload.id; });
    return found == jobs.end() ? nullptr : &*found;
}

QList<Figure> explainRack(const Results& results, RackId id) {
    const auto rack = results.scenario().racks.constFind(id);
    if (rack == results.scenario().racks.cend()) return {};
    // A rack's optics are those of a phase in which it serves.
    if (!results.phases.isEmpty() && !results.phases[results.headlinePhase].results->scenario().racks.contains(id))
        return explainRack(results.inMonth(rack->period.first), id);
    const Assumptions assumptions = results.assumptions();
    const LoadModel model(results.poweredParts, assumptions);
    const PowerFigures power =
        model.explain(countParts(*rack), results.cabling.inSwitches.value(id), results.facility.racks[id].toDoor);
    QList<Figure> figures{power.peak};
    if (partOf(results.project.parts, rack->part).kind != PartKind::Cdu) figures.append(model.explainFeeds(*rack));
    figures += {power.average, power.toAir};
    if (power.toLiquid.number() != 0.0) figures.append(power.toLiquid);
    return figures;
}

} // namespace rr
