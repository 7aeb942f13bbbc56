#include "views/paint/chartcomparison.h"

#include "views/paint/chartparts.h"

#include <QPainter>

#include <ranges>

namespace rr {

namespace {

constexpr double labelHeight = 15;

double widthOfWords(const QString& text, const QFont& font) {
    return std::ceil(QFontMetricsF(font).horizontalAdvance(text)) + 1;
}

QRectF lineBoxAt(double left, double middle, double width) {
    return {left, middle - labelHeight / 2, width, labelHeight};
}

/// Names each line at its end, pushing names apart where lines end close together.
void nameLineEnds(QPainter& painter, const QRectF& column, QList<std::pair<double, const Chart::Series*>> ends,
                  const Theme& colours) {
    std::ranges::sort(ends, {}, [](const auto& end) { return end.first; });
    double next = column.top() + labelHeight / 2;
    for (auto& end : ends) next = (end.first = std::max(end.first, next)) + labelHeight;
    next = column.bottom() - labelHeight / 2;
    for (auto& end : std::views::reverse(ends)) next = (end.first = std::min(end.first, next)) - labelHeight;
    for (const auto& [y, series] : std::as_const(ends)) {
        paintBox(painter, {column.left(), y - 3, 6, 6}, colours.seriesColour(series->colour), {}, 3);
        paintLine(painter, lineBoxAt(column.left() + 10, y, column.width() - 10), series->name.toString(),
                  fontOf(TypeSize::Small, true), colours.text);
    }
}

void markCrossing(QPainter& painter, const QRectF& plot, QPointF at, const QString& label, const Theme& colours) {
    const QFont font = fontOf(TypeSize::Small);
    const double width = std::min(plot.width(), widthOfWords(label, font));
    // Rising lines leave room at the foot of the plot, to the right.
    const QRectF box = lineBoxAt(plot.right() - width, plot.bottom() - 9, width);
    painter.setPen(QPen(colours.accent, 1, Qt::DotLine));
    painter.drawLine(at, QPointF(at.x(), box.top()));
    painter.fillRect(box, colours.canvas);
    paintLine(painter, box, label, font, colours.accent);
    painter.setPen(QPen(colours.accent, 1.6));
    painter.setBrush(colours.canvas);
    painter.drawEllipse(at, 4.5, 4.5);
}

void paintRules(QPainter& painter, const QRectF& plot, const QRectF& strip,
                const QList<std::pair<double, SpanChart::Rule>>& rules, const Theme& colours) {
    const QFont font = fontOf(TypeSize::Small);
    QRectF taken;
    for (const auto& [x, rule] : rules) {
        const QColor colour = rule.warns ? colours.error : colours.muted;
        painter.setPen(QPen(colour, 1, rule.warns ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(QPointF(std::round(x) + 0.5, plot.top()), QPointF(std::round(x) + 0.5, plot.bottom()));
        const QString label = rule.label.toString();
        const double width = widthOfWords(label, font);
        QRectF box(rule.warns ? x - width : std::min(x - width / 2, strip.right() - width), strip.top(), width,
                   strip.height());
        if (box.intersects(taken.adjusted(-10, 0, 10, 0))) box.moveRight(taken.left() - 10);
        paintLine(painter, box & strip, label, font, colour);
        taken = box;
    }
}

} // namespace

void paintRace(QPainter& painter, const QRectF& box, const RaceChart& chart, const Theme& colours, bool dashed) {
    const QFont font = fontOf(TypeSize::Small);
    double highest = 0;
    double namesWidth = 0;
    qsizetype last = 1;
    for (const Chart::Series& line : chart.lines) {
        highest = std::max(highest, std::ranges::max(line.values));
        namesWidth = std::max(namesWidth, widthOfWords(line.name.toString(), fontOf(TypeSize::Small, true)) + 16);
        last = std::max(last, line.values.size() - 1);
    }
    if (highest <= 0)
        return paintLine(painter, box, Text::tr("Nothing is bought or rented yet.").toString(), font, colours.muted,
                         Qt::AlignHCenter);
    const double axis = std::max(46.0, widthOfWords(formatAmount({highest, chart.unit}), font) + 2);
    const QRectF plot = box.adjusted(axis + 6, 8, -std::min(namesWidth, box.width() * 0.3), -20);
    const double step = roundStep(highest, std::clamp(static_cast<int>(plot.height() / 26), 2, 7));
    const double top = std::max(highest, std::floor(highest / step) * step);
    const auto at = [&](double month, double value) {
        return QPointF(plot.left() + plot.width() * month / static_cast<double>(last),
                       plot.bottom() - plot.height() * std::max(0.0, value) / top);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (int tick = 0; tick * step <= top; ++tick) {
        const double y = std::round(at(0, tick * step).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), colours.hairline);
        paintLine(painter, lineBoxAt(box.left(), y, axis), formatAmount({tick * step, chart.unit}), font, colours.muted,
                  Qt::AlignRight);
    }
    const int every = last <= 18 ? 3 : last <= 54 ? 6 : last <= 108 ? 12 : 24;
    const QString start = Text::tr("month 0").toString();
    for (int month = 0; month <= last; month += every) {
        if (month > 0 && at(month, 0).x() - plot.left() < widthOfWords(start, font) / 2 + 12) continue;
        const QString label = month == 0 ? start : QLocale().toString(month);
        paintLine(painter, lineBoxAt(at(month, 0).x() - 40, plot.bottom() + 13, 80), label, font, colours.muted,
                  Qt::AlignHCenter);
    }
    painter.setPen(QPen(colours.muted, 1, Qt::DotLine));
    painter.drawLine(at(chart.horizon, 0), at(chart.horizon, top));

    QList<std::pair<double, const Chart::Series*>> ends;
    for (const Chart::Series& line : chart.lines) {
        QPolygonF points;
        for (const double value : line.values) points.append(at(static_cast<double>(points.size()), value));
        QPen pen(colours.seriesColour(line.colour), 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        if (dashed) pen.setStyle(static_cast<Qt::PenStyle>(Qt::SolidLine + ends.size() % Qt::DashDotDotLine));
        painter.setPen(pen);
        painter.drawPolyline(points);
        ends.append({points.last().y(), &line});
    }
    nameLineEnds(painter, QRectF(QPointF(plot.right() + 6, box.top()), QPointF(box.right(), plot.bottom())), ends,
                 colours);
    if (chart.crossing)
        markCrossing(painter, plot, at(chart.crossing->month, chart.crossing->value), chart.crossing->label.toString(),
                     colours);
}

void paintSpans(QPainter& painter, const QRectF& box, const SpanChart& chart, const Theme& colours) {
    const QFont small = fontOf(TypeSize::Small);
    if (chart.bars.isEmpty())
        return paintLine(painter, box, chart.note.toString(), small, colours.muted, Qt::AlignHCenter);
    constexpr double leastPitch = 21;
    const QRectF strip(box.left(), box.bottom() - labelHeight - 2, box.width(), labelHeight + 2);
    const double room = box.height() - strip.height() - 2;
    const QList<SpanChart::Bar> bars = chart.bars.mid(0, std::clamp(static_cast<int>(room / leastPitch), 1, 10));
    const double pitch = std::min(44.0, room / static_cast<double>(bars.size()));
    const QFont font = fontOf(box.width() > 560 ? TypeSize::Body : TypeSize::Small);

    Range span = bars.first().span;
    double labelsWidth = 0;
    double figuresWidth = 0;
    double ends = chart.unit ? 54 : 0;
    for (const SpanChart::Bar& bar : bars) {
        for (const double end : {bar.span.low, bar.span.high})
            ends = chart.unit ? std::max(ends, widthOfWords(formatAmount({end, *chart.unit}), small)) : 0;
        span = {std::min(span.low, bar.span.low), std::max(span.high, bar.span.high)};
        labelsWidth = std::max(labelsWidth, widthOfWords(bar.label.toString(), font));
        figuresWidth = std::max(figuresWidth, widthOfWords(bar.figure.toString(), fontOf(TypeSize::Body, true)));
    }
    for (const SpanChart::Rule& rule : chart.rules)
        span = {std::min(span.low, rule.value), std::max(span.high, rule.value)};
    labelsWidth = std::min(labelsWidth, box.width() * (chart.unit ? 0.3 : 0.56));
    const QRectF plot(box.left() + labelsWidth + 12 + ends, box.top(),
                      box.width() - labelsWidth - figuresWidth - 20 - 2 * ends, room);
    const auto xOf = [&](double value) {
        return plot.left() + plot.width() * (span.high > span.low ? (value - span.low) / (span.high - span.low) : 0.5);
    };

    for (int index = 0; const SpanChart::Bar& bar : bars) {
        const double y = std::round(plot.top() + pitch * (index++ + 0.5));
        const double half = std::round(std::min(11.0, pitch * 0.33));
        const auto fill = [&](double from, double to, const QColor& colour) {
            painter.fillRect(QRectF(QPointF(from, y - half), QPointF(to, y + half)), colour);
        };
        paintLine(painter, lineBoxAt(box.left(), y, labelsWidth), bar.label.toString(), font, colours.text);
        fill(xOf(bar.span.low), xOf(bar.middle), colours.seriesColour(bar.lowColour));
        fill(xOf(bar.middle), xOf(bar.span.high), colours.seriesColour(bar.highColour));
        paintLine(painter, lineBoxAt(box.right() - figuresWidth, y, figuresWidth), bar.figure.toString(),
                  fontOf(TypeSize::Body, true), colours.text, Qt::AlignRight);
        if (!chart.unit) continue;
        painter.fillRect(QRectF(xOf(bar.middle) - 1, y - half - 2, 2, 2 * half + 4), colours.text);
        paintLine(painter, lineBoxAt(xOf(bar.span.low) - ends - 4, y, ends), formatAmount({bar.span.low, *chart.unit}),
                  small, colours.muted, Qt::AlignRight);
        paintLine(painter, lineBoxAt(xOf(bar.span.high) + 4, y, ends), formatAmount({bar.span.high, *chart.unit}),
                  small, colours.muted);
    }
    QList<std::pair<double, SpanChart::Rule>> rules;
    for (const SpanChart::Rule& rule : chart.rules) rules.append({xOf(rule.value), rule});
    paintRules(painter, plot, strip, rules, colours);
    paintLine(painter, strip, chart.note.toString(), small, colours.muted);
}

} // namespace rr
