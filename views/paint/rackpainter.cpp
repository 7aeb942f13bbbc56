#include "views/paint/rackpainter.h"

#include "model/catalog/catalog.h"
#include "model/core/derivation.h"
#include "model/plan/placement.h"

#include <QPaintEngine>
#include <QPainter>

namespace rr {

namespace {

constexpr double leastHeightForName = 7.5;
constexpr double leastWidthForName = 34;

/// Unsmoothed rectangles are many times cheaper than rounded ones, and a site has thousands.
void paintPlainBox(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& border,
                   double thickness = 1) {
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (painter.paintEngine()->type() == QPaintEngine::Pdf) {
        // A viewer that rounds two fills to pixels can lose the border between them; it never loses a stroke.
        painter.setPen(QPen(border, thickness, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
        painter.setBrush(fill);
        painter.drawRect(box.adjusted(thickness / 2, thickness / 2, -thickness / 2, -thickness / 2));
        return;
    }
    const bool hasInside = box.width() > 3 * thickness && box.height() > 3 * thickness;
    painter.fillRect(box, border);
    if (hasInside) painter.fillRect(box.adjusted(thickness, thickness, -thickness, -thickness), fill);
}

void paintRowOfBlocks(QPainter& painter, const QRectF& box, int count, const QColor& colour) {
    const double step = std::floor((box.width() + 1) / count);
    if (step < 2 || box.height() < 1) return;
    const double gap = step > 7 ? 2 : 1;
    for (int index = 0; index < count; ++index) {
        painter.fillRect(
            QRectF(std::round(box.left()) + index * step, std::round(box.top()), step - gap, std::round(box.height())),
            colour);
    }
}

QString captionOf(const Parts& parts, const Device& device, const Part& part) {
    if (part.accelerator()) {
        return Text::tr("%1 × %2")
            .arg(acceleratorsOf(device, part))
            .arg(shortNameOf(partOf(parts, part.accelerator())))
            .toString();
    }
    return part.kind == PartKind::Storage ? formatAmount(part.figure(Field::UsableCapacity)->amount) : part.name;
}

/// What is drawn on a device: its name, then accelerators, ports or supplies, then a caption, as far as they fit.
void paintFace(const RackPainter& with, const QRectF& box, const Device& device, const QString& name, const QColor& hue,
               const QColor& ink) {
    if (box.height() < 4 || box.width() < 16) return;
    QPainter& painter = with.painter;
    const Part& part = partOf(with.parts, device.part);
    const bool fromRear = device.position->face != with.geometry.face;
    const int supplies = device.tray == Tray::None ? static_cast<int>(part.number(Field::SupplyCount).value_or(0)) : 0;
    const int blocks = std::min(12, fromRear ? supplies : acceleratorsOf(device, part));
    const QColor blockColour = fromRear ? with.colours.outline : hue;
    const double padding = box.width() > 80 ? 6 : 3;
    QRectF inner = box.adjusted(padding, 0, -padding, 0);
    const bool named = box.height() >= leastHeightForName && box.width() >= leastWidthForName;

    if (box.height() < 30) {
        QFont font = fontOf(box.height() >= 14 && box.width() > 80 ? TypeSize::Small : TypeSize::Tiny);
        if (QFontMetricsF(font).horizontalAdvance(name) > inner.width()) font = fontOf(TypeSize::Tiny);
        if (box.height() < 10) font.setPixelSize(8);
        if (named) {
            paintLine(painter, inner, name, font, ink);
            inner.setLeft(std::max(inner.left() + inner.width() * 0.42,
                                   inner.left() + QFontMetricsF(font).horizontalAdvance(name) + 4));
        }
        const double height = std::max(1.0, std::round(box.height() * 0.36));
        const QRectF strip(inner.left(), inner.center().y() - height / 2, inner.width(), height);
        if (part.kind == PartKind::Switch || device.tray == Tray::Switch) {
            paintRowOfBlocks(painter, strip, std::clamp(static_cast<int>(strip.width() / 4), 1, 16), hue);
        } else if (blocks > 0) {
            paintRowOfBlocks(painter, strip, blocks, blockColour);
        } else if (named && part.kind == PartKind::Storage &&
                   QFontMetricsF(font).horizontalAdvance(captionOf(with.parts, device, part)) < inner.width()) {
            paintLine(painter, inner, captionOf(with.parts, device, part), font, with.colours.muted, Qt::AlignRight);
        }
        return;
    }
    const bool large = box.width() > 110 && box.height() > 70;
    const double line = large ? 20 : 15;
    inner.adjust(0, 2, 0, -2);
    if (named) {
        QFont font = fontOf(large ? TypeSize::Body : TypeSize::Small, true);
        // Judged on a typical name too, so that neighbours get the same size.
        if (std::max(QFontMetricsF(font).horizontalAdvance(name), QFontMetricsF(font).horizontalAdvance("gpu-000")) >
            inner.width()) {
            font = fontOf(TypeSize::Tiny, true);
        }
        paintLine(painter, QRectF(inner.topLeft(), QSizeF(inner.width() + 2, line)), name, font, ink);
        inner.setTop(inner.top() + line);
    }
    if (named && (blocks == 0 || inner.height() >= 2 * line - 2)) {
        const QRectF caption(inner.left(), blocks == 0 ? inner.top() : inner.bottom() - line, inner.width(),
                             std::min(line, inner.height()));
        paintLine(painter, caption, captionOf(with.parts, device, part),
                  fontOf(large ? TypeSize::Small : TypeSize::Tiny), with.colours.muted);
        inner.setBottom(caption.top() + 2);
    }
    if (blocks > 0) paintRowOfBlocks(painter, inner.adjusted(0, 2, 0, -3), blocks, blockColour);
}

void paintDevice(const RackPainter& with, const Rack& rack, const Device& device, std::optional<double> share) {
    const Theme& colours = with.colours;
    const QRectF box = with.geometry.device(with.parts, rack, device);
    const bool selected = with.selection.devices.contains(device.id);
    const PartKind kind = device.tray == Tray::Switch  ? PartKind::Switch
                          : device.tray == Tray::Power ? PartKind::PowerShelf
                                                       : partOf(with.parts, device.part).kind;
    if (!device.position) {
        with.painter.setRenderHint(QPainter::Antialiasing);
        with.painter.fillRect(box, selected                     ? colours.accent
                                   : kind == PartKind::RearDoor ? colours.node
                                                                : colours.series[3]);
        return;
    }
    QColor hue = colours.of(kind);
    // Spines are darker than leaves, to tell them apart where there is no room for names.
    double depth = with.geometry.isBehind(device)                                ? 0.08
                   : kind == PartKind::Switch && device.role != SwitchRole::Leaf ? 0.6
                                                                                 : 0.24;
    if (with.colourBy == ColourBy::Load) {
        hue = !share              ? colours.muted
              : *share > 1 + 1e-9 ? colours.error
              : *share > 0.9      ? colours.series[5]
                                  : colours.node;
        depth = 0.08 + 0.4 * std::min(1.0, share.value_or(0));
    }
    const auto trouble = with.trouble.devices.constFind(device.id);
    const bool flagged = trouble != with.trouble.devices.cend();
    const QColor border = selected  ? colours.accent
                          : flagged ? colours.of(statusOf(*trouble))
                                    : colours.tint(hue, 0.75);
    const QColor fill = selected && box.height() < 12 ? colours.tint(colours.accent, 0.4) : colours.tint(hue, depth);
    paintPlainBox(with.painter, box.adjusted(0, box.height() > 12 ? 1 : 0, 0, box.height() > 12 ? -1 : 0), fill, border,
                  selected && box.height() >= 12 ? 2 : 1);
    paintFace(with, box, device, device.name, hue, with.geometry.isBehind(device) ? colours.muted : colours.text);
    if (flagged && box.height() >= 30 && box.width() > 70) {
        paintStatusMark(with.painter, QRectF(box.right() - 15, box.top() + 6, 9, 9), statusOf(*trouble),
                        colours.of(statusOf(*trouble)));
    }
}

/// Where a 1U switch is too thin for its name, each unbroken stack of leaves, spines or cores gets one label.
void paintSwitchStacks(const RackPainter& with, const Rack& rack) {
    if (with.geometry.unitHeight >= leastHeightForName || !with.geometry.showsNumbers()) return;
    std::map<std::pair<Network, SwitchRole>, QList<QRectF>> stacks;
    for (const Device& device : rack.devices) {
        if (partOf(with.parts, device.part).kind != PartKind::Switch) continue;
        stacks[{device.network, device.role}].append(with.geometry.device(with.parts, rack, device));
    }
    for (const auto& [kind, boxes] : stacks) {
        QRectF whole;
        for (const QRectF& box : boxes) whole |= box;
        const auto count = static_cast<int>(boxes.size());
        if (whole.height() < 11 || whole.height() > count * (with.geometry.unitHeight + 1)) continue;
        const QRectF label(whole.left() + 2, whole.center().y() - 5.5, whole.width() - 4, 11);
        const Text words = kind.second == SwitchRole::Leaf    ? Text::tr("%n leaf(s)", "switches", count)
                           : kind.second == SwitchRole::Spine ? Text::tr("%n spine(s)", nullptr, count)
                                                              : Text::tr("%n core(s)", nullptr, count);
        paintBox(with.painter, label, with.colours.canvas, {}, 2);
        paintLine(with.painter, label, words.toString(), fontOf(TypeSize::Tiny), with.colours.text, Qt::AlignHCenter);
    }
}

void paintUnits(const RackPainter& with, const Rack& rack, const QRectF& frame) {
    const int units = partOf(with.parts, rack.part).halfUnits() / 2;
    const double height = with.geometry.unitHeight;
    for (int unit = 1; unit < units && height >= 5; ++unit) {
        with.painter.fillRect(
            QRectF(frame.left() + 3, std::round(frame.bottom() - unit * height), frame.width() - 6, 1),
            with.colours.tint(with.colours.hairline, 0.5));
    }
    if (!with.geometry.showsNumbers()) return;
    if (!with.geometry.numbersEveryRack() && rack.slot.column > 0 && !rack.numberedFromTop) return;
    const int every = height >= 13 ? 1 : height >= 3 ? 6 : 12;
    for (int number = 1; number <= units; ++number) {
        if (number % every != 0 && number != 1) continue;
        const double y = rack.numberedFromTop ? frame.top() + (number - 1) * height : frame.bottom() - number * height;
        paintLine(with.painter, QRectF(frame.left() - 18, y, 15, height), QString::number(number),
                  fontOf(TypeSize::Tiny), with.colours.muted, Qt::AlignRight);
    }
}

void paintLoad(const RackPainter& with, const Rack& rack, const QRectF& frame, const RackLoad& load) {
    const Theme& colours = with.colours;
    const std::optional<double> share = loadShareOf(&load);
    const bool over = share > 1 + 1e-9;
    const QRectF bar(frame.left(), frame.bottom() + (with.geometry.showsNumbers() ? 8 : 4), frame.width(), 5);
    with.painter.setRenderHint(QPainter::Antialiasing, false);
    with.painter.fillRect(bar, colours.hairline);
    with.painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::min(1.0, share.value_or(0)), bar.height())),
                          over ? colours.error : colours.accent);
    if (!with.geometry.showsNumbers()) return;

