#include "views/plan/rackview.h"

#include "model/plan/phases.h"
#include "model/plan/placement.h"
#include "views/paint/rackstamps.h"
#include "views/plan/drop.h"
#include "views/widgets/basics.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <QWheelEvent>

namespace rr {

namespace {

constexpr QPointF sceneMargin(14, 2);
constexpr int waitForFiguresMilliseconds = 16;
constexpr Range pitchRange{3, 420};
constexpr double widestFittedPitch = 190;
// Pitch over unit height. A real rack is about 14; fitting may stretch it this far either way.
constexpr Range aspectRange{7, 26};

/// The ids that are in only one of two sets, or that have another value in two maps.
template <class Id> QSet<Id> differing(const QSet<Id>& a, const QSet<Id>& b) {
    return a == b ? QSet<Id>() : (a - b) + (b - a);
}

template <class Id> QSet<Id> differing(const QHash<Id, Severity>& a, const QHash<Id, Severity>& b) {
    QSet<Id> ids;
    if (a == b) return ids;
    for (const auto& [one, other] : {std::pair(&a, &b), {&b, &a}}) {
        for (auto entry = one->begin(); entry != one->end(); ++entry) {
            if (!other->contains(entry.key()) || other->value(entry.key()) != *entry) ids.insert(entry.key());
        }
    }
    return ids;
}

} // namespace

RackView::RackView(Document& document, QWidget* parent) : QAbstractScrollArea(parent), m_document(document) {
    setFrameShape(QFrame::NoFrame);
    setAccessibleName(tr("Racks"));
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document, &Document::contextChanged, this, &RackView::fit);
    connect(&document, &Document::projectChanged, this, &RackView::layOut);
    connect(&document, &Document::selectionChanged, this, &RackView::repaintWithFigures);
    m_impatience.setSingleShot(true);
    m_impatience.setInterval(waitForFiguresMilliseconds);
    connect(&m_impatience, &QTimer::timeout, this, [this] { viewport()->update(std::exchange(m_changed, {})); });
    const auto markTrouble = [this] {
        m_trouble = troubleIn(m_document.shownResults());
        repaintWithFigures();
    };
    connect(&document, &Document::resultsChanged, this, markTrouble);
    connect(&document, &Document::monthChanged, viewport(), qOverload<>(&QWidget::update));
    markTrouble();
    layOut();
}

void RackView::setFace(Face face) {
    m_geometry.face = face;
    viewport()->update();
}

void RackView::setColourBy(ColourBy colourBy) {
    m_colourBy = colourBy;
    viewport()->update();
}

void RackView::fit() {
    m_fitted = true;
    layOut();
    viewport()->update();
}

void RackView::fitGeometry() {
    const QSizeF room = QSizeF(maximumViewportSize()) - QSizeF(sceneMargin.x(), 2 * sceneMargin.y());
    const double rows = std::max(1, m_extent.row);
    // Half a slot stays free on the right, as a place to drop another rack.
    m_geometry.pitch = std::clamp(room.width() / (m_extent.column + 0.55), pitchRange.low, widestFittedPitch);
    // Narrower racks show less text, which leaves more height; so shrink until the two agree.
    for (;; m_geometry.pitch *= 0.95) {
        const double unit =
            (room.height() / rows - m_geometry.headerHeight() - m_geometry.footerHeight()) / m_geometry.tallest;
        m_geometry.unitHeight =
            std::clamp(unit, m_geometry.pitch / aspectRange.high, m_geometry.pitch / aspectRange.low);
        if (m_geometry.unitHeight <= unit || m_geometry.pitch <= pitchRange.low) break;
    }
}

QSizeF RackView::sceneSize() const {
    // When zoomed, one more row and column can be scrolled to, as places to drop a rack.
    const int spare = m_fitted ? 0 : 1;
    return {(m_extent.column + spare) * m_geometry.pitch + sceneMargin.x(),
            (m_extent.row + spare * 0.3) * m_geometry.rowHeight() + 2 * sceneMargin.y()};
}

