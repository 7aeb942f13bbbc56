#include "app/cli/command.h"

namespace rr::cli {

Command sizeCommand() {
    return {"size", "PROJECT", {}, 1, 1, {}, [](const QCommandLineParser&) { return Outcome(); }};
}

} // namespace rr::cli