    const QRectF line(bar.left(), bar.bottom() + 3, with.geometry.pitch - 8, 15);
    const QFont font = fontOf(TypeSize::Small);
    const QString peak = formatMarked(load.peak, {false, load.marks.blame});
    const Part& cabinet = partOf(with.parts, rack.part);
    QString first = peak;
    Text second =
        cabinet.kind == PartKind::Rack
            ? Text::tr("%1 of %2").arg(Amount{load.usedHalfUnits / 2.0}).arg(cabinet.figure(Field::RackUnits)->amount)
            : Text::plain(cabinet.name);
    if (const auto binding = load.powerLimit()) {
        const QString limit = formatAmount(binding->first);
        const QString unit = limit.mid(limit.lastIndexOf(u' '));
        const QString number = peak.endsWith(unit) ? peak.chopped(unit.size()) : peak;
        first = Text::tr("%1 of %2").arg(number).arg(limit).toString();
        if (QFontMetricsF(font).horizontalAdvance(first) > line.width()) {
            first = peak;
            second = Text::tr("of %1").arg(limit);
        }
    }
    paintLine(with.painter, line, first, font, over ? colours.error : colours.muted);
    const bool tight = QFontMetricsF(font).horizontalAdvance(second.toString()) > line.width();
    paintLine(with.painter, line.translated(0, 15), second.toString(), tight ? fontOf(TypeSize::Tiny) : font,
              colours.muted);
}

void paintDashed(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& colour) {
    painter.setRenderHint(QPainter::Antialiasing);
    QPen pen(colour, 2, Qt::CustomDashLine, Qt::FlatCap);
    pen.setDashPattern({2, 1.5});
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(box, 2, 2);
}

} // namespace

