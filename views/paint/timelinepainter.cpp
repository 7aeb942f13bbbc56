#include "views/paint/timelinepainter.h"

#include <QPainter>
#include <QPainterPath>

namespace rr {

namespace {

constexpr double timelineLeft = 84;
constexpr double timelineRight = 12;
constexpr double timelineLegend = 24;
constexpr double timelineLine = 16;

class TimelinePainter {
public:
    TimelinePainter(QPainter& painter, const QRectF& box, const Timeline& timeline, const Theme& colours)
        : m_painter(painter), m_box(box), m_timeline(timeline), m_colours(colours),
          m_months(static_cast<int>(timeline.demand.size())), m_lanes(timeline.milestones) {
        m_lanes.removeIf([&](const Milestone& each) { return each.month.value_or(m_months + 1) > m_months; });
        // The lanes leave the plot most of the height; the table of milestones has them all.
        m_lanes = m_lanes.mid(0, static_cast<int>(box.height() * 0.4 / timelineLine));
        const double below = timelineLine * static_cast<double>(m_lanes.size() + 1) + 8;
        m_plot = box.adjusted(timelineLeft, timelineLegend, -timelineRight, -below);
        double most = 0;
        for (const Figure& each : timeline.capacity + timeline.demand) most = std::max(most, each.number().value_or(0));
        if (most <= 0) most = 1;
        const double wanted = most / std::clamp(m_plot.height() / 40, 2.0, 8.0);
        const double power = std::pow(10, std::floor(std::log10(wanted)));
        m_step = power * (wanted <= power ? 1 : wanted <= 2 * power ? 2 : wanted <= 5 * power ? 5 : 10);
        m_top = most * 1.08;
    }

    void paint() const {
        paintAxes();
        paintCurves();
        paintLanes();
        paintLegend();
    }

private:
    /// Of the start of a month.
    double xOf(double month) const { return m_plot.left() + m_plot.width() * std::max(0.0, month - 1) / m_months; }
    double yOf(double value) const { return m_plot.bottom() - m_plot.height() * value / m_top; }
    void label(const QRectF& box, const QString& text, Qt::Alignment alignment) const {
        paintLine(m_painter, box, text, fontOf(TypeSize::Small), m_colours.muted, alignment);
    }
    QRectF inMargin(double top) const { return {m_box.left(), top, timelineLeft - 8, timelineLine}; }

    void paintAxes() const {
        for (int tick = 0; tick * m_step <= m_top; ++tick) {
            const double y = std::round(yOf(tick * m_step));
            m_painter.fillRect(QRectF(m_plot.left(), y, m_plot.width(), 1), m_colours.hairline);
            const Amount value{tick * m_step, m_top < 1e4 ? Measure::Number : Measure::LargeCount};
            if (tick > 0) label(inMargin(y - timelineLine / 2), formatAmount(value), Qt::AlignRight);
        }
        const double top = m_plot.bottom() + 3;
        label(inMargin(top), Text::tr("Month").toString(), Qt::AlignRight);
        int every = 1;
        for (const int step : {1, 2, 3, 6, 12, 24, 60}) {
            every = step;
            if (m_plot.width() / m_months * step >= 26) break;
        }
        for (int month = every; month <= m_months; month += every)
            label({xOf(month + 0.5) - 14, top, 28, timelineLine}, QString::number(month), Qt::AlignHCenter);
    }

