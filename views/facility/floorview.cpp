#include "views/facility/floorview.h"

#include "model/plan/floormoves.h"
#include "views/widgets/basics.h"
#include "views/widgets/saveable.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace rr {

namespace {
constexpr int floorFooter = 18;
constexpr int fewestPositionsShown = 8;
constexpr double floorZoomStep = 1.3;
} // namespace

FloorView::FloorView(Document& document, QWidget* parent) : QAbstractScrollArea(parent), m_document(document) {
    setAccessibleName(tr("Floor plan"));
    offerAsPicture(this, accessibleName());
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    const auto whileShown = [this] {
        if (isVisible()) layOut();
    };
    connect(&document, &Document::projectChanged, this, whileShown);
    connect(&document, &Document::monthChanged, this, whileShown);
    connect(&document, &Document::selectionChanged, this, [this] { viewport()->update(); });
    connect(&document, &Document::contextChanged, this, [this, whileShown] {
        m_fitted = true;
        m_drag.reset();
        whileShown();
    });
}

void FloorView::setTopic(FacilityTopic topic) {
    m_topic = topic;
    showResults();
}

void FloorView::showResults() {
    const Results& results = m_document.shownResults();
    m_greatest = 0;
    for (const RackLoad& load : results.facility.racks)
        m_greatest = std::max(m_greatest, floorReadingOf(load, m_topic).amount.number().value_or(0));
    m_rowsInTrouble.clear();
    for (const Finding& finding : results.findings) {
        if (finding.isOpenError() && finding.subject.startsWith(u"row:"))
            m_rowsInTrouble.insert(results.scenario().racks[finding.racks.first()].slot.row);
    }
    layOut();
}

void FloorView::layOut() {
    m_rackAt.clear();
    m_extent = {1, fewestPositionsShown};
    for (const Rack& rack : m_document.shownScenario().racks) {
        m_rackAt.insert(rack.slot, rack.id);
        m_extent = {std::max(m_extent.row, rack.slot.row + 2), std::max(m_extent.column, rack.slot.column + 2)};
    }
    const QSizeF room = QSizeF(viewport()->size()) - QSizeF(0, floorFooter);
    if (m_fitted) m_geometry = FloorGeometry::fitting(m_extent, room);
    m_extent.column = std::max(m_extent.column, m_geometry.slotAt({room.width() - 1, 0}).column);
    const QSizeF beyond = m_fitted ? QSizeF(0, 0) : m_geometry.sizeOf(m_extent) - room;
    for (const auto& [bar, range, page] : {std::tuple(horizontalScrollBar(), beyond.width(), room.width()),
                                           std::tuple(verticalScrollBar(), beyond.height(), room.height())}) {
        bar->setRange(0, std::max(0, qRound(range)));
        bar->setPageStep(qRound(page));
        bar->setSingleStep(20);
    }
    viewport()->update();
}

void FloorView::fit() {
    m_fitted = true;
    layOut();
}

void FloorView::zoomBy(double factor) {
    const double scale = std::clamp(m_geometry.pitch * factor, 2.0, 120.0) / m_geometry.pitch;
    const QPointF middle = QRectF(viewport()->rect()).center();
    const QPointF gutter(FloorGeometry::gutter, 0);
    const QPointF to = (scrolled() + middle - gutter) * scale + gutter - middle;
    m_geometry = {m_geometry.pitch * scale, m_geometry.depth * scale};
    m_fitted = false;
    layOut();
    horizontalScrollBar()->setValue(qRound(to.x()));
    verticalScrollBar()->setValue(qRound(to.y()));
    reveal();
}

const Rack* FloorView::cursorRack() const {
    const QSet<RackId>& selected = m_document.selection().racks;
    if (selected.isEmpty()) return nullptr;
    const auto found = m_document.shownScenario().racks.constFind(
        selected.contains(m_cursor) ? m_cursor : *std::min_element(selected.begin(), selected.end()));
    return found == m_document.shownScenario().racks.cend() ? nullptr : &*found;
}

