#include "views/cost/rentdemandchart.h"

#include "views/paint/theme.h"
#include "views/widgets/saveable.h"

#include <QMouseEvent>
#include <QPainter>

namespace rr {

namespace {

constexpr int fixedColour = 1;
constexpr int byUseColour = 5;

QString wordCount(double accelerators) {
    return formatAmount({std::round(accelerators), Measure::Count});
}

} // namespace

DemandChart::DemandChart(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::CrossCursor);
    setAccessibleName(tr("Demand over the week"));
    setAccessibleDescription(tr("Left and Right choose an hour; Up and Down change it."));
    offerAsPicture(this, accessibleName());
}

void DemandChart::setWeek(const DemandWeek& week) {
    m_week = week;
    double highest = std::max(4, week.fixed);
    for (const double hour : week.hours + week.grown) highest = std::max(highest, hour);
    // Accelerators come in powers of two.
    m_step = std::max(1.0, std::exp2(std::ceil(std::log2(highest / 7))));
    m_top = std::ceil(highest * 1.02 / m_step) * m_step;
    update();
}

QRectF DemandChart::plotArea() const {
    const int labels = QFontMetrics(fontOf(TypeSize::Small)).horizontalAdvance(wordCount(m_top)) + 10;
    return QRectF(rect()).adjusted(labels, 26, -2, -18);
}

QPointF DemandChart::pointOf(int hour, double accelerators) const {
    const QRectF area = plotArea();
    return {area.left() + area.width() * (hour + 0.5) / hoursInWeek,
            area.bottom() - area.height() * accelerators / m_top};
}

void DemandChart::paintAxes(QPainter& painter) const {
    const QRectF area = plotArea();
    const QFont font = fontOf(TypeSize::Small);
    for (int tick = 0; tick * m_step <= m_top; ++tick) {
        const double y = std::round(pointOf(0, tick * m_step).y());
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme().hairline);
        paintLine(painter, {0, y - 8, area.left() - 6, 16}, wordCount(tick * m_step), font, theme().muted,
                  Qt::AlignRight);
    }
    constexpr int days = hoursInWeek / hoursInDay;
    for (int day = 0; day < days; ++day) {
        const QRectF box(area.left() + area.width() * day / days, area.bottom() + 2, area.width() / days, 16);
        painter.fillRect(QRectF(std::round(box.left()), area.bottom(), 1, 6), theme().outline);
        paintLine(painter, box, QLocale().dayName(day + 1, QLocale::ShortFormat), font, theme().muted,
                  Qt::AlignHCenter);
    }
}

void DemandChart::paintBars(QPainter& painter) const {
    const QRectF area = plotArea();
    const QList<double>& hours = m_draft.isEmpty() ? m_week.hours : m_draft;
    const auto edge = [&](int hour) { return std::round(area.left() + area.width() * hour / hoursInWeek); };
    QPolygonF grown;
    for (int hour = 0; hour < hours.size(); ++hour) {
        const auto fill = [&](double upTo, const QColor& colour) {
            painter.fillRect(QRectF(QPointF(edge(hour), std::round(pointOf(hour, upTo).y())),
                                    QPointF(edge(hour + 1), area.bottom())),
                             colour);
        };
        if (hour == m_hour && (hasFocus() || underMouse())) fill(m_top, theme().tint(theme().accent, 0.2));
        fill(hours[hour], theme().tint(theme().error, 0.6));
        fill(std::min<double>(hours[hour], m_week.capacity), theme().seriesColour(byUseColour));
        fill(std::min<double>(hours[hour], m_week.fixed), theme().seriesColour(fixedColour));
        if (hour >= m_week.grown.size()) continue;
        const double y = std::round(pointOf(hour, m_week.grown[hour]).y());
        grown << QPointF(edge(hour), y) << QPointF(edge(hour + 1), y);
    }
    painter.setPen(QPen(theme().muted, 1));
    painter.drawPolyline(grown);
    if (m_week.fixed == 0) return;
    const double y = std::round(pointOf(0, m_week.fixed).y());
    painter.setPen(QPen(theme().text, 1, Qt::DashLine));
    painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
}

