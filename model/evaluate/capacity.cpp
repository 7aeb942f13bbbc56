#include "model/evaluate/capacity.h"

#include "model/plan/growthassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

std::optional<double> statedRateOf(const Workload& workload) {
    const Setting rate = workload.settings.value("request_rate");
    const bool stated = workload.kind == WorkloadKind::Serving && std::holds_alternative<double>(rate);
    return stated ? std::optional(std::get<double>(rate)) : std::nullopt;
}

Measure capacityMeasureOf(const Project& project, WorkloadId id) {
    const Workload workload = project.workloads.value(id);
    const bool inTokens = id && workload.kind != WorkloadKind::General && !statedRateOf(workload);
    return inTokens ? Measure::TokensPerSecond : Measure::Number;
}

} // namespace

WorkloadId growingWorkloadOf(const Project& project) {
    for (const Workload& workload : project.workloads) {
        if (statedRateOf(workload)) return workload.id;
    }
    return project.workloads.isEmpty() ? WorkloadId() : project.workloads.firstKey();
}

Text capacityLabelOf(const Project& project, WorkloadId id) {
    if (!id) return Text::tr("Accelerators");
    const Workload workload = project.workloads.value(id);
    if (statedRateOf(workload)) return Text::tr("Requests a second");
    if (workload.kind == WorkloadKind::General) return Text::tr("Steps a second");
    return workload.kind == WorkloadKind::Training ? Text::tr("Tokens trained a second")
                                                   : Text::tr("Output tokens a second");
}

Figure capacityOf(const Results& phase, WorkloadId workload) {
    const Text label = Text::tr("Capacity");
    const Measure measure = capacityMeasureOf(phase.project, workload);
    if (!workload) return phase.accelerators.named(label, measure);
    const JobResult* job = phase.jobOf(workload);
    if (!job || job->answer.fits.truth() == false)
        return Figure::counted(label, 0, measure).noted(Text::tr("The workload does not run."));
    const JobAnswer& answer = job->answer;
    return (statedRateOf(job->workload) ? answer.figure("serve.replicas") * answer.figure("serve.requests_per_s")
                                        : answer.throughput)
        .named(label, measure);
}

Figure firstDemandOf(const Results& results, WorkloadId workload) {
    const Text label = Text::tr("Demand in month 1");
    if (const std::optional<double> rate = statedRateOf(results.project.workloads.value(workload)))
        return Figure::leaf(label, {*rate}, {Source::Kind::Workload});
    Figure capacity = capacityOf(results.inMonth(1), workload);
    for (const Phase& phase : results.phases) {
        if (capacity.number() == 0.0) capacity = capacityOf(*phase.results, workload);
    }
    return (capacity * results.assumptions().figure(assume::utilization))
        .named(label, capacity->amount.unit)
        .noted(Text::tr("No request rate is stated, so it is the planned use of the first capacity."));
}

Figure demandIn(const Results& results, WorkloadId workload, int month) {
    const Figure first = firstDemandOf(results, workload);
    const Figure years = Figure::counted(Text::tr("Months gone"), month - 1) / monthsPerYear;
    return (first * powOf(1 + results.assumptions().figure(assume::demandGrowth), years))
        .named(Text::tr("Demand in month %1").arg(month), first->amount.unit);
}

bool fallsShort(const Figure& capacity, double demand) {
    return valueOf(capacity) < demand * (1 - 1e-9);
}

QList<Finding> outgrownFindings(const Results& results, const Assumptions& assumptions) {
    QList<Finding> findings;
    for (const Workload& workload : results.project.workloads) {
        const std::optional<double> rate = statedRateOf(workload);
        if (!rate || !(assumptions.number(assume::demandGrowth) > 0.0)) continue;
        for (int month = 2; month <= results.cost.horizon; ++month) {
            const Figure capacity = capacityOf(results.inMonth(month), workload.id);
            const double demand = *rate * demandFactor(assumptions, month);
            // Too little for the stated rate itself is the job's own finding.
            if (fallsShort(capacity, *rate) || !fallsShort(capacity, demand)) continue;
            findings.append({.code = "growth.capacity-short",
                             .message = Text::tr("In month %1 “%2” outgrows its capacity of %3 requests a second.")
                                            .arg(month)
                                            .arg(workload.name)
                                            .arg(capacity->amount),
                             .subject = "workload:" + QString::number(workload.id.value)});
            break;
        }
    }
    return findings;
}

} // namespace rr
