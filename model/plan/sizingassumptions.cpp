#include "model/plan/sizingassumptions.h"

namespace rr {

QList<Assumption> sizingAssumptions() {
    return {};
}

} // namespace rr