void RackView::layOut() {
    const Racks& racks = m_document.scenario().racks;
    m_extent = {};
    for (const Rack& rack : racks)
        m_extent = {std::max(m_extent.row, rack.slot.row + 1), std::max(m_extent.column, rack.slot.column + 1)};
    m_geometry.tallest = tallestOf(m_document.project().parts, racks);
    if (m_fitted) fitGeometry();
    const auto fitBar = [](QScrollBar* bar, double scene, int shown) {
        bar->setRange(0, std::max(0, static_cast<int>(scene) - shown));
        bar->setPageStep(shown);
        bar->setSingleStep(24);
    };
    const QSize shown = m_fitted ? maximumViewportSize() : viewport()->size();
    fitBar(horizontalScrollBar(), sceneSize().width(), shown.width());
    fitBar(verticalScrollBar(), sceneSize().height(), shown.height());
    repaintWithFigures();
}

QRect RackView::areaOf(FloorSlot slot) const {
    // A rack's text may reach a little into the next cell.
    return m_geometry.cell(slot).adjusted(-16, -2, 24, 2).toAlignedRect();
}

QRegion RackView::differenceBetween(const Scene& before, const Scene& after) const {
    constexpr int mostSinglyRepainted = 24;
    const QRect all = viewport()->rect();
    if (before.scenario != after.scenario || before.geometry != after.geometry ||
        before.project.parts != after.project.parts || before.project.assumptions != after.project.assumptions)
        return all;
    const Scenario& was = before.project.scenario(before.scenario);
    const Scenario& is = after.project.scenario(after.scenario);
    if (was.assumptions != is.assumptions || was.racks.size() != is.racks.size()) return all;

    QSet<RackId> racks =
        differing(before.selection.racks, after.selection.racks) + differing(before.trouble.racks, after.trouble.racks);
    const QSet<DeviceId> devices = differing(before.selection.devices, after.selection.devices) +
                                   differing(before.trouble.devices, after.trouble.devices);
    if (!before.loads.isSharedWith(after.loads)) {
        if (before.loads.size() != after.loads.size()) return all;
        for (auto old = before.loads.begin(), load = after.loads.begin(); load != after.loads.end(); ++old, ++load) {
            if (old.key() != load.key()) return all;
            if (old->peak != load->peak || old->usedHalfUnits != load->usedHalfUnits ||
                old->powerLimit() != load->powerLimit() || old->marks.blame != load->marks.blame)
                racks.insert(load.key());
        }
    }
    const auto holdsOneThatDiffers = [&](const Rack& rack) {
        // Looking a few up touches less memory than going through the rack.
        if (devices.size() * 3 < rack.devices.size())
            return std::ranges::any_of(devices, [&](DeviceId id) { return rack.devices.contains(id); });
        return std::ranges::any_of(rack.devices, [&](const Device& device) { return devices.contains(device.id); });
    };
    QRegion changed;
    int count = 0;
    for (auto old = was.racks.begin(); const Rack& rack : is.racks) {
        const Rack& then = *old++;
        if (then == rack && !racks.contains(rack.id) && (devices.isEmpty() || !holdsOneThatDiffers(rack))) continue;
        if (then.id != rack.id || then.period != rack.period || ++count > mostSinglyRepainted) return all;
        changed += QRegion(areaOf(then.slot)) + areaOf(rack.slot);
    }
    return changed.translated(toViewport({0, 0}).toPoint());
}

void RackView::repaintWithFigures() {
    const Scene scene{
        m_document.project(),  m_document.scenarioId(), m_geometry, m_document.shownResults().facility.racks, m_trouble,
        m_document.selection()};
    m_changed += differenceBetween(std::exchange(m_scene, scene), scene);
    if (m_document.isStale()) {
        if (!m_impatience.isActive()) m_impatience.start();
        return;
    }
    m_impatience.stop();
    viewport()->update(std::exchange(m_changed, {}));
}

