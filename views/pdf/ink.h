#pragma once

#include "model/report/dossier.h"
#include "views/paint/theme.h"

#include <QFontMetricsF>

namespace rr {

// Making and playing Drawings. None of it needs the UI thread.

/// The width of a report's text, on A4 and on Letter alike.
inline constexpr double printedWidth = 682;

/// Whatever `paint` draws with solid pens, solid brushes and text.
Drawing record(QSizeF size, const std::function<void(QPainter&)>& paint);
void play(QPainter& painter, const Drawing& drawing);
void place(Drawing& onto, const Drawing& drawing, QPointF at, double scale = 1);
/// Sets smaller the text that is wider in this machine's font than in the one that it was recorded in.
Drawing refitted(Drawing drawing);
void fill(Drawing& onto, const QRectF& box, const QColor& colour);

/// One size, weight and colour of type.
class Typeface {
public:
    Typeface(int size, bool bold, const QColor& colour);

    double leading() const { return std::round(m_size * 2.8) / 2; }
    double widthOf(const QString& line) const { return m_metrics.horizontalAdvance(line); }
    /// Breaks between words where it can, and never parts a number from its mark or unit. What does not fit in
    /// `mostLines` ends in an ellipsis.
    QStringList lines(const QString& text, double width, int mostLines = std::numeric_limits<int>::max()) const;
    /// Sets lines from the top of `box`, and returns their height.
    double set(Drawing& onto, const QStringList& lines, const QRectF& box,
               Qt::Alignment alignment = Qt::AlignLeft) const;
    /// Wraps the text to the box first.
    double set(Drawing& onto, const QString& text, const QRectF& box, int mostLines,
               Qt::Alignment alignment = Qt::AlignLeft) const;
    [[nodiscard]] Typeface in(const QColor& colour) const;

private:
    int m_size;
    bool m_bold;
    QColor m_colour;
    QFont m_font;
    QFontMetricsF m_metrics;
};

} // namespace rr
