#include "model/workload/pace.h"

#include "model/workload/answer.h"
#include "model/workload/servingsearch.h"
#include "model/workload/trainingrun.h"
#include "model/workload/trainingsearch.h"

namespace rr {

namespace {

constexpr double boundlessStorageRate = 1e15;

double bestTrainingPace(const Workload& workload, const Cluster& cluster) {
    const Result<TrainingJob> job = pilotedTrainingJob(workload, {}, cluster);
    if (!job) return 0;
    Machine<double> machine = numbersOf(trainingMachine(*job, cluster, idealConditions(cluster)));
    const TrainingSearch search = searchTraining(*job, machine, joinedNodes(cluster), {});
    if (search.fitting.empty()) return 0;
    machine.storageWriteRate = boundlessStorageRate;
    const RankedLayout& best = search.fitting.front();
    return 1 /
           trainingRun(workload.settings, TrainingTerms<double>(*job), machine, best.layout, best.step.value).duration;
}

double bestServingPace(const Workload& workload, const Cluster& cluster) {
    const Result<ServingJob> job = pilotedServingJob(workload, {}, cluster);
    if (!job) return 0;
    const Machine<double> machine = numbersOf(servingMachine(*job, cluster, idealConditions(cluster)));
    const std::vector<RankedReplica> found =
        searchServing(*job, machine, joinedNodes(cluster) * cluster.acceleratorsPerNode, {});
    if (found.empty() || !found.front().fits() || !found.front().meetsTargets) return 0;
    return highestRequestRate(ServingTerms<double>(*job), machine, found.front()) *
           replicasIn(cluster, *job, found.front().layout);
}

} // namespace

Figure speedOf(WorkloadKind kind, const JobAnswer& answer) {
    if (kind != WorkloadKind::Serving) return answer.duration;
    const Figure rate = (answer.figure("serve.requests_per_s") * answer.figure("serve.replicas"))
                            .named(Text::tr("Requests a second"), Measure::Number);
    const std::optional<Range>& tokens = answer.throughput->range;
    const double each = valueOf(rate) / valueOf(answer.throughput);
    return tokens && rate.isKnown() ? rate.ranged({tokens->low * each, tokens->high * each}) : rate;
}

double paceOf(WorkloadKind kind, const JobAnswer& answer) {
    if (answer.fits.truth() == false || std::ranges::count(answer.findings, "serve.target-missed", &Finding::code) > 0)
        return 0;
    const double speed = valueOf(speedOf(kind, answer));
    return kind == WorkloadKind::Serving ? speed : 1 / speed;
}

double bestPace(const Workload& workload, const Cluster& cluster) {
    if (workload.kind == WorkloadKind::Training) return bestTrainingPace(workload, cluster);
    if (workload.kind == WorkloadKind::Serving) return bestServingPace(workload, cluster);
    return paceOf(workload.kind, answerAlone(workload, {}, cluster));
}

std::optional<Seconds> deadlineOf(const Workload& workload) {
    const Setting days = workload.settings.value("deadline_days");
    if (workload.kind == WorkloadKind::Serving || !std::holds_alternative<double>(days)) return std::nullopt;
    return Seconds{std::get<double>(days) * findParameter(workloadParameters(workload.kind), "deadline_days")->scale};
}

} // namespace rr
