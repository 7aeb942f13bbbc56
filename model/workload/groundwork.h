#pragma once

#include "model/workload/constants.h"
#include "model/workload/shape.h"
#include "model/workload/stack.h"

namespace rr {

/// What training and serving both read from a workload before anything else.
struct Groundwork {
    Shape shape;
    Fit fit;
    StackTable stacks;
};

/// Refuses a workload whose settings, power cap, model, constants or corrections cannot hold on this accelerator.
Result<Groundwork> groundworkOf(const Workload& workload, const Part& accelerator);

} // namespace rr
