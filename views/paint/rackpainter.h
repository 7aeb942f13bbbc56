#pragma once

#include "model/plan/selection.h"
#include "views/paint/rackgeometry.h"
#include "views/paint/theme.h"

namespace rr {

enum class ColourBy { Kind, Load };

/// The worst open finding of each rack and device.
struct Trouble {
    QHash<RackId, Severity> racks{};
    QHash<DeviceId, Severity> devices{};
};

Trouble troubleIn(const Results& results);
/// A rack's peak over the most that it may draw. Empty without a load or a limit.
std::optional<double> loadShareOf(const RackLoad* load);

/// Draws rack elevations. The canvas and the PDF both use it, so they cannot differ.
struct RackPainter {
    QPainter& painter;
    const Theme& colours;
    const Parts& parts;
    RackGeometry geometry{};
    ColourBy colourBy = ColourBy::Kind;
    Trouble trouble{};
    Selection selection{};

    /// `load` is null while the rack has not been evaluated.
    void paintRack(const Rack& rack, const RackLoad* load) const;
    // Its three layers, from the back.
    void paintHighlight(const Rack& rack) const;
    void paintCabinet(const Rack& rack, const RackLoad* load) const;
    void paintLabels(const Rack& rack, const RackLoad* load) const;

    /// Where a device or a whole rack would land, or in red where it cannot.
    void paintGhost(const Rack& rack, const Device& device, bool fits) const;
    void paintGhost(const Rack& rack, bool fits) const;
};

} // namespace rr
