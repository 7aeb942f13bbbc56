#include "views/plan/canvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace rr {

namespace {

constexpr int scrollingEdge = 24;

template <class Id> void toggle(QSet<Id>& set, const QSet<Id>& items) {
    for (const Id id : items) {
        if (!set.remove(id)) set.insert(id);
    }
}

} // namespace

Canvas::Canvas(Document& document, QWidget* parent) : RackView(document, parent) {
    setFocusPolicy(Qt::StrongFocus);
    setViewportMargins(2, 2, 2, 2); // For the mark of the keyboard's focus.
    m_edgeScroll.setInterval(30);
    connect(&m_edgeScroll, &QTimer::timeout, this, &Canvas::scrollAtEdge);
    // A shortcut can change the plan in the middle of a drag, whose cargo may then be gone.
    connect(&document, &Document::projectChanged, this, &Canvas::cancelDrag);
    connect(&document, &Document::selectionChanged, this, &Canvas::describeSelection);
    describeSelection();
}

void Canvas::describeSelection() {
    const Selection& selection = document().selection();
    QString chosen = tr("Selected: %L1.").arg(selection.size());
    if (selection.size() == 1 && selection.devices.isEmpty()) {
        chosen = tr("Rack %1 is selected.").arg(document().scenario().racks[*selection.racks.cbegin()].name);
    } else if (const Rack* rack =
                   selection.size() == 1 ? rackHolding(document().scenario(), *selection.devices.cbegin()) : nullptr) {
        chosen = tr("%1 in rack %2 is selected.").arg(rack->devices[*selection.devices.cbegin()].name, rack->name);
    }
    setAccessibleDescription(chosen + u' ' + tr("Ctrl and an arrow key select; an arrow key alone moves."));
}

bool Canvas::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) QWidget::update();
    if (event->type() == QEvent::Paint && hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(this);
        paintBox(painter, rect(), {}, theme().accent, 4);
    }
    return RackView::event(event);
}

void Canvas::beginDrag(const Cargo& cargo) {
    cancelDrag();
    m_cargo = cargo;
    m_gesture = Gesture::Drag;
    m_pointer = {-1, -1};
    QApplication::setOverrideCursor(Qt::ClosedHandCursor);
    qApp->installEventFilter(this);
    m_edgeScroll.start();
}

void Canvas::dragTo(QPointF global) {
    if (m_gesture != Gesture::Drag) return;
    m_pointer = viewport()->mapFromGlobal(global);
    std::optional<Aim> aim;
    if (QRectF(viewport()->rect()).contains(m_pointer))
        aim = aimAt(document(), m_cargo, rackGeometry(), toScene(m_pointer));
    if (aim == m_aim) return updateOverlay();

    const std::optional<Drop> before = std::exchange(m_drop, std::nullopt);
    m_aim = aim;
    if (aim) m_drop = planDrop(document(), m_cargo, *aim, rackGeometry().face);
    updateOverlay();
    const auto projectOf = [](const std::optional<Drop>& drop) {
        return drop && drop->edit ? std::optional(drop->edit->project) : std::nullopt;
    };
    if (projectOf(before) != projectOf(m_drop)) document().preview(projectOf(m_drop));
}

void Canvas::updateOverlay() {
    m_bubble = m_drop && !m_drop->edit ? refusalBubble() : QRectF();
    QRegion covered = m_bubble.toAlignedRect();
    for (const Drop::Ghost& ghost : m_drop ? m_drop->ghosts : QList<Drop::Ghost>()) {
        QRectF area = rackGeometry().cell(ghost.rack.slot) | rackGeometry().cabinet(m_drop->parts, ghost.rack);
        if (ghost.device) area |= rackGeometry().device(m_drop->parts, ghost.rack, *ghost.device);
        // Qt is slow with a region of many pieces.
        if (covered.rectCount() > 24) covered = covered.boundingRect();
        covered += area.toAlignedRect().adjusted(-2, -2, 2, 2);
    }
    viewport()->update((covered + std::exchange(m_overlay, covered)).translated(toViewport({0, 0}).toPoint()));
}

void Canvas::endDrag() {
    if (m_gesture != Gesture::Drag) return;
    const std::optional<Drop> drop = m_drop;
    if (drop && document().report(document().apply(drop->undoText, drop->edit))) setFocus();
    cancelDrag();
}

