#pragma once

#include "model/workload/machine.h"

namespace rr {

// What the answers of all kinds of job share.

Finding findingAbout(const Workload& workload, const char* code, Severity severity, Text message);

/// The arguments of explainJob().
struct JobQuestion {
    const Workload& workload;
    const Settings& pinned;
    const Cluster& cluster;
    const JobPlan& plan;
    const Conditions& conditions;

    Finding finding(const char* code, Severity severity, Text message) const {
        return findingAbout(workload, code, severity, std::move(message));
    }
    /// Every figure unknown, with an error finding that says why.
    JobAnswer refused(const char* code, const Text& why) const;
};

/// The nodes that one job can span: all of them, or one enclosure's if no fabric joins them.
int joinedNodes(const Cluster& cluster);

/// The fewest nodes, up to `growth` times the cluster's and joined by a fabric, on which a job fits.
std::optional<int> fewestNodes(Cluster cluster, int growth, const std::function<bool(const Cluster&)>& fitsOn);
/// "4 more nodes".
Text moreNodes(const Cluster& cluster, int nodes);

/// Sets `fits`, `required`, `available` and `memoryParts`.
void answerMemory(JobAnswer& answer, const QList<std::pair<const char*, Figure>>& parts, const Figure& required,
                  const Figure& available);
/// `memory.does-not-fit`, with the shortfall and the remedies that would end it.
Finding doesNotFit(const JobQuestion& question, const JobAnswer& answer, const std::vector<Text>& remedies);

/// Sets `bottleneck` from `stepTime`, by timing the step again with each resource doubled.
void answerBottleneck(JobAnswer& answer, const Machine<double>& machine,
                      const std::function<double(const Machine<double>&)>& stepSecondsOn);

/// Sets `stepTime` and `timeParts`, leaving out the parts that are zero.
void answerTime(JobAnswer& answer, const QList<std::pair<const char*, Figure>>& parts, const Figure& step);

Result<JobPlan> planTraining(const Workload& workload, const Settings& pinned, const Cluster& cluster, bool exact);
Result<JobPlan> planServing(const Workload& workload, const Settings& pinned, const Cluster& cluster);
Result<JobPlan> planGeneral(const Workload& workload, const Cluster& cluster);
JobAnswer explainGeneral(const JobQuestion& question);
JobAnswer explainTraining(const JobQuestion& question);
JobAnswer explainServing(const JobQuestion& question);

} // namespace rr
