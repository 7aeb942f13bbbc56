#pragma once

#include "model/handover/inventory.h"

namespace rr {

struct LinkEnd {
    DeviceId device{};
    /// "compute3" on a node. On a switch "port12", or "port12/2" for the second link in that cage.
    QString port{};
};

struct ScheduledLink {
    /// The row of the cable list that it belongs to, which gives its network, rate, length and parts.
    const LinkRun* run = nullptr;
    /// The legs of one cable share what comes before the dot: "C-0012.1" and "C-0012.2".
    QString label{};
    /// Nearer to the nodes.
    LinkEnd lower{};
    LinkEnd upper{};
};

struct CableSchedule {
    QList<ScheduledLink> links{};
    QList<Text> notes{};
};

/// Gives each link of the wiring its two ports, and one of the cables that the bill of materials counts.
CableSchedule scheduleOf(const Inventory& inventory);

/// "dac-passive", "dac-active", "cat6", "aoc", "mmf" or "smf", as NetBox names them. Empty if no part fits.
QString mediumOf(const Parts& parts, const LinkRun& run);

} // namespace rr
