#pragma once

#include "model/workload/job.h"

namespace rr {

// A job's pace is its work a second, in the terms of its target: requests for serving, whole runs for other kinds.

/// Zero where the job does not fit or misses a latency target. Serving has a pace only with a request rate.
double paceOf(WorkloadKind kind, const JobAnswer& answer);

/// The pace with a fabric and storage that hold nothing up, on plain numbers. NaN where the catalog lacks a rate.
double bestPace(const Workload& workload, const Cluster& cluster);

/// For people: the time of a run, or the requests a second that all replicas take.
Figure speedOf(WorkloadKind kind, const JobAnswer& answer);

std::optional<Seconds> deadlineOf(const Workload& workload);

} // namespace rr
