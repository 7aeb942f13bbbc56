#include "views/paint/topologypainter.h"

#include <QFontMetricsF>
#include <QPainter>

namespace rr {

namespace {

constexpr double tierLabelWidth = 54;
constexpr double legendHeight = 22;
constexpr double switchBoxHeight = 26;
constexpr double widestSwitchBox = 118;
constexpr double switchBoxGap = 5;

QColor colourOfLoad(const Theme& colours, double load) {
    if (load <= 0) return colours.tint(colours.muted, 0.3);
    // Most links are busy for a few percent of a step, so the low end of the scale is stretched.
    return colours.tint(colours.accent, 0.25 + 0.75 * std::sqrt(std::min(1.0, load)));
}

Text tierName(NetworkDiagram::Tier tier) {
    switch (tier) {
    case NetworkDiagram::Tier::Leaves: return Text::tr("Leaves");
    case NetworkDiagram::Tier::Spines: return Text::tr("Spines");
    case NetworkDiagram::Tier::Cores: return Text::tr("Cores");
    case NetworkDiagram::Tier::Endpoints: break;
    }
    return Text::tr("Devices");
}

} // namespace

TopologyPainter::TopologyPainter(NetworkDiagram diagram, const QRectF& area)
    : m_diagram(std::move(diagram)), m_area(area) {
    std::map<NetworkDiagram::Tier, int> counts;
    for (const NetworkDiagram::Box& box : std::as_const(m_diagram.boxes)) ++counts[box.tier];
    const QRectF field =
        area.adjusted(tierLabelWidth, switchBoxHeight / 2 + 4, -2, -legendHeight - switchBoxHeight / 2 - 8);
    const double gaps = static_cast<double>(counts.size()) - 1;
    const double step = gaps > 0 ? std::min(220.0, field.height() / gaps) : 0;
    for (double y = field.center().y() + step * gaps / 2; const auto& [tier, count] : counts) {
        m_rows[tier] = y;
        y -= step;
    }
    std::map<NetworkDiagram::Tier, int> placed;
    for (const NetworkDiagram::Box& box : std::as_const(m_diagram.boxes)) {
        const double slot = field.width() / counts[box.tier];
        QRectF rectangle(0, 0, std::clamp(slot - switchBoxGap, 3.0, widestSwitchBox), switchBoxHeight);
        rectangle.moveCenter({field.left() + slot * (placed[box.tier]++ + 0.5), m_rows[box.tier]});
        m_boxes.append(rectangle.toRect());
    }
}

std::optional<int> TopologyPainter::boxAt(QPointF point) const {
    const auto found = std::ranges::find_if(m_boxes, [&](const QRectF& box) { return box.contains(point); });
    return found == m_boxes.end() ? std::nullopt : std::optional(static_cast<int>(found - m_boxes.begin()));
}

std::optional<int> TopologyPainter::edgeAt(QPointF point) const {
    std::optional<int> nearest;
    double least = 5;
    for (int index = 0; index < m_diagram.edges.size(); ++index) {
        const QLineF line = lineOf(m_diagram.edges[index]);
        const QPointF along = line.p2() - line.p1();
        const double share =
            std::clamp(QPointF::dotProduct(point - line.p1(), along) / QPointF::dotProduct(along, along), 0.0, 1.0);
        const double distance = QLineF(point, line.pointAt(share)).length();
        if (distance < least) std::tie(least, nearest) = std::pair(distance, index);
    }
    return nearest;
}

QLineF TopologyPainter::lineOf(const NetworkDiagram::Edge& edge) const {
    const QRectF lower = m_boxes[edge.lower];
    const QRectF upper = m_boxes[edge.upper];
    // Each end leans toward the other, so that a box's links fan out rather than meet in one point.
    const double lean = (upper.center().x() - lower.center().x()) / m_area.width() * 0.8;
    const auto end = [](const QRectF& box, double share, double y) {
        return QPointF(box.center().x() + std::clamp(share, -0.42, 0.42) * box.width(), y);
    };
    return {end(lower, lean, lower.top()), end(upper, -lean, upper.bottom())};
}

void TopologyPainter::paintEdges(QPainter& painter, const Theme& colours, const QList<bool>& chosen,
                                 std::optional<int> failed) const {
    const bool anyChosen = chosen.contains(true) && !failed;
    const auto standsOut = [&](const NetworkDiagram::Edge& edge) { return chosen[edge.lower] || chosen[edge.upper]; };
    QList<NetworkDiagram::Edge> edges = m_diagram.edges;
    std::ranges::stable_sort(edges, {}, [&](const NetworkDiagram::Edge& edge) {
        return std::tuple(standsOut(edge), edge.limits, edge.load);
    });
    const double widest = edges.size() > 24 ? 1.5 : 3.5;
    for (const NetworkDiagram::Edge& edge : std::as_const(edges)) {
        QPen pen(edge.limits ? colours.warning : colourOfLoad(colours, edge.load),
                 std::min(widest, 1 + std::log2(edge.links) / 3));
        if (edge.limits) pen.setStyle(Qt::DotLine);
        if (edge.lower == failed || edge.upper == failed) pen = QPen(colours.error, 1, Qt::DashLine);
        painter.setOpacity(anyChosen && !standsOut(edge) ? 0.3 : 1);
        painter.setPen(pen);
        painter.drawLine(lineOf(edge));
    }
    painter.setOpacity(1);
}

void TopologyPainter::paintLegend(QPainter& painter, const Theme& colours) const {
    const QFont font = fontOf(TypeSize::Small);
    QRectF at(m_area.left(), m_area.bottom() - legendHeight, 0, legendHeight);
    const auto write = [&](const QString& text) {
        at.setWidth(QFontMetricsF(font).horizontalAdvance(text) + 2);
        paintLine(painter, at, text, font, colours.muted);
        at.moveLeft(at.right() + 12);
    };
    const auto sample = [&](const QColor& colour, const QString& text) {
        painter.setPen(QPen(colour, 3, colour == colours.warning ? Qt::DotLine : Qt::SolidLine));
        painter.drawLine(QLineF(at.left(), at.center().y(), at.left() + 16, at.center().y()));
        at.moveLeft(at.left() + 22);
        write(text);
    };
    write(Text::tr("Busy for this share of a step:").toString());
    for (const double load : {0.0, 0.05, 0.25, 1.0})
        sample(colourOfLoad(colours, load), formatAmount({load, Measure::Share}));
    sample(colours.warning, Text::tr("Holds the job back").toString());
}

void TopologyPainter::paint(QPainter& painter, const Theme& colours, const QSet<DeviceId>& selected,
                            DeviceId failed) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QList<bool> chosen;
    std::optional<int> failedBox;
    for (const NetworkDiagram::Box& box : m_diagram.boxes) {
        if (box.devices == QList{failed}) failedBox = static_cast<int>(chosen.size());
        chosen.append(!selected.isEmpty() &&
                      std::ranges::any_of(box.devices, [&](DeviceId id) { return selected.contains(id); }));
    }
    paintEdges(painter, colours, chosen, failedBox);
    const QFont font = fontOf(TypeSize::Small);
    for (const auto& [tier, y] : m_rows)
        paintLine(painter, {m_area.left(), y - 10, tierLabelWidth, 20}, tierName(tier).toString(), font, colours.muted);
    for (int index = 0; const NetworkDiagram::Box& box : m_diagram.boxes) {
        const QRectF rectangle = m_boxes[index];
        const bool isDown = box.devices.contains(failed);
        const QColor alarm = isDown                                                        ? colours.error
                             : box.isCutOff && box.tier == NetworkDiagram::Tier::Endpoints ? colours.warning
                                                                                           : QColor();
        const QColor colour = alarm.isValid() ? alarm : box.isCutOff ? colours.outline : colours.of(box.kind);
        paintBox(painter, rectangle, colours.tint(colour, 0.22), colour, 4);
        if (chosen[index++] && !isDown) {
            painter.setPen(QPen(colours.accent, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(rectangle, 4, 4);
        }
        const QString label =
            (isDown && box.devices.size() > 1 ? Text::tr("1 of %1").arg(box.label) : box.label).toString();
        const bool fits = QFontMetricsF(font).horizontalAdvance(label) <= rectangle.width() - 4;
        paintLine(painter, rectangle.adjusted(1, 0, -1, 0), fits ? label : box.brief, font,
                  alarm.isValid() ? alarm : colours.text, Qt::AlignHCenter);
    }
    if (!m_diagram.edges.isEmpty()) paintLegend(painter, colours);
    painter.restore();
}

} // namespace rr
