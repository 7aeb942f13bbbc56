#pragma once

#include "model/plan/project.h"

namespace rr {

/// The keys of the exchange rates that the project would need if it reported in `currency`.
QStringList rateKeysIn(const Project& project, Currency currency);
/// Those of its rates that are known, or follow from known ones, as amounts of `currency`.
Settings ratesIn(const Project& project, Currency currency);
/// Reports in `currency` at `rates`. Prices keep their own currencies; the assumptions that were entered as money are
/// converted, which needs the rate of the currency that is left.
Result<Project> reportedIn(Project project, Currency currency, const Settings& rates);

} // namespace rr
