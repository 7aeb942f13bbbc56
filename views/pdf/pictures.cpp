#include "views/pdf/pictures.h"

#include "model/core/derivation.h"
#include "model/plan/phases.h"
#include "model/report/laterphases.h"
#include "views/paint/chartcomparison.h"
#include "views/paint/floorpainter.h"
#include "views/paint/timelinepainter.h"
#include "views/paint/topologypainter.h"
#include "views/pdf/ink.h"

#include <ranges>

namespace rr {

namespace {

Drawing fullWidth(double height, const std::function<void(QPainter&, const QRectF&)>& paint) {
    return record({printedWidth, height}, [&](QPainter& painter) { paint(painter, {0, 0, printedWidth, height}); });
}

/// 1, 2 or 5 times a power of ten.
double tickFor(double span) {
    const double power = std::pow(10, std::floor(std::log10(span / 6)));
    const double ratio = span / 6 / power;
    return power * (ratio > 5 ? 10 : ratio > 2 ? 5 : 2);
}

void paintSwatch(QPainter& painter, const QRectF& line, const QColor& colour, const QString& name) {
    painter.fillRect(QRectF(line.left(), line.center().y() - 4, 8, 8), colour);
    paintLine(painter, line.adjusted(13, 0, 0, 0), name, fontOf(TypeSize::Small), Theme::light().text);
}

void paintStacks(QPainter& painter, const QRectF& box, const Chart& chart, Range span) {
    const Theme& colours = Theme::light();
    const QRectF plot = box.adjusted(52, 8, -168, -34);
    const qsizetype count = chart.stacked.first().values.size();
    const double pitch = plot.width() / static_cast<double>(count);
    const auto yOf = [&](double value) {
        return plot.bottom() - plot.height() * (value - span.low) / (span.high - span.low);
    };
    const auto label = [&](const QRectF& where, const QString& text, Qt::Alignment alignment) {
        paintLine(painter, where, text, fontOf(TypeSize::Small), colours.muted, alignment);
    };
    // Pale enough for the lines to show on it.
    const auto fillOf = [&](const Chart::Series& series) {
        return colours.tint(colours.seriesColour(series.colour), series.colour == 0 ? 0.5 : 1);
    };
    const double tick = tickFor(span.high - span.low);
    for (auto step = static_cast<int>(std::ceil(span.low / tick)); step * tick <= span.high; ++step) {
        painter.fillRect(QRectF(plot.left(), yOf(step * tick), plot.width(), 0.6), colours.hairline);
        label({0, yOf(step * tick) - 7, 47, 14}, formatAmount({step * tick, chart.unit}), Qt::AlignRight);
    }
    label({plot.left(), plot.bottom() + 19, plot.width(), 14}, chart.xTitle.toString(), Qt::AlignHCenter);
    QList<std::pair<double, const Chart::Series*>> ends;
    for (int point = 0; point < count; ++point) {
        const double left = plot.left() + point * pitch;
        if (point % (count <= 13 ? 1 : count <= 37 ? 3 : count <= 121 ? 12 : 24) == 0)
            label({left + pitch / 2 - 20, plot.bottom() + 4, 40, 14}, QString::number(point), Qt::AlignHCenter);
        double above = 0;
        double below = 0;
        ends.clear();
        for (const Chart::Series& series : chart.stacked) {
            const double value = series.values[point];
            double& from = value < 0 ? below : above;
            const QRectF bar =
                QRectF(QPointF(left + pitch * 0.11, yOf(from)), QPointF(left + pitch * 0.89, yOf(from + value)))
                    .normalized();
            if (value != 0) painter.fillRect(bar.adjusted(0, bar.height() > 2 ? 0.5 : 0, 0, 0), fillOf(series));
            ends.append({bar.center().y(), &series});
            from += value;
        }
    }
    for (const Chart::Series& series : chart.lines) {
        QPolygonF points;
        for (const double value : series.values)
            points.append({plot.left() + (static_cast<double>(points.size()) + 0.5) * pitch, yOf(value)});
        const bool isFirst = &series == &chart.lines.first();

        painter.setPen(QPen(colours.text, 1.6, isFirst ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(points);
        ends.append({points.last().y(), &series});
    }
    std::ranges::stable_sort(ends, {}, [](const auto& end) { return end.first; });
    QList<double> middles;
    for (const auto& end : std::as_const(ends))
        middles.append(std::max(end.first, middles.isEmpty() ? 7 : middles.last() + 14));
    for (double limit = box.bottom() - 7; double& middle : std::views::reverse(middles))
        limit = (middle = std::min(middle, limit)) - 14;
    for (int index = 0; index < ends.size(); ++index) {
        const Chart::Series& series = *ends[index].second;
        const QRectF line(plot.right() + 22, middles[index] - 7, box.right() - plot.right() - 22, 14);
        painter.setPen(QPen(colours.muted, 0.5));
        painter.drawLine(QPointF(plot.right(), ends[index].first), QPointF(line.left() - 3, middles[index]));
        const bool isLine =
            std::ranges::any_of(chart.lines, [&](const Chart::Series& each) { return &each == &series; });
        if (isLine) {
            paintLine(painter, line, series.name.toString(), fontOf(TypeSize::Small, true), colours.text);
        } else {
            paintSwatch(painter, line, fillOf(series), series.name.toString());
        }
    }
}

void paintOneRack(const RackPainter& racks, const Results& results, Rack rack, int column, const QString& name) {
    rack.slot = {0, column};
    // Long names tend to differ at their ends.
    rack.name =
        QFontMetricsF(fontOf(TypeSize::Body, true)).elidedText(name, Qt::ElideMiddle, racks.geometry.pitch - 20);
    racks.paintRack(rack, &*results.facility.racks.constFind(rack.id));
}

} // namespace

Drawing racePicture(const RaceChart& chart) {
    if (chart.lines.isEmpty()) return {};
    return fullWidth(
        220, [&](QPainter& painter, const QRectF& box) { paintRace(painter, box, chart, Theme::light(), true); });
}

Drawing spansPicture(const SpanChart& chart) {
    constexpr qsizetype mostBars = 10;
    if (chart.bars.isEmpty()) return {};
    // The painter takes larger type in a wide box, so it is given a wider one, and that is scaled down.
    constexpr double scale = 0.85;
    const double height = 26 * static_cast<double>(std::min(chart.bars.size(), mostBars)) + 20;
    return fullWidth(height * scale, [&](QPainter& painter, const QRectF& box) {
        painter.scale(scale, scale);
        paintSpans(painter, {0, 0, box.width() / scale, height}, chart, Theme::light());
    });
}

Drawing stacksPicture(const Chart& chart) {
    Range span;
    for (qsizetype point = 0; point < chart.stacked.value(0).values.size(); ++point) {
        Range stack;
        for (const Chart::Series& series : chart.stacked)
            (series.values[point] < 0 ? stack.low : stack.high) += series.values[point];
        for (const Chart::Series& series : chart.lines)
            stack = {std::min(stack.low, series.values[point]), std::max(stack.high, series.values[point])};
        span = {std::min(span.low, stack.low), std::max(span.high, stack.high)};
    }
    if (!(span.high > span.low)) return {};
    return fullWidth(250, [&](QPainter& painter, const QRectF& box) { paintStacks(painter, box, chart, span); });
}

Drawing cashPartsPicture(const Ranking& ranking) {
    constexpr qsizetype mostBars = 20;
    constexpr double pitch = 23;
    const Theme& colours = Theme::light();
    const QList<Contender> entries = ranking.entries.mid(0, mostBars);
    const QList<std::pair<Figure Cost::*, int>> parts{{&Cost::quoted, 0}, {&Cost::missing, 5}, {&Cost::running, 4}};
    const auto lengthOf = [](const Figure& part) { return std::max(0.0, part.number().value_or(0)); };
    const QFont font = fontOf(TypeSize::Small);
    double greatest = 0;
    double names = 0;
    for (const Contender& entry : entries) {
        const Cost& cost = entry.cost();
        greatest = std::max(greatest, lengthOf(cost.quoted) + lengthOf(cost.missing) + lengthOf(cost.running));
        names = std::min(230.0, std::max(names, QFontMetricsF(font).horizontalAdvance(entry.name()) + 14));
    }
    if (greatest <= 0) return {};
    return fullWidth(pitch * static_cast<double>(entries.size() + 1), [&](QPainter& painter, const QRectF& box) {
        double top = 0;
        for (const Contender& entry : entries) {
            paintLine(painter, {0, top, names - 10, pitch}, entry.name(), font, colours.text);
            double left = names;
            for (const auto& [part, colour] : parts) {
                const double width = lengthOf(entry.cost().*part) / greatest * (box.width() - names - 76);
                painter.fillRect(QRectF(left, top + 4, width > 2 ? width - 0.7 : width, pitch - 8),
                                 colours.seriesColour(colour));
                left += width;
            }
            paintLine(painter, {left + 6, top, 70, pitch}, formatFigure(entry.cost().cash),
                      fontOf(TypeSize::Small, true), colours.text);
            top += pitch;
        }
        const bool buysLater = std::ranges::any_of(
            entries, [](const Contender& entry) { return laterSpendingOf(*entry.results).hasPhases(); });
        const std::array legend{Text::tr("Quoted or listed"), Text::tr("Missing from the quote"),
                                buysLater ? Text::tr("Running costs, later phases") : Text::tr("Running costs")};
        double left = names;
        for (int index = 0; index < parts.size(); ++index) {
            const QString name = legend.at(index).toString();
            const double width = QFontMetricsF(font).horizontalAdvance(name) + 30;
            paintSwatch(painter, {left, top + 2, width, pitch - 2}, colours.seriesColour(parts[index].second), name);
            left += width;
        }
    });
}

Drawing largestCostsPicture(const Cost& cost) {
    constexpr qsizetype mostBars = 6;
    QList<Figure> groups = cost.groups;
    groups.removeIf([](const Figure& each) { return !(each.number() > 0.0); });
    std::ranges::stable_sort(groups, std::greater(), &Figure::number);
    SpanChart chart;
    for (const Figure& group : groups.mid(0, mostBars))
        chart.bars.append({group->label, {0, valueOf(group)}, 0, 1, 1, Text::plain(formatFigure(group))});
    return spansPicture(chart);
}

Drawing timelinePicture(const Timeline& timeline) {
    return fullWidth(
        270, [&](QPainter& painter, const QRectF& box) { paintTimeline(painter, box, timeline, Theme::light()); });
}

Drawing topologyPicture(const Results& results, Network network) {
    const NetworkWiring& wiring = results.wiring.of(network);
    if (!wiring.hasSwitches()) return {};
    const double height = 130 + (wiring.spines.isEmpty() ? 0 : 80) + (wiring.cores.isEmpty() ? 0 : 80);
    return fullWidth(height, [&](QPainter& painter, const QRectF& box) {
        const LinkUse& use = results.linkUse.at(static_cast<size_t>(network));
        TopologyPainter(diagramOf(results.project.parts, results.scenario(), wiring, use), box)
            .paint(painter, Theme::light());
    });
}

Drawing floorPicture(const Results& results) {
    // Racks of different months may share a position.
    const Racks racks = results.phases.isEmpty()
                            ? results.scenario().racks
                            : racksIn(results.scenario().racks, results.phases[results.headlinePhase].period.first);
    if (racks.isEmpty()) return {};
    FloorSlot extent;
    double greatest = 0;
    for (const Rack& rack : racks)
        extent = {std::max(extent.row, rack.slot.row + 1), std::max(extent.column, rack.slot.column + 1)};
    for (const RackLoad& load : results.facility.racks) greatest = std::max(greatest, load.peak.value);
    const FloorGeometry geometry =
        FloorGeometry::fitting(extent, {printedWidth, std::min(620.0, 24 + 92.0 * extent.row)});
    const QSizeF size = geometry.sizeOf(extent);
    const double scale = std::min({1.0, printedWidth / size.width(), 640 / size.height()});
    return fullWidth(std::max(1.0, size.height() * scale), [&](QPainter& painter, const QRectF& /*box*/) {
        painter.scale(scale, scale);
        const FloorPainter floor{painter, Theme::light(), geometry, FacilityTopic::Power, greatest};
        floor.paintRoom(extent, results.facility, {}, {QPointF(), size});
        const QFontMetricsF smallest(fontOf(TypeSize::Tiny, true));
        for (Rack rack : racks) {
            rack.name = smallest.elidedText(rack.name, Qt::ElideLeft, geometry.pitch - 3);
            floor.paintRack(rack, partOf(results.project.parts, rack.part), &*results.facility.racks.constFind(rack.id),
                            false);
        }
    });
}

QList<Drawing> elevationPictures(const Results& results, const QList<LikeRacks>& groups, Face face) {
    constexpr int across = 5;
    const Parts& parts = results.project.parts;
    const double tallest = tallestOf(parts, results.scenario().racks);
    const RackGeometry geometry{printedWidth / across, std::min(8.0, 400 / tallest), tallest, face};
    const Trouble trouble = troubleIn(results);
    QList<Drawing> rows;
    for (qsizetype first = 0; first < groups.size(); first += across) {
        Drawing row = fullWidth(geometry.rowHeight() - 2, [&](QPainter& painter, const QRectF& /*box*/) {
            const RackPainter racks{painter, Theme::light(), parts, geometry, ColourBy::Kind, trouble};
            for (int column = 0; const LikeRacks& group : groups.mid(first, across)) {
                const auto others = static_cast<int>(group.racks.size() - 1);
                const QString& name = group.racks.first()->name;
                paintOneRack(racks, results, *group.racks.first(), column++,
                             others > 0 ? Text::tr("%1 + %Ln alike", nullptr, others).arg(name).toString() : name);
            }
        });
        rows.append(row);
    }
    return rows;
}

QList<Drawing> rackSheetPictures(const Results& results, const QList<LikeRacks>& groups) {
    constexpr double pitch = 225;
    // Each unit is numbered only if it is 13 pixels tall.
    constexpr double unitHeight = 13;
    const Parts& parts = results.project.parts;
    const Trouble trouble = troubleIn(results);
    QList<Drawing> sheets;
    for (const LikeRacks& group : groups) {
        const Rack& rack = *group.racks.first();
        RackGeometry geometry{pitch, unitHeight, tallestOf(parts, {{rack.id, rack}})};
        const double scale = std::min(0.82, 560 / geometry.rowHeight());
        sheets.append(record(QSizeF(2 * pitch, geometry.rowHeight() - 44) * scale, [&](QPainter& painter) {
            painter.scale(scale, scale);
            for (const Face face : {Face::Front, Face::Rear}) {
                geometry.face = face;
                Rack shown = rack;
                shown.slot = {0, static_cast<int>(face)};
                shown.name = nameOf(face).label.toString();
                RackPainter{painter, Theme::light(), parts, geometry, ColourBy::Kind, trouble}.paintRack(shown,
                                                                                                         nullptr);
            }
        }));
    }
    return sheets;
}

} // namespace rr