void FloorView::reveal() {
    const Rack* rack = cursorRack();
    if (!rack || viewport()->rect().adjusted(0, 0, 0, -floorFooter).contains(rectOf(rack->slot))) return;
    const QPointF to = m_geometry.cell(rack->slot).center() - QRectF(viewport()->rect()).center();
    horizontalScrollBar()->setValue(qRound(to.x()));
    verticalScrollBar()->setValue(qRound(to.y()));
}

QPointF FloorView::scrolled() const {
    return QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
}

QRect FloorView::rectOf(FloorSlot slot) const {
    return m_geometry.cell(slot).translated(-scrolled()).toRect();
}

void FloorView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().canvas);
    const Scenario& scenario = m_document.shownScenario();
    if (scenario.racks.isEmpty()) {
        return paintLine(painter, viewport()->rect(),
                         tr("The floor is empty. Choose Add, or place nodes on the Plan page."), fontOf(TypeSize::Body),
                         theme().muted, Qt::AlignHCenter);
    }
    const Results& results = m_document.shownResults();
    const Facility none;
    const Facility& facility = results.scenarioId == scenario.id ? results.facility : none;
    const FloorPainter floor{painter, theme(), m_geometry, m_topic, m_greatest};
    paintFooter(floor);
    const QRectF visible(scrolled(), QSizeF(viewport()->size()) - QSizeF(0, floorFooter));
    painter.translate(-scrolled());
    painter.setClipRect(visible);
    floor.paintRoom(m_extent, facility, m_rowsInTrouble, visible);
    const QSet<RackId>& selected = m_document.selection().racks;
    for (const Rack& rack : scenario.racks) {
        if (!visible.intersects(m_geometry.cell(rack.slot))) continue;
        const auto load = facility.racks.constFind(rack.id);
        floor.paintRack(rack, partOf(m_document.project().parts, rack.part),
                        load == facility.racks.cend() ? nullptr : &*load, selected.contains(rack.id));
    }
    if (!m_drag || m_drag->sweeps || m_drag->offset == FloorSlot()) return;
    for (const RackId id : selected) {
        const FloorSlot slot = scenario.racks[id].slot;
        floor.paintTarget({slot.row + m_drag->offset.row, slot.column + m_drag->offset.column}, m_drag->fits);
    }
}

void FloorView::paintFooter(const FloorPainter& floor) const {
    const QRectF footer(0, viewport()->height() - floorFooter + 2, viewport()->width() - 2, floorFooter - 2);
    floor.paintLegend(footer);
    paintLine(floor.painter, footer.adjusted(0, 0, -250, 0),
              hasFocus() ? tr("Arrows move a rack, Ctrl+arrows select, Enter explains.")
                         : tr("Drag a rack or CDU to move it; its cables follow."),
              fontOf(TypeSize::Small), hasFocus() ? theme().accent : theme().muted);
}

void FloorView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void FloorView::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) return QAbstractScrollArea::wheelEvent(event);
    zoomBy(std::pow(floorZoomStep, event->angleDelta().y() / 120.0));
}

Result<Edited> FloorView::moved(FloorSlot offset) const {
    return m_document.edited(
        [&](PlanEditor& editor) { return moveOnFloor(editor, m_document.selection().racks, offset); });
}

void FloorView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const FloorSlot slot = slotAt(event->position());
    const RackId rack = m_rackAt.value(slot);
    QSet<RackId> selected = m_document.selection().racks;
    if (event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) {
        if (rack && !selected.remove(rack)) selected.insert(rack);
    } else {
        if (!selected.contains(rack)) selected = rack ? QSet{rack} : QSet<RackId>();
        m_drag = Drag{.from = slot, .sweeps = !rack};
    }
    m_cursor = rack;
    m_document.select({.racks = selected});
}

