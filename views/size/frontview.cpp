#include "views/size/frontview.h"

#include "model/core/derivation.h"
#include "views/paint/theme.h"
#include "views/widgets/saveable.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>

namespace rr {

namespace {

using PointKind = FrontChart::Kind;

constexpr double pointingReach = 12;
// Most designs just meet the need, so the near view is narrow: it spreads them out, and leaves the dearest off.
constexpr double nearPaceSpan = 1.2;
constexpr double nearCostSpan = 2.5;
constexpr qsizetype fewestOfTheFront = 3;

/// Round values between two, about `wanted` of them on a logarithmic axis.
QList<double> logarithmicTicks(Range range, int wanted) {
    QList<double> ticks;
    if (range.high < 2.5 * range.low) {
        // So short a stretch is all but linear.
        const double least = (range.high - range.low) / std::max(2, wanted);
        const double decade = std::pow(10, std::floor(std::log10(least)));
        const double step = decade * (least <= 2 * decade ? 2 : least <= 5 * decade ? 5 : 10);
        for (auto count = std::llround(std::ceil(range.low / step)); count * step <= range.high; ++count)
            ticks.append(count * step);
        return ticks;
    }
    for (const QList<double>& steps :
         {QList<double>{1}, {1, 3}, {1, 2, 5}, {1, 1.5, 2, 3, 5, 7}, {1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8}}) {
        QList<double> finer;
        for (int decade = static_cast<int>(std::floor(std::log10(range.low))); decade <= std::log10(range.high);
             ++decade) {
            for (const double step : steps) {
                if (const double tick = step * std::pow(10, decade); tick >= range.low && tick <= range.high)
                    finer.append(tick);
            }
        }
        if (finer.size() > wanted && ticks.size() >= 2) break;
        ticks = finer;
    }
    return ticks;
}

/// Owned designs are round and rentals square, so that colour is not the only sign.
void paintDesignMark(QPainter& painter, QPointF centre, PointKind kind, bool isRented) {
    const QColor colour = kind == PointKind::Front     ? theme().accent
                          : kind == PointKind::InDoubt ? theme().warning
                                                       : theme().muted;
    const double radius = kind == PointKind::Front ? 4.5 : 3.5;
    painter.setPen(QPen(colour, 1.5));
    if (kind == PointKind::RuledOut) {
        for (const double side : {-3.0, 3.0}) painter.drawLine(centre + QPointF(side, -3), centre + QPointF(-side, 3));
        return;
    }
    painter.setBrush(kind == PointKind::InDoubt ? theme().canvas
                     : kind == PointKind::Front ? colour
                                                : theme().tint(colour, 0.5));
    if (isRented) {
        painter.drawRect(QRectF(centre, centre).adjusted(1 - radius, 1 - radius, radius - 1, radius - 1));
    } else {
        painter.drawEllipse(centre, radius, radius);
    }
}

QStringList linesAbout(const FrontChart& chart, const FrontChart::Point& point) {
    const Trial& trial = *point.trial;
    const auto line = [](const Text& label, const Figure& figure) {
        return FrontView::tr("%1: %2").arg(label.toString(), formatFigure(figure));
    };
    QStringList lines{trial.hardware.toString(), line(chart.speedTitle, trial.speed), line(chart.costTitle, trial.tco)};
    if (trial.workCost.isKnown()) lines += line(trial.workCost->label, trial.workCost);
    if (!point.isRented) {
        lines += Text::tr("%1 to buy; %2 in %n rack(s)", nullptr, static_cast<int>(trial.footprint.racks))
                     .arg(formatFigure(trial.capital))
                     .arg(trial.peak->amount)
                     .toString();
        lines += FrontView::tr("Fabric: %1").arg(trial.design.fabric.describe().toString());
    }
    lines += trial.layout.toString();
    if (!point.remark.isEmpty()) lines += point.remark.toString();
    return lines;
}

} // namespace

FrontView::FrontView(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(190);
    setAccessibleName(tr("Cost against speed"));
    offerAsPicture(this, accessibleName());
}

void FrontView::setChart(const FrontChart& chart) {
    m_chart = chart;
    m_marked.reset();
    pointAt(-1);
    fitAxes();
}

void FrontView::showWholeFront(bool whole) {
    m_whole = whole;
    fitAxes();
}

void FrontView::mark(const TrialPtr& trial) {
    m_marked = trial;
    update();
}

void FrontView::fitAxes() {
    update();
    if (m_chart.points.isEmpty()) return;
    const Trial& cheapest = *m_chart.points.first().trial;
    double fastest = cheapest.pace * nearPaceSpan;
    for (const FrontChart::Point& point : m_chart.points.mid(0, fewestOfTheFront)) {
        if (point.kind == PointKind::Front) fastest = std::max(fastest, point.trial->pace);
    }
    m_paces = {cheapest.pace, cheapest.pace * 1.1};
    m_costs = {cheapest.footprint.tco, cheapest.footprint.tco * 1.3};
    for (const FrontChart::Point& point : std::as_const(m_chart.points)) {
        const Trial& trial = *point.trial;
        const bool isTooDear =
            point.kind != PointKind::Front && trial.footprint.tco > cheapest.footprint.tco * nearCostSpan;
        if (!m_whole && (trial.pace > fastest || isTooDear)) continue;
        m_paces = {std::min(m_paces.low, trial.pace), std::max(m_paces.high, trial.pace)};
        m_costs = {std::min(m_costs.low, trial.footprint.tco), std::max(m_costs.high, trial.footprint.tco)};
    }
    if (m_chart.neededPace > m_paces.low / 2) m_paces.low = std::min(m_paces.low, m_chart.neededPace);
    for (Range* range : {&m_paces, &m_costs}) {
        const double room = std::pow(range->high / range->low, 0.07);
        *range = {range->low / room, range->high * room};
    }
}

QRectF FrontView::plot() const {
    return QRectF(rect()).adjusted(64, 24, -12, -36);
}

QPointF FrontView::at(double pace, double cost) const {
    const auto share = [](double value, Range range) {
        return std::log(value / range.low) / std::log(range.high / range.low);
    };
    return plot().bottomLeft() +
           QPointF(share(pace, m_paces) * plot().width(), -share(cost, m_costs) * plot().height());
}

bool FrontView::isInView(const FrontChart::Point& point) const {
    return plot().contains(at(point));
}

std::optional<QPointF> FrontView::positionOf(const TrialPtr& trial) const {
    const auto point = std::ranges::find(m_chart.points, trial, &FrontChart::Point::trial);
    return point != m_chart.points.end() && isInView(*point) ? std::optional(at(*point)) : std::nullopt;
}

void FrontView::paintAxes(QPainter& painter) const {
    const QRectF box = plot();
    const QFont small = fontOf(TypeSize::Small);
    for (const double cost : logarithmicTicks(m_costs, static_cast<int>(box.height() / 30))) {
        const double y = std::round(at(m_paces.low, cost).y());
        painter.fillRect(QRectF(box.left(), y, box.width(), 1), theme().hairline);
        paintLine(painter, {0, y - 8, box.left() - 6, 16}, formatAmount({cost, m_chart.money}), small, theme().muted,
                  Qt::AlignRight);
    }
    // A time is ticked in the unit that it is worded in.
    const double longest = 1 / m_paces.low;
    const double unit = longest > 3 * 86400 ? 86400 : longest > 3 * 3600 ? 3600 : 60;
    const Range speeds = m_chart.isTimed ? Range{1 / m_paces.high / unit, longest / unit} : m_paces;
    for (const double tick : logarithmicTicks(speeds, static_cast<int>(box.width() / 80))) {
        const double x = std::round(at(m_chart.isTimed ? 1 / (tick * unit) : tick, m_costs.low).x());
        painter.fillRect(QRectF(x, box.top(), 1, box.height()), theme().hairline);
        const QString label = formatAmount(m_chart.isTimed ? Amount(Seconds{tick * unit}) : Amount{tick});
        paintLine(painter, {std::min(x - 32, width() - 64.0), box.bottom() + 2, 64, 16}, label, small, theme().muted,
                  Qt::AlignHCenter);
    }
    paintLine(painter, {box.left(), box.bottom() + 18, box.width(), 16},
              tr("%1; faster to the right").arg(m_chart.speedTitle.toString()), small, theme().muted, Qt::AlignHCenter);
    paintLine(painter, {0, 0, 150, 18}, m_chart.costTitle.toString(), small, theme().muted);
    if (m_chart.neededPace < m_paces.low) return;
    const double x = at(m_chart.neededPace, m_costs.low).x();
    painter.setPen(QPen(theme().error, 1, Qt::DashLine));
    painter.drawLine(QPointF(x, box.top()), QPointF(x, box.bottom()));
    paintLine(painter, {x - 24, box.bottom() + 18, 150, 16}, m_chart.needLabel.toString(), small, theme().error);
}

void FrontView::paintLegend(QPainter& painter) const {
    const std::tuple<PointKind, bool, QString> entries[] = {{PointKind::RuledOut, false, tr("Ruled out")},
                                                            {PointKind::InDoubt, false, tr("Set apart")},
                                                            {PointKind::Beaten, true, tr("Rented")},
                                                            {PointKind::Beaten, false, tr("Dearer")},
                                                            {PointKind::Front, false, tr("Cheapest for its speed")}};
    const QFont small = fontOf(TypeSize::Small);
    double right = plot().right();
    for (const auto& [kind, isRented, label] : entries) {
        const auto isSuch = [kind = kind, isRented = isRented](const FrontChart::Point& point) {
            return isRented ? point.isRented : point.kind == kind;
        };
        if (std::ranges::none_of(m_chart.points, isSuch)) continue;
        const double length = QFontMetricsF(small).horizontalAdvance(label) + 2;
        paintLine(painter, {right - length, 0, length, 18}, label, small, theme().muted);
        paintDesignMark(painter, {right - length - 9, 9}, kind, isRented);
        right -= length + 28;
    }
}

void FrontView::paintNames(QPainter& painter) const {
    const QFont small = fontOf(TypeSize::Small);
    QList<QRectF> taken;
    for (const FrontChart::Point& point : m_chart.points) taken.append(QRectF(at(point) - QPointF(4, 4), QSizeF(8, 8)));
    for (const FrontChart::Point& point : m_chart.points) {
        if (!isInView(point)) continue;
        const QString name = point.trial->hardware.toString();
        const QSizeF size(QFontMetricsF(small).horizontalAdvance(name) + 2, 13);
        // The front's line rises to the right, so its names stand below it on that side and above it on the other.
        const double aside = point.kind == PointKind::Front ? 9 : 0;
        for (const QPointF offset : {QPointF(11, aside - 7), QPointF(-11 - size.width(), -aside - 7)}) {
            const QRectF box(at(point) + offset, size);
            const auto overlaps = [&](const QRectF& other) { return other.intersects(box); };
            if (!plot().adjusted(0, -6, 0, 6).contains(box) || std::ranges::any_of(taken, overlaps)) continue;
            painter.fillRect(box, theme().canvas);
            paintLine(painter, box, name, small, point.kind == PointKind::Front ? theme().text : theme().muted);
            taken.append(box);
            break;
        }
    }
}

void FrontView::paintCard(QPainter& painter, const FrontChart::Point& point) const {
    constexpr double cardWidth = 330, inset = 9;
    const QStringList lines = linesAbout(m_chart, point) << tr("Click or press Enter to add it as a scenario.");
    const auto fontFor = [](int line) { return line == 0 ? fontOf(TypeSize::Body, true) : fontOf(TypeSize::Small); };
    QList<double> heights;
    double whole = 2 * inset;
    for (const QString& line : lines) {
        heights += QFontMetricsF(fontFor(static_cast<int>(heights.size())))
                       .boundingRect({0, 0, cardWidth - 2 * inset, 1000}, Qt::TextWordWrap, line)
                       .height() +
                   2;
        whole += heights.last();
    }
    const QPointF centre = at(point);
    const double left = centre.x() + 14 + cardWidth < width() ? centre.x() + 14 : centre.x() - 14 - cardWidth;
    const QRectF card(left, std::max(0.0, std::min(centre.y() - whole / 2, height() - whole)), cardWidth, whole);
    paintBox(painter, card, theme().canvas, theme().outline, 6);
    double top = card.top() + inset;
    for (int line = 0; line < lines.size(); top += heights[line++]) {
        painter.setFont(fontFor(line));
        painter.setPen(line == lines.size() - 1 ? theme().accent : theme().text);
        painter.drawText(QRectF(left + inset, top, cardWidth - 2 * inset, heights[line]), Qt::TextWordWrap,
                         lines[line]);
    }
}

void FrontView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_chart.points.isEmpty())
        return paintLine(painter, rect(), tr("No design to plot."), fontOf(TypeSize::Body), theme().muted,
                         Qt::AlignHCenter);
    paintAxes(painter);
    paintLegend(painter);
    paintNames(painter);
    QPolygonF front;
    for (const FrontChart::Point& point : std::as_const(m_chart.points)) {
        if (point.kind != PointKind::Front) break;
        if (front.isEmpty() || isInView(point)) {
            front.append(at(point));
            continue;
        }
        // Cut here rather than clipped, since an SVG file keeps no clip.
        const QPointF from = front.last(), way = at(point) - from;
        front.append(from +
                     way * std::min({1.0, (plot().right() - from.x()) / way.x(), (plot().top() - from.y()) / way.y()}));
        break;
    }
    painter.setPen(QPen(theme().accent, 2));
    painter.drawPolyline(front);
    for (int index = static_cast<int>(m_chart.points.size()) - 1; index >= 0; --index) {
        const FrontChart::Point& point = m_chart.points.at(index);
        if (!isInView(point)) continue;
        paintDesignMark(painter, at(point), point.kind, point.isRented);
        if (point.trial != m_marked && index != m_pointed) continue;
        painter.setPen(QPen(theme().text, 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at(point), 8.5, 8.5);
    }

    if (hasFocus()) paintBox(painter, plot(), {}, theme().accent, 2);
    if (m_pointed >= 0) paintCard(painter, m_chart.points.at(m_pointed));
}

