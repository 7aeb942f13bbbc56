#include "views/pdf/pages.h"

#include "model/report/report.h"

#include <QTextLayout>

#include <numeric>

namespace rr {

namespace {

constexpr double pageMargin = 54;
constexpr double cellGap = 14;
constexpr double cellPadding = 3.5;

QTextOption wrapped(Qt::Alignment alignment) {
    QTextOption option(alignment);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    return option;
}

} // namespace

Pages::Pages(QPdfWriter& writer, QString footer)
    : m_writer(writer), m_painter(&writer), m_footer(std::move(footer)),
      m_body(QRectF(0, 0, writer.width(), writer.height())
                 .adjusted(pageMargin, pageMargin, -pageMargin, -pageMargin - 10)) {
    startPage();
}

void Pages::startPage() {
    if (++m_page > 1) m_writer.newPage();
    m_top = m_body.top();
    const Theme& colours = Theme::light();
    const QRectF line(m_body.left(), m_body.bottom() + 18, m_body.width(), 18);
    m_painter.fillRect(QRectF(line.topLeft(), QSizeF(line.width(), 0.6)), colours.hairline);
    paintLine(m_painter, line.adjusted(0, 4, -70, 4), m_footer, fontOf(TypeSize::Tiny), colours.muted);
    paintLine(m_painter, line.translated(0, 4), Text::tr("Page %1").arg(m_page).toString(), fontOf(TypeSize::Tiny),
              colours.muted, Qt::AlignRight);
}

QRectF Pages::take(double height) {
    if (m_top + height > m_body.bottom() && m_top > m_body.top()) startPage();
    const QRectF box(m_body.left(), m_top, m_body.width(), height);
    m_top += height;
    return box;
}

void Pages::heading(const QString& text, double following) {
    constexpr double height = 30;
    if (m_top > m_body.top()) skip(18);
    const QRectF box = take(height + following);
    m_top = box.top() + height;
    paintLine(m_painter, QRectF(box.topLeft(), QSizeF(box.width(), 22)), text, fontOf(TypeSize::Title, true),
              Theme::light().text);
}

double Pages::heightOf(const QString& text, const QFont& font, double width) const {
    const QFontMetricsF metrics(font, &m_writer);
    if (metrics.horizontalAdvance(text) <= width && !text.contains(u'\n')) return metrics.height();
    QTextLayout layout(QString(text).replace(u'\n', QChar::LineSeparator), font, &m_writer);
    layout.setTextOption(wrapped(Qt::AlignLeft));
    layout.beginLayout();
    int lines = 0;
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine(), ++lines)
        line.setLineWidth(width);
    layout.endLayout();
    return lines * std::ceil(metrics.lineSpacing());
}

void Pages::paragraph(const QString& text, const QFont& font, const QColor& colour, double indent) {
    const QRectF box = take(heightOf(text, font, width() - indent) + 4).adjusted(indent, 0, 0, 0);
    m_painter.setFont(font);
    m_painter.setPen(colour);
    m_painter.drawText(box, text, wrapped(Qt::AlignLeft));
}

QList<double> Pages::columnWidths(const QList<QStringList>& rows, const QList<bool>& numeric) const {
    const QFontMetricsF metrics(fontOf(TypeSize::Small, true), &m_writer);
    QList<double> widths(numeric.size(), 0);
    for (const QStringList& row : rows) {
        for (int column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], metrics.horizontalAdvance(row[column]) + 2);
    }
    const auto slack = [&] {
        return width() - cellGap * static_cast<double>(widths.size() - 1) -
               std::accumulate(widths.begin(), widths.end(), 0.0);
    };
    // The widest columns of words give way first, and wrap.
    for (int pass = 0; slack() < 0 && pass < 2000; ++pass) {
        int widest = 0;
        const auto give = [&](int column) { return widths[column] * (numeric[column] ? 0.6 : 1); };
        for (int column = 1; column < widths.size(); ++column) widest = give(column) > give(widest) ? column : widest;
        widths[widest] -= std::min(-slack() + 0.01, widths[widest] * 0.05);
    }
    const double spare = std::max(0.0, slack()) / static_cast<double>(widths.size());
    for (double& each : widths) each += spare;
    return widths;
}

void Pages::table(const Table& table) {
    const Theme& colours = Theme::light();
    const auto [rows, numeric] = wordTable(table);
    const QList<double> widths = columnWidths(rows, numeric);

    const auto rowHeight = [&](const QStringList& row, bool bold) {
        double height = 0;
        for (int column = 0; column < row.size(); ++column)
            height = std::max(height, heightOf(row[column], fontOf(TypeSize::Small, bold), widths[column]));
        return height + 2 * cellPadding;
    };
    const auto paintRow = [&, &numeric = numeric](const QStringList& row, bool bold, const QColor& colour) {
        const QRectF box = take(rowHeight(row, bold));
        m_painter.setFont(fontOf(TypeSize::Small, bold));
        m_painter.setPen(colour);
        double left = box.left();
        for (int column = 0; column < row.size(); left += widths[column++] + cellGap) {
            m_painter.drawText(QRectF(left, box.top() + cellPadding, widths[column], box.height()), row[column],
                               wrapped(numeric[column] ? Qt::AlignRight : Qt::AlignLeft));
        }
        m_painter.fillRect(QRectF(box.left(), box.bottom(), box.width(), 0.6),
                           bold ? colours.outline : colours.hairline);
    };
    for (qsizetype index = 1; index < rows.size(); ++index) {
        const bool isTotal = !table.totals.isEmpty() && index == rows.size() - 1;
        const bool overflows = m_top + rowHeight(rows[index], isTotal) > m_body.bottom();
        if (overflows) startPage();
        if (overflows || index == 1) paintRow(rows.first(), true, colours.muted);
        paintRow(rows[index], isTotal, colours.text);
    }
}

} // namespace rr
