#include "views/pdf/ink.h"

#include <QPaintEngine>
#include <QPainterPath>
#include <QRegularExpression>
#include <QTextLayout>

namespace rr {

namespace {

/// Unhinted, so that a line is as wide on paper as it was measured.
QFont printFont(int size, bool bold) {
    QFont font = fontOf(TypeSize::Body, bold);
    font.setPixelSize(size);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

int wholeSizeOf(const Drawing::Shape& shape) {
    return std::max(1, qRound(shape.size));
}

class Recorder final : public QPaintDevice, public QPaintEngine {
public:
    explicit Recorder(Drawing& drawing) : QPaintEngine(AllFeatures), m_drawing(drawing) {}

    QPaintEngine* paintEngine() const override { return const_cast<Recorder*>(this); }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*box*/, const QPixmap& /*pixmap*/, const QRectF& /*source*/) override {}
    // Painters that draw otherwise for paper ask this.
    Type type() const override { return Pdf; }

    void drawPath(const QPainterPath& path) override { add(path, true); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode) path.closeSubpath();
        add(path, mode != PolylineMode);
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        m_drawing.shapes.append({.points = {painter()->transform().map(at)},
                                 .fill = inkOf(painter()->pen().brush()),
                                 .size = item.font().pixelSize() * zoom(),
                                 .text = item.text(),
                                 .bold = item.font().weight() > QFont::Normal,
                                 .width = item.width() * zoom()});
    }

protected:
    int metric(PaintDeviceMetric which) const override {
        switch (which) {
        case PdmWidth: return qRound(m_drawing.size.width());
        case PdmHeight: return qRound(m_drawing.size.height());
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        case PdmDepth: return 32;
        default: return 96;
        }
    }

private:
    double zoom() const { return std::sqrt(std::abs(painter()->transform().determinant())); }

    quint32 inkOf(const QBrush& brush) const {
        if (brush.style() == Qt::NoBrush) return 0;
        QColor colour = brush.color();
        colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
        return colour.rgba();
    }

    void add(const QPainterPath& path, bool filled) {
        const QPen pen = painter()->pen();
        Drawing::Shape shape{.fill = filled ? inkOf(painter()->brush()) : 0,
                             .line = pen.style() == Qt::NoPen ? 0 : inkOf(pen.brush()),
                             .size = pen.widthF() * zoom(),
                             .dashes = pen.dashPattern()};
        for (int index = 0; index < path.elementCount(); ++index) {
            const QPainterPath::Element element = path.elementAt(index);
            shape.points.append(painter()->transform().map(QPointF(element)));
            shape.steps.append(element.isMoveTo() ? 'm' : element.isLineTo() ? 'l' : 'c');
        }
        if (!shape.points.isEmpty()) m_drawing.shapes.append(shape);
    }

    Drawing& m_drawing;
};

QPainterPath pathOf(const Drawing::Shape& shape) {
    QPainterPath path;
    const QList<QPointF>& points = shape.points;
    for (qsizetype at = 0; at < points.size(); ++at) {
        if (shape.steps[at] == 'm') {
            path.moveTo(points[at]);
        } else if (shape.steps[at] == 'c' && at + 2 < points.size()) {
            path.cubicTo(points[at], points[at + 1], points[at + 2]);
            at += 2;
        } else {
            path.lineTo(points[at]);
        }
    }
    return path;
}

} // namespace

Drawing record(QSizeF size, const std::function<void(QPainter&)>& paint) {
    Drawing drawing{size};
    Recorder recorder(drawing);
    QPainter painter(&recorder);
    paint(painter);
    painter.end();
    return drawing;
}

