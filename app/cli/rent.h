#pragma once

#include "app/cli/command.h"

namespace rr::cli {

// What `rent` and `telemetry` share.

/// Leaves utilization and average power as they are when the demand changes.
QCommandLineOption keepAssumptionsOption();
/// The value of --accelerators, if it is given.
Result<std::optional<int>> acceleratorsFlag(const QCommandLineParser& parser);

} // namespace rr::cli
