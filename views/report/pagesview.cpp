#include "views/report/pagesview.h"

#include "views/paint/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

namespace rr {

namespace {
constexpr int aroundPages = 16;
} // namespace

PagesView::PagesView(QWidget* parent) : QAbstractScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setAccessibleName(Text::tr("The report’s pages").toString());
}

void PagesView::setPrintout(const Printout& printout) {
    m_printout = printout;
    m_message.clear();
    fitScrollBar();
}

void PagesView::setMessage(const QString& message) {
    m_printout = {};
    m_message = message;
    fitScrollBar();
}

double PagesView::zoom() const {
    return std::clamp((viewport()->width() - 2 * aroundPages) / m_printout.pages.first().size.width(), 0.2, 1.4);
}

double PagesView::pitch() const {
    return m_printout.pages.isEmpty() ? 0 : std::round(m_printout.pages.first().size.height() * zoom()) + aroundPages;
}

void PagesView::fitScrollBar() {
    const auto height = static_cast<int>(pitch() * static_cast<double>(m_printout.pages.size())) + aroundPages;
    verticalScrollBar()->setRange(0, std::max(0, height - viewport()->height()));
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setSingleStep(40);
    viewport()->update();
}

void PagesView::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void PagesView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Home && event->key() != Qt::Key_End) return QAbstractScrollArea::keyPressEvent(event);
    verticalScrollBar()->setValue(event->key() == Qt::Key_Home ? 0 : verticalScrollBar()->maximum());
}

void PagesView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    const QRect view = viewport()->rect();
    painter.fillRect(view, theme().hairline);
    painter.setPen(theme().text);
    painter.drawText(view.adjusted(60, 0, -60, 0), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    for (qsizetype page = 0; page < m_printout.pages.size(); ++page) {
        const QSizeF size = m_printout.pages[page].size * zoom();
        const QRectF sheet(QPointF(std::round((view.width() - size.width()) / 2),
                                   aroundPages + pitch() * static_cast<double>(page) - verticalScrollBar()->value()),
                           size);
        if (!sheet.intersects(view)) continue;
        painter.save();
        painter.fillRect(sheet, Qt::white);
        painter.setClipRect(sheet);
        painter.translate(sheet.topLeft());
        painter.scale(zoom(), zoom());
        m_printout.paint(painter, page);
        painter.restore();
    }
    if (hasFocus()) paintBox(painter, view, {}, theme().accent, 0);
}

} // namespace rr
