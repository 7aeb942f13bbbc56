#pragma once

#include "model/plan/editor.h"

namespace rr {

struct Reracked {
    int addedRacks = 0;
    /// PDUs, in new racks and in racks that had too few to run anything.
    int addedFeeds = 0;
    int movedDevices = 0;
};

/// Brings every rack within its feeds, outlets, cooling and load and the site's limits for a rack. Devices keep their
/// ids and names, and only those of overloaded racks move. They go to the plan's own racks first, then to as few new
/// ones as will do, each equipped like the rack that it relieves. Racks that change are restacked with heavy parts
/// low and switches on top. Rack-scale systems are left as they are.
Result<Reracked> rerack(PlanEditor& editor);

/// "Re-rack at 25 kW": makes that the scenario's power a rack, and re-racks. Refused if a rack-scale system draws more.
Result<std::pair<Edited, Reracked>> rerackAt(const Project& project, ScenarioId scenario, const Catalog& catalog,
                                             Watts limit);

/// Moves racks from the ends of rows that are over the site's power or air cooling a row to rows with room, or to new
/// rows. Says how many moved.
Result<int> spreadRows(PlanEditor& editor);

/// One for each set of racks that share their months, within which devices can move freely.
QList<Scope> scopesOfEqualMonths(const Scenario& scenario);

} // namespace rr