    void paintCurves() const {
        QPainterPath capacity;
        QPolygonF demand;
        bool joined = false;
        for (int month = 1; month <= m_months; ++month) {
            const std::optional<double> can = m_timeline.capacity[month - 1].number();
            const std::optional<double> must = m_timeline.demand[month - 1].number();
            if (must) demand.append({xOf(month + 0.5), yOf(*must)});
            const bool goesOn = std::exchange(joined, can.has_value());
            if (!can) continue;
            const QPointF from(std::round(xOf(month)), yOf(*can));
            const double right = std::round(xOf(month + 1));
            QColor fill = m_colours.accent;
            fill.setAlphaF(0.14F);
            m_painter.fillRect(QRectF(from, QPointF(right, m_plot.bottom())), fill);
            if (must > can)
                m_painter.fillRect(QRectF(QPointF(from.x(), yOf(*must)), QPointF(right, from.y())), shortColour());
            goesOn ? capacity.lineTo(from) : capacity.moveTo(from);
            capacity.lineTo(right, from.y());
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.strokePath(capacity, QPen(m_colours.accent, 2));
        m_painter.setPen(QPen(m_colours.text, 2));
        m_painter.drawPolyline(demand);
        if (demand.isEmpty()) label(m_plot, Text::tr("Nothing runs the workload yet.").toString(), Qt::AlignHCenter);
    }

    void paintLanes() const {
        double top = m_plot.bottom() + timelineLine + 6;
        for (const Milestone& lane : m_lanes) {
            const auto span = [&](double from, double to) {
                return QRectF(xOf(from), top + 4, xOf(to) - xOf(from), timelineLine - 7);
            };
            const double order = std::min<double>(*lane.orderMonth + 0.5, *lane.month);
            label(inMargin(top), lane.what.label.toString(), Qt::AlignRight);
            m_painter.fillRect(QRectF(m_plot.left(), std::round(top + timelineLine / 2), m_plot.width(), 1),
                               m_colours.hairline);
            m_painter.fillRect(span(order, *lane.month), waitColour());
            m_painter.fillRect(span(*lane.month, m_months + 1), lane.state == Milestone::State::Planned
                                                                    ? m_colours.tint(m_colours.accent, 0.5)
                                                                    : shortColour());
            if (lane.orderMonth >= 1) paintOrderMark({xOf(order), top + timelineLine / 2 + 0.5});
            top += timelineLine;
        }
    }

    void paintOrderMark(QPointF at) const {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_colours.warning);
        m_painter.drawPolygon(QPolygonF({{-6, 0}, {0, -6}, {6, 0}, {0, 6}}).translated(at));
    }

    void paintLegend() const {
        double x = m_plot.left();
        const auto entry = [&](const Text& words, const QColor& colour, double thickness) {
            const QRectF swatch(x, m_box.top() + (timelineLine - thickness) / 2, 14, thickness);
            colour.isValid() ? m_painter.fillRect(swatch, colour) : paintOrderMark(swatch.center());
            const double width =
                QFontMetricsF(fontOf(TypeSize::Small), m_painter.device()).horizontalAdvance(words.toString());
            label({x + 19, m_box.top(), width + 8, timelineLine}, words.toString(), Qt::AlignLeft);
            x += width + 37;
        };
        entry(Text::tr("Capacity"), m_colours.accent, 2);
        entry(Text::tr("Demand"), m_colours.text, 2);
        if (m_lanes.isEmpty()) return;
        entry(Text::tr("Order by"), {}, 9);
        entry(Text::tr("Lead time"), waitColour(), 9);
        if (m_lanes.first().state == Milestone::State::RunsOut) entry(Text::tr("Run out"), shortColour(), 9);
    }

    QColor shortColour() const { return m_colours.tint(m_colours.error, 0.35); }
    QColor waitColour() const { return m_colours.tint(m_colours.warning, 0.3); }

    QPainter& m_painter;
    QRectF m_box;
    const Timeline& m_timeline;
    const Theme& m_colours;
    int m_months;
    QList<Milestone> m_lanes;
    QRectF m_plot;
    double m_step = 1;
    double m_top = 1;
};

} // namespace

void paintTimeline(QPainter& painter, const QRectF& box, const Timeline& timeline, const Theme& colours) {
    if (timeline.demand.isEmpty()) return;
    painter.save();
    TimelinePainter(painter, box, timeline, colours).paint();
    painter.restore();
}

int timelineMonthAt(const QRectF& box, const Timeline& timeline, double x) {
    const int months = std::max(1, static_cast<int>(timeline.demand.size()));
    const double share = (x - box.left() - timelineLeft) / std::max(1.0, box.width() - timelineLeft - timelineRight);
    return std::clamp(1 + static_cast<int>(share * months), 1, months);
}

} // namespace rr