void FrontView::pointAt(int index) {
    if (std::exchange(m_pointed, index) == index) return;
    setCursor(index < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setAccessibleDescription(index < 0 ? QString() : linesAbout(m_chart, m_chart.points.at(index)).join(u'\n'));
    update();
}

void FrontView::mouseMoveEvent(QMouseEvent* event) {
    int nearest = -1;
    double distance = pointingReach;
    for (int index = 0; index < m_chart.points.size(); ++index) {
        const double away = QLineF(event->position(), at(m_chart.points.at(index))).length();
        if (away >= distance || !isInView(m_chart.points.at(index))) continue;
        distance = away;
        nearest = index;
    }
    pointAt(nearest);
}

void FrontView::mouseReleaseEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton && m_pointed >= 0) emit chosen(m_chart.points.at(m_pointed).trial);
}

void FrontView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && m_pointed >= 0)
        return emit chosen(m_chart.points.at(m_pointed).trial);
    if (key == Qt::Key_Escape && m_pointed >= 0) return pointAt(-1);
    const bool byCost = key == Qt::Key_Up || key == Qt::Key_Down;
    if (!byCost && key != Qt::Key_Left && key != Qt::Key_Right) return QWidget::keyPressEvent(event);
    QList<int> order;
    for (int index = 0; index < m_chart.points.size(); ++index) {
        if (isInView(m_chart.points.at(index))) order.append(index);
    }
    std::ranges::stable_sort(order, {}, [&](int index) {
        const Trial& trial = *m_chart.points.at(index).trial;
        return byCost ? trial.footprint.tco : trial.pace;
    });
    const qsizetype here = order.indexOf(m_pointed);
    const int step = key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1;
    pointAt(here < 0 ? order.value(0, -1) : order.value(here + step, m_pointed));
}

void FrontView::focusOutEvent(QFocusEvent* event) {
    if (!underMouse()) pointAt(-1);
    QWidget::focusOutEvent(event);
}

void FrontView::leaveEvent(QEvent* /*event*/) {
    pointAt(-1);
}

} // namespace rr
