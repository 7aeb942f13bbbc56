#include "views/growth/timelineview.h"

#include "model/core/derivation.h"
#include "views/paint/timelinepainter.h"
#include "views/widgets/basics.h"
#include "views/widgets/saveable.h"

#include <QHelpEvent>
#include <QKeyEvent>
#include <QMap>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace rr {

TimelineView::TimelineView(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("Capacity against demand"));
    offerAsPicture(this, accessibleName());
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(188);
}

void TimelineView::setTimeline(const Timeline& timeline, const QString& subject) {
    m_timeline = timeline;
    m_subject = subject;
    moveCursorTo(m_cursor);
}

QString TimelineView::describe(int month) const {
    if (m_timeline.demand.isEmpty()) return {};
    return tr("Month %1: demand %2, capacity %3.")
        .arg(QLocale().toString(month), formatFigure(m_timeline.demand[month - 1]),
             formatFigure(m_timeline.capacity[month - 1]));
}

void TimelineView::moveCursorTo(int month) {
    m_cursor = std::max(1, std::min(month, static_cast<int>(m_timeline.demand.size())));
    setAccessibleDescription(describe(m_cursor));
    update();
}

void TimelineView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    // Inside the chart, so that a saved picture names the workload and the unit.
    const QRect caption(4, 0, width() - 4, 16);
    const QRect chart = rect().adjusted(0, caption.height(), 0, 0);
    const bool hasCursor = hasFocus() && !m_timeline.demand.isEmpty();
    paintLine(painter, caption,
              hasCursor ? tr("%1 Left and Right choose a month, Enter explains.").arg(describe(m_cursor)) : m_subject,
              fontOf(TypeSize::Small), hasCursor ? theme().accent : theme().muted);
    paintTimeline(painter, chart, m_timeline, theme());
    if (!hasCursor) return;
    QMap<int, QRect> columns;
    for (int x = 0; x < width(); ++x)
        columns[timelineMonthAt(chart, m_timeline, x)] |= QRect(x, chart.top(), 1, chart.height());
    QRect month = columns[m_cursor];
    // The margin with the axis counts as the first month too.
    if (m_cursor == 1 && columns.size() > 2) month.setLeft(month.right() + 1 - columns[2].width());
    paintBox(painter, month, {}, theme().accent, 3);
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && !m_timeline.demand.isEmpty())
        emit monthChosen(timelineMonthAt(rect(), m_timeline, event->position().x()));
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (m_timeline.demand.isEmpty()) return QWidget::keyPressEvent(event);
    switch (event->key()) {
    case Qt::Key_Left: return moveCursorTo(m_cursor - 1);
    case Qt::Key_Right: return moveCursorTo(m_cursor + 1);
    case Qt::Key_Home: return moveCursorTo(1);
    case Qt::Key_End: return moveCursorTo(static_cast<int>(m_timeline.demand.size()));
    case Qt::Key_Return:
    case Qt::Key_Enter: return emit monthChosen(m_cursor);
    default: QWidget::keyPressEvent(event);
    }
}

bool TimelineView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || m_timeline.demand.isEmpty()) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString month = describe(timelineMonthAt(rect(), m_timeline, help->pos().x()));
    QToolTip::showText(help->globalPos(), plainTip(month + u'\n' + tr("Click to see where this comes from.")), this);
    return true;
}

} // namespace rr