void DemandChart::paintLegend(QPainter& painter) const {
    const QFont font = fontOf(TypeSize::Small);
    double x = plotArea().left();
    const auto entry = [&](const QColor& colour, const QString& text) {
        painter.fillRect(QRectF(x, 5, 10, 10), colour);
        const int textWidth = QFontMetrics(font).horizontalAdvance(text) + 4;
        paintLine(painter, QRectF(x + 14, 2, textWidth, 16), text, font, theme().text);
        x += textWidth + 24;
    };
    const double peak = std::ranges::max(m_draft.isEmpty() ? m_week.hours : m_draft);
    if (m_week.fixed > 0)
        entry(theme().seriesColour(fixedColour), tr("On the %1 always paid for").arg(wordCount(m_week.fixed)));
    if (peak > m_week.fixed && m_week.capacity > m_week.fixed)
        entry(theme().seriesColour(byUseColour), tr("Rented by use"));
    if (peak > m_week.capacity) entry(theme().tint(theme().error, 0.6), tr("Not met"));
    if (hasFocus() || underMouse())
        paintLine(painter, {x, 2, width() - x, 16}, describeHour(), fontOf(TypeSize::Small, true), theme().text,
                  Qt::AlignRight);
}

QString DemandChart::describeHour() const {
    return tr("%1 %2:00, %3 busy")
        .arg(QLocale().dayName(m_hour / hoursInDay + 1, QLocale::ShortFormat), QString::number(m_hour % hoursInDay),
             wordCount((m_draft.isEmpty() ? m_week.hours : m_draft).value(m_hour)));
}

void DemandChart::paintEvent(QPaintEvent* /*event*/) {
    if (m_week.hours.isEmpty()) return;
    QPainter painter(this);
    paintAxes(painter);
    paintBars(painter);
    paintLegend(painter);
}

void DemandChart::drawTo(QPointF position) {
    const QRectF area = plotArea();
    const int hour =
        std::clamp(static_cast<int>((position.x() - area.left()) / area.width() * hoursInWeek), 0, hoursInWeek - 1);
    if (!m_draft.isEmpty()) {
        const double level = std::round(std::clamp((area.bottom() - position.y()) / area.height(), 0.0, 1.0) * m_top);
        for (int each = std::min(hour, m_hour); each <= std::max(hour, m_hour); ++each) m_draft[each] = level;
    }
    m_hour = hour;
    update();
}

void DemandChart::mousePressEvent(QMouseEvent* event) {
    m_pressed = event->button() == Qt::LeftButton;
    drawTo(event->position());
}

void DemandChart::mouseMoveEvent(QMouseEvent* event) {
    // A click only picks an hour; drawing starts once the pointer moves with the button down.
    if (m_pressed && m_draft.isEmpty()) m_draft = m_week.hours;
    drawTo(event->position());
}

void DemandChart::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_pressed = false;
    if (!m_draft.isEmpty()) emit drawn(std::exchange(m_draft, {}));
    update();
}

void DemandChart::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && !m_draft.isEmpty()) {
        m_draft.clear();
        m_pressed = false;
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        m_hour = (m_hour + (key == Qt::Key_Left ? hoursInWeek - 1 : 1)) % hoursInWeek;
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !m_week.hours.isEmpty()) {
        const double by = event->modifiers().testFlag(Qt::ShiftModifier) ? 8 : 1;
        QList<double> hours = m_week.hours;
        hours[m_hour] = std::max(0.0, std::round(hours[m_hour]) + (key == Qt::Key_Up ? by : -by));
        emit drawn(hours);
    } else {
        return QWidget::keyPressEvent(event);
    }
    setAccessibleDescription(describeHour());
    update();
}

} // namespace rr
