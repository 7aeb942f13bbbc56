#include "model/workload/job.h"

#include "model/workload/answer.h"
#include "model/workload/audit.h"
#include "model/workload/pace.h"

namespace rr {

namespace {

Result<JobPlan> planAnyKind(const Workload& workload, const Settings& pinned, const Cluster& cluster, bool exact) {
    if (cluster.nodes < 1 || cluster.acceleratorsPerNode < 1)
        return fail(Text::tr("There are no accelerators to run it on."));
    if (workload.kind == WorkloadKind::Training) return planTraining(workload, pinned, cluster, exact);
    return workload.kind == WorkloadKind::Serving ? planServing(workload, pinned, cluster)
                                                  : planGeneral(workload, cluster);
}

} // namespace

template <> const QList<Name>& namesOf<Collective>() {
    static const QList<Name> names{{"tensor", Text::tr("Tensor traffic")},
                                   {"context", Text::tr("Context traffic")},
                                   {"expert", Text::tr("Expert traffic")},
                                   {"pipeline", Text::tr("Pipeline traffic")},
                                   {"data", Text::tr("Data-parallel traffic")}};
    return names;
}

Figure JobAnswer::figure(const QString& key) const {
    for (const Figure& each : figures + inTableUnits) {
        if (each->key == key) return each;
    }
    return {};
}

JobPlan planJob(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    return planAnyKind(workload, pinned, cluster, false).value_or(JobPlan());
}

Result<JobPlan> planExactly(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    return planAnyKind(workload, pinned, cluster, true);
}

JobAnswer explainJob(const Workload& workload, const Settings& pinned, const Cluster& cluster, const JobPlan& plan,
                     const Conditions& conditions) {
    const JobQuestion question{workload, pinned, cluster, plan, conditions};
    if (cluster.nodes < 1 || cluster.acceleratorsPerNode < 1) {
        return question.refused("workload.no-accelerators", Text::tr("There are no accelerators to run it on."));
    }
    JobAnswer answer = workload.kind == WorkloadKind::Training  ? explainTraining(question)
                       : workload.kind == WorkloadKind::Serving ? explainServing(question)
                                                                : explainGeneral(question);
    answer.findings += auditStack(workload, cluster.accelerator).findings;
    if (const std::optional<Seconds> deadline = deadlineOf(workload);
        deadline && answer.fits.truth() != false && valueOf(answer.duration) > deadline->value * (1 + 1e-12)) {
        answer.findings.append(question.finding(
            "workload.deadline-missed", Severity::Error,
            Text::tr("The run takes %1; its deadline is %2.").arg(answer.duration->amount).arg(*deadline)));
    }
    if (plan.nodesUsed > 0 && (!answer.stepTime.isKnown() || !answer.fits.isKnown())) {
        answer.findings.append(question.finding(
            "workload.specification-missing", Severity::Warning,
            Text::tr("Its speed or fit is unknown, since the catalog lacks a rate or the memory of %1.")
                .arg(cluster.accelerator.name)));
    }
    return answer;
}

JobAnswer answerAlone(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    return explainJob(workload, pinned, cluster, planJob(workload, pinned, cluster), idealConditions(cluster));
}

} // namespace rr