void Canvas::cancelDrag() {
    if (std::exchange(m_gesture, Gesture::None) != Gesture::Drag) return;
    QApplication::restoreOverrideCursor();
    qApp->removeEventFilter(this);
    m_edgeScroll.stop();
    m_aim.reset();
    m_drop.reset();
    updateOverlay();
    document().preview(std::nullopt);
}

void Canvas::scrollAtEdge() {
    const QRectF shown = viewport()->rect();
    if (!shown.contains(m_pointer)) return;
    const auto nudge = [](QScrollBar* bar, double at, double size) {
        const int before = bar->value();
        bar->setValue(before + (at < scrollingEdge ? -14 : at > size - scrollingEdge ? 14 : 0));
        return bar->value() != before;
    };
    const bool across = nudge(horizontalScrollBar(), m_pointer.x(), shown.width());
    if (nudge(verticalScrollBar(), m_pointer.y(), shown.height()) || across) dragTo(viewport()->mapToGlobal(m_pointer));
}

bool Canvas::eventFilter(QObject* watched, QEvent* event) {
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
    if (m_gesture != Gesture::Drag || !isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return RackView::eventFilter(watched, event);
    if (event->type() == QEvent::KeyPress) cancelDrag();
    event->accept();
    return true;
}

Selection Canvas::hitAt(QPointF point) const {
    const Parts& parts = document().project().parts;
    const Rack* rack = rackAt(document().shownScenario(), rackGeometry().slotAt(point));
    if (!rack) return {};
    const Device* device = rackGeometry().deviceAt(parts, *rack, point);
    // Trays cannot leave their system, so a click on one takes the whole of it.
    if (device && device->tray == Tray::None) return {.devices = {device->id}};
    return {.racks = {rack->id}};
}

Selection Canvas::within(const QRectF& band) const {
    const Parts& parts = document().project().parts;
    Selection inside = m_kept;
    for (const Rack& rack : document().shownScenario().racks) {
        if (!band.intersects(rackGeometry().cell(rack.slot))) continue;
        const QRectF cabinet = rackGeometry().cabinet(parts, rack);
        if (band.contains(cabinet) || (partOf(parts, rack.part).kind != PartKind::Rack && band.intersects(cabinet))) {
            inside.racks.insert(rack.id);
            continue;
        }
        for (const Device& device : rack.devices) {
            // A band across a row is meant for what is on the rails; a PDU must be enclosed to be taken.
            const QRectF box = rackGeometry().device(parts, rack, device);
            if (device.position ? band.intersects(box) : band.contains(box)) inside.devices.insert(device.id);
        }
    }
    return inside;
}

void Canvas::mousePressEvent(QMouseEvent* event) {
    cancelDrag();
    m_pointer = event->position();
    m_pressedAt = toScene(m_pointer);
    if (event->button() == Qt::MiddleButton) {
        m_gesture = Gesture::Pan;
        return;
    }
    m_hit = hitAt(m_pressedAt);
    Selection selection = document().selection();
    const bool adding = event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier);
    const bool alreadySelected = selection.racks.intersects(m_hit.racks) || selection.devices.intersects(m_hit.devices);
    m_kept = adding ? selection : Selection();
    if (adding) {
        toggle(selection.racks, m_hit.racks);
        toggle(selection.devices, m_hit.devices);
    } else if (!alreadySelected) {
        selection = m_hit;
    }
    document().select(selection);
    if (event->button() == Qt::LeftButton) m_gesture = Gesture::Pressed;
}

