#include "views/paint/rackstamps.h"

#include <QPainter>

#include <bit>

namespace rr {

namespace {
constexpr double widestStampedPitch = 42;
} // namespace

qint64 RackStamps::numberOf(const PartId& part) {
    if (const qsizetype known = m_parts.indexOf(part); known >= 0) return known;
    m_parts.append(part);
    return m_parts.size() - 1;
}

void RackStamps::noteLookOf(const Rack& rack, const RackLoad* load, QSize size) {
    const auto stateOf = [](const auto& trouble, const auto& selected, auto id) {
        const auto found = trouble.constFind(id);
        return (found == trouble.cend() ? 0 : 1 + static_cast<int>(*found)) * 2 + (selected.contains(id) ? 1 : 0);
    };
    const std::optional<double> share = m_racks.colourBy == ColourBy::Load ? loadShareOf(load) : std::nullopt;
    m_look.clear();
    m_look << numberOf(rack.part) << size.width() << size.height() << std::bit_cast<qint64>(share.value_or(-1))
           << stateOf(m_racks.trouble.racks, m_racks.selection.racks, rack.id);
    for (const Device& device : rack.devices) {
        const Position at = device.position.value_or(Position{-1});
        qint64 look = numberOf(device.part) * 1024 + at.bottom + 1;
        for (const int small : {static_cast<int>(at.face), static_cast<int>(at.depth), static_cast<int>(at.width),
                                static_cast<int>(device.tray), static_cast<int>(device.role),
                                stateOf(m_racks.trouble.devices, m_racks.selection.devices, device.id)})
            look = look * 8 + small;
        m_look << look;
    }
}

void RackStamps::paintRack(const Rack& rack, const RackLoad* load) {
    const RackGeometry& geometry = m_racks.geometry;
    if (geometry.pitch > widestStampedPitch) return m_racks.paintRack(rack, load);

    // The frame's border lies above and below it, and its PDUs to the right.
    const int strips = static_cast<int>(geometry.pitch * 0.13) + 1;
    const QRect area = geometry.cabinet(m_racks.parts, rack).toRect().adjusted(0, -2, strips, 2);
    noteLookOf(rack, load, area.size());
    const auto stamp = m_stamps.find(m_look);
    if (stamp == m_stamps.end()) {
        m_stamps.insert(m_look, {});
        return m_racks.paintRack(rack, load);
    }
    if (stamp->isNull()) {
        const double scale = m_racks.painter.device()->devicePixelRatio();
        *stamp = QImage(area.size() * scale, QImage::Format_ARGB32_Premultiplied);
        stamp->setDevicePixelRatio(scale);
        stamp->fill(Qt::transparent);
        QPainter painter(&*stamp);
        painter.translate(-area.topLeft());
        RackPainter{painter,          m_racks.colours, m_racks.parts,    geometry,
                    m_racks.colourBy, m_racks.trouble, m_racks.selection}
            .paintCabinet(rack, load);
    }
    m_racks.paintHighlight(rack);
    m_racks.painter.drawImage(area.topLeft(), *stamp);
    m_racks.paintLabels(rack, load);
}

} // namespace rr
