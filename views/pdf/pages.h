#pragma once

#include "model/core/table.h"
#include "views/paint/theme.h"

#include <QPainter>
#include <QPdfWriter>

namespace rr {

/// Lays blocks out down the pages of a PDF. Tables are painted directly: QTextDocument splits rows across pages and
/// takes minutes over a large one.
class Pages {
public:
    Pages(QPdfWriter& writer, QString footer);

    QPainter& painter() { return m_painter; }
    double width() const { return m_body.width(); }

    /// The next `height` of the page, starting a new page if it does not fit.
    QRectF take(double height);
    void skip(double height) { m_top += height; }
    /// Kept on one page with the `following` height.
    void heading(const QString& text, double following = 70);
    void paragraph(const QString& text, const QFont& font, const QColor& colour, double indent = 0);
    double heightOf(const QString& text, const QFont& font, double width) const;
    /// Headings repeat on each page, and no row is split.
    void table(const Table& table);

private:
    void startPage();
    QList<double> columnWidths(const QList<QStringList>& rows, const QList<bool>& numeric) const;

    QPdfWriter& m_writer;
    QPainter m_painter;
    QString m_footer;
    QRectF m_body;
    double m_top = 0;
    int m_page = 0;
};

} // namespace rr
