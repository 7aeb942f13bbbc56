#include "views/workloads/breakdown.h"

#include "views/paint/tile.h"
#include "views/widgets/basics.h"
#include "views/widgets/saveable.h"

#include <QPainter>

namespace rr {

namespace {

constexpr int inset = 12;
constexpr int barTop = 34;
constexpr int barHeight = 18;
constexpr int legendTop = barTop + barHeight + 8;
constexpr int legendLine = 17;
constexpr int narrowestLegendColumn = 205;

} // namespace

Breakdown::Breakdown(QWidget* parent) : QAbstractButton(parent) {
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void Breakdown::display(const QString& title, const QList<Figure>& parts, double sum, std::optional<double> limit) {
    setText(title);
    m_segments = segmentsOf(parts, std::max(sum, limit.value_or(0)));
    m_limitShare = limit && sum > *limit ? std::optional(*limit / sum) : std::nullopt;
    QStringList lines;
    for (const Answer::Segment& segment : std::as_const(m_segments))
        lines.append(tr("%1: %2").arg(segment.label.toString(), formatAmount(segment.amount)));
    setAccessibleDescription(lines.join(u'\n'));
    setToolTip(plainTip(accessibleDescription() + u'\n' + tr("Click to see where this comes from.")));
    offerAsPicture(this, title);
    fitHeight();
    update();
}

int Breakdown::legendColumns() const {
    return std::max(1, (width() - inset) / narrowestLegendColumn);
}

int Breakdown::legendRows() const {
    return (static_cast<int>(m_segments.size()) + legendColumns() - 1) / legendColumns();
}

void Breakdown::fitHeight() {
    setMinimumHeight(legendTop + legendRows() * legendLine + 8);
}

void Breakdown::resizeEvent(QResizeEvent* /*event*/) {
    fitHeight();
}

void Breakdown::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), theme().canvas, hasFocus() || underMouse() ? theme().accent : theme().hairline, 8);
    const QRectF bar(inset, barTop, width() - 2 * inset, barHeight);
    paintLine(painter, QRectF(inset, 9, bar.width(), 18), text(), fontOf(TypeSize::Body, true),
              m_limitShare ? theme().error : theme().text);
    paintSegments(painter, bar, m_segments, theme());
    if (m_limitShare)
        painter.fillRect(QRectF(bar.left() + bar.width() * *m_limitShare - 1, barTop - 4, 3, barHeight + 8),
                         theme().error);

    const double columnWidth = (bar.width() + 16) / legendColumns();
    for (int index = 0; index < m_segments.size(); ++index) {
        const Answer::Segment& segment = m_segments[index];
        const std::div_t place = std::div(index, legendRows());
        const QRectF line(inset + place.quot * columnWidth, legendTop + place.rem * legendLine, columnWidth - 16,
                          legendLine);
        paintBox(painter, QRectF(line.left(), line.center().y() - 4, 9, 9), theme().seriesColour(segment.colour), {},
                 2);
        paintLine(painter, line.adjusted(14, 0, -50, 0), segment.label.toString(), fontOf(TypeSize::Small),
                  theme().text);
        paintLine(painter, line, formatAmount(segment.amount), fontOf(TypeSize::Small), theme().text, Qt::AlignRight);
    }
}

} // namespace rr