Trouble troubleIn(const Results& results) {
    Trouble trouble;
    // Findings come worst first, so the first to name a thing is the one that counts.
    for (const Finding& finding : results.findings) {
        if (finding.waiver || finding.severity == Severity::Note) continue;
        for (const RackId id : finding.racks) trouble.racks.insert(id, trouble.racks.value(id, finding.severity));
        for (const DeviceId id : finding.devices)
            trouble.devices.insert(id, trouble.devices.value(id, finding.severity));
    }
    return trouble;
}

std::optional<double> loadShareOf(const RackLoad* load) {
    const auto limit = load ? load->powerLimit() : std::nullopt;
    return limit ? std::optional(Use{load->peak.value, limit->first.value}.share()) : std::nullopt;
}

void RackPainter::paintRack(const Rack& rack, const RackLoad* load) const {
    paintHighlight(rack);
    paintCabinet(rack, load);
    paintLabels(rack, load);
}

void RackPainter::paintHighlight(const Rack& rack) const {
    if (!selection.racks.contains(rack.id)) return;
    const QRectF cell = geometry.cell(rack.slot).adjusted(1, 1, -1, -1);
    const QColor fill = colours.tint(colours.accent, 0.14);
    geometry.showsNames() ? paintBox(painter, cell, fill, {}, 6) : painter.fillRect(cell.toRect(), fill);
}

