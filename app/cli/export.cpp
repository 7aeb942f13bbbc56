#include "app/cli/command.h"

namespace rr::cli {

Command exportCommand() {
    return {"export", "PROJECT", {}, 1, 1, {}, [](const QCommandLineParser&) { return Outcome(); }};
}

} // namespace rr::cli
