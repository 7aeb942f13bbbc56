#pragma once

#include "model/evaluate/results.h"

namespace rr {

// What a scenario can do for one workload, and what is asked of it. With no workload, both are in accelerators.

/// The workload that growth is planned for: the first that states a request rate, else the first.
WorkloadId growingWorkloadOf(const Project& project);

/// Of what `phase` has in service: requests a second where the workload states a rate, else its throughput.
Figure capacityOf(const Results& phase, WorkloadId workload);
/// "Requests a second".
Text capacityLabelOf(const Project& project, WorkloadId workload);

/// The demand of month 1: the stated request rate, or else the planned use of the scenario's first capacity.
Figure firstDemandOf(const Results& results, WorkloadId workload);
Figure demandIn(const Results& results, WorkloadId workload, int month);

/// Warns of each stated request rate that grows past the capacity within the horizon.
QList<Finding> outgrownFindings(const Results& results, const Assumptions& assumptions);

/// Whether the capacity is known to be less than the demand.
bool fallsShort(const Figure& capacity, double demand);

} // namespace rr