void FloorView::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag) return;
    const FloorSlot to = slotAt(event->position());
    const FloorSlot from = m_drag->from;
    const FloorSlot offset{std::min(to.row, m_extent.row - 1) - from.row,
                           std::min(to.column, m_extent.column - 1) - from.column};
    if (offset == std::exchange(m_drag->offset, offset)) return;
    if (m_drag->sweeps) {
        const QRect swept = rectOf(from).united(rectOf(to));
        Selection selection;
        for (auto each = m_rackAt.cbegin(); each != m_rackAt.cend(); ++each) {
            if (swept.contains(rectOf(each.key()).center())) selection.racks.insert(*each);
        }
        return m_document.select(selection);
    }
    const Result<Edited> edited = moved(offset);
    m_drag->fits = edited.has_value();
    m_document.preview(edited ? std::optional(edited->project) : std::nullopt);
    viewport()->update();
}

void FloorView::endDrag() {
    m_drag.reset();
    m_document.preview(std::nullopt);
    viewport()->update();
}

void FloorView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_drag || event->button() != Qt::LeftButton) return;
    const Drag drag = *m_drag;
    endDrag();
    if (drag.sweeps) return;
    if (drag.offset == FloorSlot()) return m_document.select({.racks = {m_cursor}});
    m_document.report(m_document.apply(tr("Move on the floor"), moved(drag.offset)));
}

void FloorView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const RackId rack = m_rackAt.value(slotAt(event->position()))) emit opened(rack);
}

void FloorView::step(FloorSlot direction, bool extend) {
    if (m_rackAt.isEmpty()) return;
    const Rack* from = cursorRack();
    RackId next = from ? from->id : m_rackAt.first();
    std::optional<std::pair<int, int>> nearest;
    for (auto each = m_rackAt.cbegin(); from && each != m_rackAt.cend(); ++each) {
        const int rows = each.key().row - from->slot.row;
        const int columns = each.key().column - from->slot.column;
        const std::pair distance(std::abs(rows), std::abs(columns));
        const bool ahead = direction.row != 0 ? rows * direction.row > 0 : rows == 0 && columns * direction.column > 0;
        if (!ahead || (nearest && *nearest <= distance)) continue;
        nearest = distance;
        next = *each;
    }
    m_cursor = next;
    m_document.select({.racks = (extend ? m_document.selection().racks : QSet<RackId>()) + QSet{next}});
}

void FloorView::keyPressEvent(QKeyEvent* event) {
    static const QMap<int, FloorSlot> arrows{
        {Qt::Key_Left, {0, -1}}, {Qt::Key_Right, {0, 1}}, {Qt::Key_Up, {-1, 0}}, {Qt::Key_Down, {1, 0}}};
    const Rack* rack = cursorRack();
    if (m_drag) {
        if (event->key() == Qt::Key_Escape) endDrag();
        return;
    }
    if (arrows.contains(event->key())) {
        if (!rack || event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)) {
            step(arrows[event->key()], event->modifiers().testFlag(Qt::ShiftModifier));
        } else {
            m_document.report(m_document.apply(tr("Move on the floor"), moved(arrows[event->key()])));
        }
        return reveal();
    }
    switch (event->key()) {
    case Qt::Key_Escape: return m_document.select({});
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(floorZoomStep);
    case Qt::Key_Minus: return zoomBy(1 / floorZoomStep);
    case Qt::Key_0: return fit();
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (rack) emit opened(rack->id);
        return;
    case Qt::Key_Delete:
        m_document.report(m_document.apply(tr("Delete"), m_document.edited([this](PlanEditor& editor) {
            return editor.remove({.racks = m_document.selection().racks});
        })));
        return;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

QString FloorView::tipOf(RackId id) const {
    const Results& results = m_document.shownResults();
    const auto load = results.facility.racks.constFind(id);
    if (load == results.facility.racks.cend()) return {};
    const Rack rack = results.scenario().racks[id];
    QStringList lines{rack.name + " · " + partOf(results.project.parts, rack.part).name};
    for (const RackLimit limit : allValues<RackLimit>()) {
        if (load->use(limit).most) lines.append(describeUse(*load, limit).toString());
    }
    return plainTip(lines.join(u'\n'));
}

bool FloorView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipOf(m_rackAt.value(slotAt(help->pos()))), viewport());
    return true;
}

} // namespace rr
