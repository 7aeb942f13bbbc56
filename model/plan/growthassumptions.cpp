#include "model/plan/growthassumptions.h"

namespace rr {

QList<Assumption> growthAssumptions() {
    return {};
}

} // namespace rr
