#include "views/fabric/topologyview.h"

#include "views/widgets/basics.h"
#include "views/widgets/saveable.h"

#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace rr {

TopologyView::TopologyView(Document& document, QWidget* parent) : QWidget(parent), m_document(document) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Topology"));
    offerAsPicture(this, accessibleName());
    setMinimumHeight(150);
    connect(&document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));
}

void TopologyView::setDiagram(const NetworkDiagram& diagram, DeviceId failed) {
    m_painter = {diagram, rect()};
    m_failed = failed;
    update();
}

void TopologyView::resizeEvent(QResizeEvent* /*event*/) {
    m_painter = {m_painter.diagram(), rect()};
}

void TopologyView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_painter.diagram().boxes.isEmpty()) {
        painter.setPen(theme().muted);
        painter.drawText(
            rect(), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Nothing is on this network. Add servers on the Plan page, then choose Complete the fabric."));
    }
    m_painter.paint(painter, theme(), m_document.selection().devices, m_failed);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, rect(), {}, theme().accent, 4);
}

QString TopologyView::tipAt(QPointF point) const {
    const NetworkDiagram& diagram = m_painter.diagram();
    if (const std::optional<int> box = m_painter.boxAt(point)) return diagram.boxes[*box].detail.toString();
    const std::optional<int> index = m_painter.edgeAt(point);
    if (!index) return {};
    const NetworkDiagram::Edge& edge = diagram.edges[*index];
    return Text::tr("%Ln link(s) from %1 to %2, busy for %3 of a step", nullptr, edge.links)
        .arg(diagram.boxes[edge.lower].label)
        .arg(diagram.boxes[edge.upper].label)
        .arg(Amount{edge.load, Measure::Share})
        .toString();
}

bool TopologyView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = tipAt(help->pos());
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainTip(tip), this);
    return true;
}

void TopologyView::choose(int box, bool adds) {
    const NetworkDiagram::Box& chosen = m_painter.diagram().boxes[box];
    Selection selection = adds ? m_document.selection() : Selection();
    selection.devices += QSet<DeviceId>(chosen.devices.begin(), chosen.devices.end());
    setAccessibleDescription(chosen.detail.toString());
    m_document.select(stillPresent(m_document.scenario(), selection));
}

void TopologyView::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> box = m_painter.boxAt(event->position()))
        return choose(*box, event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
    m_document.select({});
}

void TopologyView::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const QList<NetworkDiagram::Box>& boxes = m_painter.diagram().boxes;
    if (event->key() == Qt::Key_Escape) return m_document.select({});
    if (!directions.contains(event->key()) || boxes.isEmpty()) return QWidget::keyPressEvent(event);
    const auto current = std::ranges::find_if(boxes, [&](const NetworkDiagram::Box& box) {
        return m_document.selection().devices.contains(box.devices.first());
    });
    const auto stepTo = [this](int box) {
        choose(box, false);
        // What pointing at it would tell.
        QToolTip::showText(mapToGlobal(m_painter.boxOf(box).bottomLeft().toPoint()), plainTip(accessibleDescription()),
                           this);
    };
    if (current == boxes.end()) return stepTo(0);

    const QPointF from = m_painter.boxOf(static_cast<int>(current - boxes.begin())).center();
    const QPointF direction = directions[event->key()];
    std::optional<std::tuple<double, double, int>> nearest;
    for (int index = 0; index < boxes.size(); ++index) {
        const QPointF offset = m_painter.boxOf(index).center() - from;
        const std::tuple distance(std::abs(offset.y()), std::abs(offset.x()), index);
        const bool ahead = QPointF::dotProduct(offset, direction) > 0 && (direction.y() != 0 || offset.y() == 0);
        if (ahead && (!nearest || distance < *nearest)) nearest = distance;
    }
    if (nearest) stepTo(std::get<int>(*nearest));
}

} // namespace rr