void RackPainter::paintCabinet(const Rack& rack, const RackLoad* load) const {
    const QRectF frame = geometry.cabinet(parts, rack);
    const bool selected = selection.racks.contains(rack.id);
    const bool flagged = trouble.racks.contains(rack.id);
    const double thickness = geometry.showsNames() && (selected || flagged) ? 2 : 1;
    paintPlainBox(painter, frame.adjusted(0, -thickness, 0, thickness), colours.tint(colours.window, 0.45),
                  flagged    ? colours.of(statusOf(trouble.racks[rack.id]))
                  : selected ? colours.accent
                             : colours.muted,
                  thickness);
    paintUnits(*this, rack, frame);

    if (const Part& cabinet = partOf(parts, rack.part); cabinet.kind == PartKind::Cdu) {
        const QRectF body = frame.adjusted(3, 2, -3, -2);
        painter.fillRect(body, colours.tint(colours.node, 0.12));
        paintLine(painter, body, formatAmount(cabinet.figure(Field::Capacity)->amount), fontOf(TypeSize::Small, true),
                  colours.muted, Qt::AlignHCenter);
    }
    const std::optional<double> share = loadShareOf(load);
    for (const bool behind : {true, false}) {
        for (const Device& device : rack.devices) {
            if (geometry.isBehind(device) == behind) paintDevice(*this, rack, device, share);
        }
    }
}

void RackPainter::paintLabels(const Rack& rack, const RackLoad* load) const {
    if (!geometry.showsNames()) return;
    paintSwitchStacks(*this, rack);

    const QRectF frame = geometry.cabinet(parts, rack);
    const bool flagged = trouble.racks.contains(rack.id);
    const Answer::Status status = flagged ? statusOf(trouble.racks[rack.id]) : Answer::Status::Plain;
    const QFont font = fontOf(geometry.showsNumbers() ? TypeSize::Body : TypeSize::Small, true);
    const double mark = flagged && geometry.showsNumbers() ? 14 : 0;
    const double width = std::min(QFontMetricsF(font).horizontalAdvance(rack.name) + 1, geometry.pitch - 4 - mark);
    const QRectF name(frame.center().x() - (width - mark) / 2, frame.top() - 22, width, 18);
    if (mark > 0)
        paintStatusMark(painter, QRectF(name.left() - mark, name.center().y() - 4.5, 9, 9), status, colours.of(status));
    paintLine(painter, name, rack.name, font, colours.of(status));
    if (load) paintLoad(*this, rack, frame, *load);
}

void RackPainter::paintGhost(const Rack& rack, const Device& device, bool fits) const {
    const QColor colour = fits ? colours.accent : colours.error;
    const QRectF box = geometry.device(parts, rack, device);
    QColor fill = colours.tint(colour, 0.1);
    fill.setAlphaF(fits ? 1.0F : 0.8F);
    paintDashed(painter, box, fill, colour);
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (device.position)
        paintFace(*this, box, device, fits ? unitsLabel(parts, rack, device).toString() : QString(),
                  colours.tint(colour, 0.35), colour);
}

void RackPainter::paintGhost(const Rack& rack, bool fits) const {
    const QColor colour = fits ? colours.accent : colours.error;
    QColor fill = colours.tint(colour, 0.12);
    fill.setAlphaF(0.85F);
    const QRectF frame = geometry.cabinet(parts, rack);
    paintDashed(painter, frame, fill, colour);
    paintLine(painter, frame.adjusted(2, 0, -2, 0), rack.name, fontOf(TypeSize::Body, true), colour, Qt::AlignHCenter);
}

} // namespace rr