void Canvas::startFromPress() {
    const Parts& parts = document().project().parts;
    const Scenario& scenario = document().shownScenario();
    const Rack* rack = rackAt(scenario, rackGeometry().slotAt(m_pressedAt));
    if (!m_hit.devices.isEmpty() && document().selection().devices.intersects(m_hit.devices)) {
        const Device gripped = rack->devices[*m_hit.devices.cbegin()];
        const double grip =
            rackGeometry().heightAt(rack->slot, m_pressedAt.y()) - gripped.position.value_or(Position()).bottom;
        return beginDrag({.devices = {.devices = document().selection().devices}, .gripped = gripped.id, .grip = grip});
    }
    // A rack is carried by its name; its empty units start a rubber band, as the floor does.
    if (rack) {
        const QRectF cabinet = rackGeometry().cabinet(parts, *rack);
        const bool byName =
            m_pressedAt.y() < cabinet.top() && m_pressedAt.x() > cabinet.left() && m_pressedAt.x() < cabinet.right();
        if (byName || (partOf(parts, rack->part).kind != PartKind::Rack && cabinet.contains(m_pressedAt)))
            return beginDrag({.rack = rack->id});
    }
    m_gesture = Gesture::Band;
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
    if (m_gesture == Gesture::Pressed &&
        (event->position() - toViewport(m_pressedAt)).manhattanLength() >= QApplication::startDragDistance() / 2.0)
        startFromPress();
    if (m_gesture == Gesture::Drag) return dragTo(event->globalPosition());
    if (m_gesture == Gesture::Pan) {
        const QPoint moved = (toScene(event->position()) - m_pressedAt).toPoint();
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - moved.x());
        verticalScrollBar()->setValue(verticalScrollBar()->value() - moved.y());
    } else if (m_gesture == Gesture::Band) {
        m_pointer = event->position();
        document().select(within(QRectF(m_pressedAt, toScene(m_pointer)).normalized().adjusted(0, 0, 0.01, 0.01)));
        viewport()->update();
    }
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
    if (m_gesture == Gesture::Drag) return endDrag();
    // A click on one of several selected things, with no drag, narrows the selection to it.
    if (m_gesture == Gesture::Pressed && !(event->modifiers() & (Qt::ControlModifier | Qt::ShiftModifier)))
        document().select(m_hit);
    if (m_gesture == Gesture::Pressed) emit picked();
    if (std::exchange(m_gesture, Gesture::None) == Gesture::Band) viewport()->update();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton && !m_hit.isEmpty() && event->modifiers() == Qt::NoModifier) emit activated();
}

QRectF Canvas::refusalBubble() const {
    QRectF bubble = QFontMetricsF(fontOf(TypeSize::Body))
                        .boundingRect(QRectF(0, 0, 260, 400), Qt::TextWordWrap, m_drop->edit.error().message.toString())
                        .adjusted(0, 0, 40, 14);
    const QRectF shown(toScene({4, 4}), viewport()->size() - QSizeF(8, 8));
    const QPointF pointer = toScene(m_pointer);
    const double gap = rackGeometry().pitch * 0.6;
    bubble.moveLeft(pointer.x() + gap + bubble.width() < shown.right()
                        ? pointer.x() + gap
                        : std::max(shown.left(), pointer.x() - gap - bubble.width()));
    bubble.moveTop(std::max(shown.top(), std::min(pointer.y() - 12, shown.bottom() - bubble.height())));
    return bubble;
}

void Canvas::paintRefusal(QPainter& painter) const {
    paintBox(painter, m_bubble, theme().canvas, theme().error, 6);
    paintStatusMark(painter, QRectF(m_bubble.left() + 10, m_bubble.top() + 10, 10, 10), Answer::Status::Error,
                    theme().error);
    painter.setFont(fontOf(TypeSize::Body));
    painter.setPen(theme().text);
    painter.drawText(m_bubble.adjusted(28, 7, -10, 0), Qt::TextWordWrap, m_drop->edit.error().message.toString());
}

void Canvas::paintOverlay(const RackPainter& racks) {
    if (m_gesture == Gesture::Band) {
        QColor fill = theme().accent;
        fill.setAlphaF(0.1F);
        paintBox(racks.painter, QRectF(m_pressedAt, toScene(m_pointer)).normalized(), fill, theme().accent, 0);
    }
    if (!m_drop) return;
    const RackPainter ghosts{racks.painter, racks.colours, m_drop->parts, racks.geometry};
    for (const Drop::Ghost& ghost : std::as_const(m_drop->ghosts)) {
        if (ghost.device) {
            ghosts.paintGhost(ghost.rack, *ghost.device, m_drop->edit.has_value());
        } else {
            ghosts.paintGhost(ghost.rack, m_drop->edit.has_value());
        }
    }
    if (!m_drop->edit) paintRefusal(racks.painter);
}

} // namespace rr
