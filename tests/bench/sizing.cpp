#include "tests/bench/timings.h"

namespace rr::bench {

bool measureSizing() {
    return true;
}

} // namespace rr::bench
