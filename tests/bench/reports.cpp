#include "tests/bench/timings.h"

namespace rr::bench {

bool measureReports() {
    return true;
}

} // namespace rr::bench
