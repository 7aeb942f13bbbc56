#include "app/cli/command.h"

namespace rr::cli {

Command timelineCommand() {
    return {"timeline", "PROJECT", {}, 1, 1, {}, [](const QCommandLineParser&) { return Outcome(); }};
}

} // namespace rr::cli
