#pragma once

#include "model/cost/cost.h"
#include "model/fabric/cabling.h"
#include "model/fabric/storage.h"
#include "model/facility/facility.h"
#include "model/workload/job.h"

namespace rr {

/// One workload as it runs in a scenario.
struct JobResult {
    Workload workload{};
    Pool pool{};
    Cluster cluster{};
    JobPlan plan{};
    Conditions conditions{};
    JobAnswer answer{};
    /// The link or storage path that a step keeps busy longest, and that time as a share of the step.
    Figure tightestLink{};
    Figure tightestLinkShare{};
    bool crossesSpines = false;
    /// To the shared storage. Empty where its nodes reach none, or are rented.
    std::optional<StoragePath> storage{};
    bool isRented = false;
};

struct Results;

/// A run of months in which the same racks and rentals are in service.
struct Phase {
    Period period{};
    /// Of what is in service then, as if nothing else were in the scenario. Its cost is the whole scenario's.
    std::shared_ptr<const Results> results{};
};

/// All that is known of one scenario. The window, the reports and the command line print these and compute nothing.
struct Results {
    /// What was evaluated.
    Project project{};
    ScenarioId scenarioId{};
    Settings whatIf{};

    Wiring wiring{};
    Cabling cabling{};
    QList<JobResult> jobs{};
    /// The share of a step for which links are busy, in the order of Network.
    std::array<LinkUse, 3> linkUse{};
    /// The project's parts as power caps leave them.
    Parts poweredParts{};
    Facility facility{};
    Cost cost{};
    Figure accelerators{};
    Figure oversubscription{};
    /// The index of the job that the headline figures describe: the first that does not fit, else the first.
    std::optional<qsizetype> headlineJob{};

    /// In order of time. Empty if the same racks and rentals serve from the first month to the last.
    QList<Phase> phases{};
    /// The index of the phase that the wiring, jobs and facility above describe. `facility.racks` has every phase's.
    qsizetype headlinePhase = 0;

    /// Each with its key, in the order of a report.
    QList<Figure> figures{};
    /// Worst first, waived last.
    QList<Finding> findings{};

    const Scenario& scenario() const { return project.scenario(scenarioId); }
    Assumptions assumptions() const { return {project, scenarioId, whatIf}; }
    const JobResult* headline() const { return headlineJob ? &jobs[*headlineJob] : nullptr; }
    /// The results of the phase that has this month, or else of the last; with no phases, these.
    const Results& inMonth(int month) const;
    /// Null if the workload does not run in this scenario.
    const JobResult* jobOf(WorkloadId workload) const;
    /// Unknown if there is no figure with this key.
    Figure figure(const QString& key) const;
    /// Findings of one severity that are not waived.
    int open(Severity severity) const;
    bool isFeasible() const { return open(Severity::Error) == 0; }
};

/// One rack's peak, feeds, average and heat, each with its derivation.
QList<Figure> explainRack(const Results& results, RackId rack);

} // namespace rr
