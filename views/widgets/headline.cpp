#include "views/widgets/headline.h"

#include "model/core/derivation.h"
#include "views/widgets/basics.h"
#include "views/widgets/glossary.h"

#include <QPainter>

namespace rr {

Headline::Headline(QWidget* parent) : QAbstractButton(parent) {
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(62);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Headline::setFigure(const Figure& figure) {
    m_figure = figure;
    setText(figure->label.toString() + u' ' + formatFigure(figure));
    setToolTip(termTip(figure->key, text() + u'\n' + remarksOn(figure)));
    setAccessibleDescription(meaningOf(figure->key));
    update();
}

void Headline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBox(painter, rect(), theme().canvas, hasFocus() || underMouse() ? theme().accent : theme().hairline, 8);
    if (hasFocus()) paintBox(painter, rect().adjusted(1, 1, -1, -1), {}, theme().accent, 7);
    const QRectF line(12, 6, width() - 18, 15);
    paintLine(painter, line, m_figure->label.toString(), fontOf(TypeSize::Small), theme().muted);
    paintLine(painter, line.adjusted(0, 15, 0, 20), formatFigure(m_figure), fontOf(TypeSize::Title, true),
              theme().text);
    if (const std::optional<Range>& range = m_figure->range) {
        const Unit unit = m_figure->amount.unit;
        paintLine(painter, line.translated(0, 35),
                  tr("%1 to %2").arg(formatAmount({range->low, unit}), formatAmount({range->high, unit})),
                  fontOf(TypeSize::Small), theme().muted);
    }
}

} // namespace rr
