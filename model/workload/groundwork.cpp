#include "model/workload/groundwork.h"

#include "model/workload/terms.h"
#include "model/workload/workcost.h"

namespace rr {

Result<Groundwork> groundworkOf(const Workload& workload, const Part& accelerator) {
    const SettingsReader settings(workloadParameters(workload.kind), workload.settings);
    if (const Result<void> valid = settings.check(); !valid) return fail(valid.error());
    if (const Result<void> valid = checkPowerCap(workload, accelerator); !valid) return fail(valid.error());
    const Result<Shape> shape = readShape(workload.model);
    if (!shape) return fail(shape.error());
    const Result<Fit> fit = Fit::fromText(workload.kind, settings.word("constants"));
    if (!fit) return fail(fit.error());
    const Result<StackTable> stacks = StackTable::withCorrections(settings.word("stack_corrections"));
    if (!stacks) return fail(stacks.error());
    return Groundwork{*shape, *fit, *stacks};
}

} // namespace rr