void RackView::zoomBy(double factor, std::optional<QPointF> about) {
    const QPointF anchor = about.value_or(QRectF(viewport()->rect()).center());
    const QPointF before = toScene(anchor);
    const QPointF inCells(before.x() / m_geometry.pitch, before.y() / m_geometry.rowHeight());
    const double pitch = std::clamp(m_geometry.pitch * factor, pitchRange.low, pitchRange.high);
    m_geometry.unitHeight *= pitch / m_geometry.pitch;
    m_geometry.pitch = pitch;
    m_fitted = false;
    layOut();
    horizontalScrollBar()->setValue(qRound(inCells.x() * m_geometry.pitch + sceneMargin.x() - anchor.x()));
    verticalScrollBar()->setValue(qRound(inCells.y() * m_geometry.rowHeight() + sceneMargin.y() - anchor.y()));
    viewport()->update();
}

void RackView::reveal() {
    const Parts& parts = m_document.project().parts;
    const Selection& selection = m_document.selection();
    QRectF target;
    if (const QList<RackedDevice> devices = looseDevices(m_document.scenario(), selection); !devices.isEmpty()) {
        target = m_geometry.device(parts, *devices.first().rack, *devices.first().device);
    } else if (!selection.racks.isEmpty()) {
        target = m_geometry.cell(m_document.scenario().racks[std::ranges::min(selection.racks)].slot);
    }
    const QRectF shown(toScene({0, 0}), viewport()->size());
    if (target.isEmpty()) return;
    if (target.left() < shown.left() || target.right() > shown.right())
        horizontalScrollBar()->setValue(qRound(target.center().x() - shown.width() / 2));
    if (target.top() < shown.top() || target.bottom() > shown.bottom()) {
        verticalScrollBar()->setValue(qRound(std::min(target.top(), target.center().y() - shown.height() / 2)));
    }
}

QPointF RackView::toScene(QPointF inViewport) const {
    return inViewport + QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value()) - sceneMargin;
}

QPointF RackView::toViewport(QPointF inScene) const {
    return inScene - toScene({0, 0});
}

void RackView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(event->rect(), theme().canvas);
    const Scenario& scenario = m_document.shownScenario();
    if (scenario.racks.isEmpty() && !m_document.scenario().racks.isEmpty()) {
        paintLine(painter, viewport()->rect(), tr("No rack is in service in these months."),
                  fontOf(TypeSize::Title, true), theme().text, Qt::AlignHCenter);
    }
    painter.translate(-toScene({0, 0}));
    const RackPainter racks{painter,    theme(),   m_document.project().parts, m_geometry,
                            m_colourBy, m_trouble, m_document.selection()};

    const Results& results = m_document.shownResults();
    const QMap<RackId, RackLoad> loads =
        results.scenarioId == scenario.id ? results.facility.racks : QMap<RackId, RackLoad>();
    const QRegion exposed = event->region().translated(toScene({0, 0}).toPoint());
    RackStamps stamps(racks);
    for (const Rack& rack : scenario.racks) {
        if (!exposed.intersects(areaOf(rack.slot))) continue;
        const auto load = loads.constFind(rack.id);
        stamps.paintRack(rack, load == loads.cend() ? nullptr : &*load);
    }
    paintOverlay(racks);
}

void RackView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void RackView::scrollContentsBy(int dx, int dy) {
    m_changed.translate(dx, dy);
    viewport()->scroll(dx, dy, viewport()->rect());
}

void RackView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers() & Qt::ControlModifier)
        return zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), event->position());
    QAbstractScrollArea::wheelEvent(event);
}

QString RackView::tipAt(QPointF inViewport) const {
    const Parts& parts = m_document.project().parts;
    const QPointF point = toScene(inViewport);
    const Rack* rack = rackAt(m_document.shownScenario(), m_geometry.slotAt(point));
    if (!rack) return {};
    const Device* device = m_geometry.deviceAt(parts, *rack, point);
    if (!device) {
        const Text months =
            rack->period == Period() ? Text() : Text::tr("In service: %1").arg(describeMonths(rack->period));
        return Text::joined({Text::plain(rack->name), Text::plain(partOf(parts, rack->part).name), months}, "\n")
            .toString();
    }
    return tr("%1\n%2\nRack %3, %4")
        .arg(device->name, partOf(parts, device->part).name, rack->name, unitsLabel(parts, *rack, *device).toString());
}

bool RackView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), viewport());
    return true;
}

} // namespace rr
