#pragma once

#include "model/decide/designsearch.h"

namespace rr {

/// What became of one system or rented accelerator.
struct SystemVerdict {
    Hardware hardware{};
    /// A design of it that is fast enough, if one was built. It may break limits.
    TrialPtr trial{};
    /// Empty if nothing rules it out.
    QList<SizingLimit> ruledOutBy{};
    Text why{};

    bool isFeasible() const { return trial && ruledOutBy.isEmpty(); }
    bool isInDoubt() const { return !hardware.doubt.isEmpty() || (trial && !trial->doubt.isEmpty()); }
};

/// A change of the limits after which a design is feasible.
struct Relaxation {
    /// Each key is an assumption's, or a setting's of the workload. Usually there is one.
    Settings changes{};
    /// "Raise the site power from 450 kW to 512 kW".
    Text advice{};
    /// The design that it admits.
    Text admits{};
};

struct Sizing {
    /// As sizingQuestion() leaves it.
    Project project{};
    /// Whose speed is plotted. Every other workload gets hardware that just meets its own target.
    Workload workload{};
    /// The pace that a design must reach.
    double pace = 0;
    /// Designs than which none is both cheaper and faster, cheapest first. The first is the proposal.
    QList<TrialPtr> front{};
    /// Systems, then rentals. Of each, those that will do, by cost; then those in doubt; then those that are ruled out.
    QList<SystemVerdict> systems{};
    /// Where nothing can be bought within the limits.
    QList<Relaxation> relaxations{};
    /// As checkSizingLimits() gives them.
    QList<Finding> findings{};
    int designsBuilt = 0;

    TrialPtr best() const { return front.value(0); }
    /// The front, each system's own design and the cheapest rentals: all within the limits and in no doubt, by cost.
    QList<TrialPtr> proposals() const;
};

/// The project without what sizing does not read, so that two can be compared to see whether to size again.
Project sizingQuestion(const Project& project, const Catalog& catalog);

/// Proposes clusters for the project's workloads within its limits. Pure, and the same on any number of cores. With no
/// `workload` the first leads. After a cancellation the answer is to be dropped.
Sizing sizeCluster(const Project& project, const Catalog& catalog, WorkloadId workload = {},
                   SizingProgress* progress = nullptr);

/// Only the proposal, for a project of one workload that has a target. Null if nothing is feasible.
TrialPtr cheapestDesign(const Project& project, const Catalog& catalog);

Result<Project> relaxed(const Project& project, WorkloadId workload, const Relaxation& relaxation);

} // namespace rr