void play(QPainter& painter, const Drawing& drawing) {
    painter.setRenderHint(QPainter::Antialiasing);
    std::map<std::pair<int, bool>, QFont> fonts;
    for (const Drawing::Shape& shape : drawing.shapes) {
        if (shape.text.isEmpty()) {
            QPen pen(QColor::fromRgba(shape.line), shape.size, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
            if (shape.dashes.size() % 2 == 0 && !shape.dashes.isEmpty()) pen.setDashPattern(shape.dashes);
            painter.setPen(shape.line ? pen : QPen(Qt::NoPen));
            painter.setBrush(shape.fill ? QBrush(QColor::fromRgba(shape.fill)) : QBrush());
            painter.drawPath(pathOf(shape));
            continue;
        }
        const std::pair face(wholeSizeOf(shape), shape.bold);
        if (!fonts.contains(face)) fonts.emplace(face, printFont(face.first, face.second));
        painter.setFont(fonts.at(face));
        painter.setPen(QColor::fromRgba(shape.fill));
        const double rest = shape.size / face.first;
        if (rest == 1) {
            painter.drawText(shape.points.first(), shape.text);
            continue;
        }
        painter.save();
        painter.translate(shape.points.first());
        painter.scale(rest, rest);
        painter.drawText(QPointF(), shape.text);
        painter.restore();
    }
}

void place(Drawing& onto, const Drawing& drawing, QPointF at, double scale) {
    for (Drawing::Shape shape : drawing.shapes) {
        for (QPointF& point : shape.points) point = at + point * scale;
        shape.size *= scale;
        shape.width *= scale;
        onto.shapes.append(shape);
    }
}

Drawing refitted(Drawing drawing) {
    constexpr double tolerated = 1.04;
    for (Drawing::Shape& shape : drawing.shapes) {
        if (shape.text.isEmpty()) continue;
        const int size = wholeSizeOf(shape);
        const double here = Typeface(size, shape.bold, {}).widthOf(shape.text) * shape.size / size;
        if (shape.width > 0 && here > shape.width * tolerated + 1) shape.size *= shape.width / here;
    }
    return drawing;
}

void fill(Drawing& onto, const QRectF& box, const QColor& colour) {
    onto.shapes.append({{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft(), box.topLeft()},
                        QByteArrayLiteral("mllll"),
                        colour.rgba()});
}

Typeface::Typeface(int size, bool bold, const QColor& colour)
    : m_size(size), m_bold(bold), m_colour(colour), m_font(printFont(size, bold)), m_metrics(m_font) {}

Typeface Typeface::in(const QColor& colour) const {
    Typeface other = *this;
    other.m_colour = colour;
    return other;
}

QStringList Typeface::lines(const QString& text, double width, int mostLines) const {
    static const QRegularExpression tied(QStringLiteral(R"((?<=[≈≥]) |(?<=\d) (?=%|(?:[kMGT]\w{0,2}|[ABWm])\b))"));
    QStringList lines;
    for (QString paragraph : text.isEmpty() ? QStringList() : text.split(u'\n')) {
        for (QChar& character : paragraph) {
            const QChar::Category category = character.category();
            if (category == QChar::Other_Control || category == QChar::Separator_Line ||
                category == QChar::Separator_Paragraph)
                character = u' ';
        }
        if (widthOf(paragraph) <= width) {
            lines.append(paragraph);
            continue;
        }
        QTextLayout layout(QString(paragraph).replace(tied, QString(QChar::Nbsp)), m_font);
        QTextOption option;
        option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        option.setUseDesignMetrics(true);
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid() && lines.size() <= mostLines;
             line = layout.createLine()) {
            line.setLineWidth(width);
            lines.append(paragraph.mid(line.textStart(), line.textLength()).trimmed());
        }
        layout.endLayout();
    }
    if (lines.size() <= mostLines) return lines;
    const QString last =
        m_metrics.elidedText(lines[mostLines - 1] + u' ' + lines[mostLines] + u'…', Qt::ElideRight, width);
    return lines.mid(0, mostLines - 1) << last;
}

double Typeface::set(Drawing& onto, const QStringList& lines, const QRectF& box, Qt::Alignment alignment) const {
    double baseline = box.top() + (leading() + m_size * 0.72) / 2;
    for (const QString& line : lines) {
        const double slack = alignment & Qt::AlignLeft ? 0 : box.width() - widthOf(line);
        if (!line.isEmpty()) {
            onto.shapes.append({.points = {{box.left() + (alignment & Qt::AlignHCenter ? slack / 2 : slack), baseline}},
                                .fill = m_colour.rgba(),
                                .size = static_cast<double>(m_size),
                                .text = line,
                                .bold = m_bold});
        }
        baseline += leading();
    }
    return leading() * static_cast<double>(lines.size());
}

double Typeface::set(Drawing& onto, const QString& text, const QRectF& box, int mostLines,
                     Qt::Alignment alignment) const {
    return set(onto, lines(text, box.width(), mostLines), box, alignment);
}

} // namespace rr
