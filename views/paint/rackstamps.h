#pragma once

#include "views/paint/rackpainter.h"

#include <QImage>

namespace rr {

/// Paints the racks of one frame. A site has thousands, but few that look different once they are too small for
/// their devices' names; so each look is drawn once and then copied.
class RackStamps {
public:
    explicit RackStamps(const RackPainter& racks) : m_racks(racks) {}

    /// As RackPainter::paintRack().
    void paintRack(const Rack& rack, const RackLoad* load);

private:
    void noteLookOf(const Rack& rack, const RackLoad* load, QSize size);
    qint64 numberOf(const PartId& part);

    const RackPainter& m_racks;
    QList<PartId> m_parts;
    QList<qint64> m_look;
    /// Null for a look that has been met only once.
    QHash<QList<qint64>, QImage> m_stamps;
};

} // namespace rr
