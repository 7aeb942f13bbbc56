#include "views/pdf/strips.h"

namespace rr {

namespace {

constexpr double hairline = 0.6;
/// So that no row outgrows a page.
constexpr int mostLinesInAnEntry = 24;

QList<Strip> lineStrips(const QString& text, const Typeface& face, double width, double indent = 0) {
    QList<Strip> strips;
    for (const QString& line : face.lines(text, width - indent)) {
        Strip& strip = strips.emplace_back(Strip{{{width, face.leading()}}});
        face.set(strip.drawing, QStringList{line}, {indent, 0, width - indent, 0});
    }
    keepTogether(strips);
    return strips;
}

Strip calloutStrip(const Dossier::Block& block, double width) {
    const Theme& colours = Theme::light();
    Drawing words;
    double height = 10 + Typeface(10, true, colours.accent).set(words, block.title, {17, 10, width - 32, 0}, 1);
    height +=
        12 +
        Typeface(15, true, colours.text).set(words, block.text, {17, height + 1, width - 32, 0}, mostLinesInAnEntry);
    Strip strip{{{width, height}}};
    fill(strip.drawing, {0, 0, width, height}, colours.tint(colours.accent, 0.07));
    fill(strip.drawing, {0, 0, 3.5, height}, colours.accent);
    place(strip.drawing, words, {});
    return strip;
}

Strip factsStrip(const Dossier::Block& block, double width) {
    const Theme& colours = Theme::light();
    const Typeface small(10, false, colours.muted);
    constexpr double gutter = 14;
    const double pitch = (width + 2 * gutter) / static_cast<double>(block.rows.size());
    const double room = std::max(20.0, pitch - 2 * gutter);
    int size = 19;
    for (const Dossier::Row& row : block.rows) {
        const Dossier::Entry value = row.entries.value(1);
        for (; size > 13; --size) {
            const Typeface face(size, true, {});
            if (face.widthOf(value.text) + markWidthOf(value, face) <= room) break;
        }
    }
    Strip strip;
    double height = 0;
    for (int index = 0; index < block.rows.size(); ++index) {
        const QList<Dossier::Entry>& entries = block.rows[index].entries;
        const double top = small.set(strip.drawing, entries.value(0).text, {index * pitch, 0, room, 0}, 2);
        height = std::max(height, top + setEntry(strip.drawing, entries.value(1), {index * pitch, top, room, 0},
                                                 Typeface(size, true, colours.text), small));
    }
    for (int index = 1; index < block.rows.size(); ++index)
        fill(strip.drawing, {index * pitch - gutter, 2, hairline, height - 3}, colours.outline);
    strip.drawing.size = {width, height};
    return strip;
}

QList<Strip> listStrips(const Dossier::Block& block, double width, bool tight) {
    const Theme& colours = Theme::light();
    const Typeface label(11, true, colours.muted);
    double indent = 0;
    for (const Dossier::Row& row : block.rows)
        indent = std::max(indent, label.widthOf(row.entries.value(0).text) + markWidthOf(row.entries.value(0), label));
    indent = std::min(indent + 10, width / 4);
    QList<Strip> strips;
    for (const Dossier::Row& row : block.rows) {
        const Dossier::Entry words = row.entries.value(1);
        QList<Strip> item = lineStrips(words.text, Typeface(11, false, colours.text), width, indent) +
                            lineStrips(words.detail, Typeface(10, false, colours.muted), width, indent);
        if (item.isEmpty()) continue;
        // The label comes first for whoever copies the text.
        Drawing first{item.first().drawing.size};
        setEntry(first, row.entries.value(0), {0, 0, indent, 0}, label, label);
        place(first, item.first().drawing, {});
        item.first().drawing = first;
        item.first().gap = strips.isEmpty() ? 0 : tight ? 1.5 : 5;
        keepTogether(item);
        strips += item;
    }
    return strips;
}

/// A label and its value, with no rule yet.
Drawing pairOf(const Dossier::Row& row, double width, double padding) {
    const Theme& colours = Theme::light();
    const Typeface label(11, false, colours.text);
    const Typeface value(11, true, colours.text);
    const Dossier::Entry name = row.entries.value(0);
    const Dossier::Entry entry = row.entries.value(1);
    const double wanted = entry.detail.isEmpty() ? value.widthOf(entry.text) + markWidthOf(entry, value) + 1 : width;
    const double room = std::min(wanted, std::max(width / 2, width - label.widthOf(name.text) - 12));
    Drawing pair;
    const double left = label.set(pair, name.text, {0, padding, width - room - 10, 0}, mostLinesInAnEntry);
    const double right = setEntry(pair, entry, {width - room, padding, room, 0}, value,
                                  Typeface(10, false, colours.muted), Qt::AlignRight);
    pair.size = {width, std::max(left, right) + 2 * padding};
    return pair;
}

QList<Strip> pairStrips(const Dossier::Block& block, double width) {
    const Theme& colours = Theme::light();
    constexpr double gutter = 28;
    const double half = (width - gutter) / 2;
    const qsizetype count = (block.rows.size() + 1) / 2;
    QList<Strip> strips;
    for (qsizetype index = 0; index < count; ++index) {
        QList<Drawing> pairs{pairOf(block.rows[index], half, 2.5)};
        if (index + count < block.rows.size()) pairs.append(pairOf(block.rows[index + count], half, 2.5));
        const double height = std::max(pairs.first().size.height(), pairs.last().size.height());
        Drawing& drawing = strips.emplace_back(Strip{{{width, height}}}).drawing;
        for (double left = 0; const Drawing& pair : std::as_const(pairs)) {
            place(drawing, pair, {left, 0});
            if (index == 0) fill(drawing, {left, 0, half, hairline}, colours.outline);
            fill(drawing, {left, height - hairline, half, hairline}, colours.hairline);
            left += half + gutter;
        }
    }
    keepTogether(strips);
    return strips;
}

Strip pairsBesideAPicture(const Dossier::Block& block, double width) {
    Strip strip{refitted(block.drawing)};
    const double left = std::min(block.drawing.size.width() + 18, width * 0.7);
    double top = 0;
    for (const Dossier::Row& row : block.rows) {
        const Drawing pair = pairOf(row, width - left, 3);
        place(strip.drawing, pair, {left, top});
        top += pair.size.height();
        fill(strip.drawing, {left, top - hairline, width - left, hairline}, Theme::light().hairline);
    }
    strip.drawing.size = {width, std::max(top, block.drawing.size.height())};
    return strip;
}

QList<Strip> signatureStrips(const Dossier::Block& block, double width) {
    const Theme& colours = Theme::light();
    constexpr std::array edges{0.0, 0.17, 0.48, 0.83, 1.02};
    QList<Strip> strips;
    for (const Dossier::Row& row : block.rows) {
        const bool isHeading = row.style == Dossier::Row::Style::Heading;
        const double height = isHeading ? 16 : 42;
        Drawing& drawing = strips.emplace_back(Strip{{{width, height}}}).drawing;
        for (size_t index = 0; index + 1 < edges.size(); ++index) {
            const QRectF box(width * edges.at(index), height - 15,
                             width * (edges.at(index + 1) - edges.at(index) - 0.02), 0);
            Typeface(isHeading ? 10 : 11, true, isHeading ? colours.muted : colours.text)
                .set(drawing, row.entries.value(static_cast<qsizetype>(index)).text, box, 1);
            if (!isHeading && index > 0)
                fill(drawing, {box.left(), height - hairline, box.width(), hairline}, colours.muted);
        }
    }
    keepTogether(strips);
    return strips;
}

QList<Strip> bodyStrips(const Dossier::Block& block, double width, bool tight) {
    using enum Dossier::Block::Kind;
    switch (block.kind) {
    case Lead: return lineStrips(block.text, Typeface(13, false, Theme::light().text), width);
    case Paragraph: return lineStrips(block.text, Typeface(11, false, Theme::light().text), width);
    case Callout: return {calloutStrip(block, width)};
    case Facts: return {factsStrip(block, width)};
    case List: return listStrips(block, width, tight);
    case Pairs:
        return block.drawing.shapes.isEmpty() ? pairStrips(block, width) : QList{pairsBesideAPicture(block, width)};
    case Table:
    case Matrix: return tableStrips(block, width, tight);
    case Signatures: return signatureStrips(block, width);
    case Picture: break;
    }
    return {{refitted(block.drawing)}};
}

} // namespace

double markWidthOf(const Dossier::Entry& entry, const Typeface& main) {
    return entry.marked ? main.leading() * 0.78 : 0;
}

double setEntry(Drawing& onto, const Dossier::Entry& entry, const QRectF& box, const Typeface& main,
                const Typeface& small, Qt::Alignment alignment) {
    const Theme& colours = Theme::light();
    const bool isPlain = entry.status == Answer::Status::Plain;
    const QRectF words = box.adjusted(markWidthOf(entry, main), 0, 0, 0);
    const QStringList lines = main.lines(entry.text, words.width(), mostLinesInAnEntry);
    if (entry.marked) {
        const double side = main.leading() * 0.52;
        const double left =
            box.left() + (alignment & Qt::AlignRight ? words.width() - main.widthOf(lines.value(0)) : 0);
        const auto paint = [&](QPainter& painter) {
            paintStatusMark(painter, {0, 0, side, side}, entry.status,
                            isPlain ? colours.muted : colours.of(entry.status));
        };
        place(onto, record({side, side}, paint), {left, box.top() + (main.leading() - side) / 2});
    }
    const double height = (isPlain ? main : main.in(colours.of(entry.status))).set(onto, lines, words, alignment);
    return height + small.set(onto, entry.detail, box.translated(0, height), mostLinesInAnEntry, alignment);
}

void keepTogether(QList<Strip>& strips) {
    constexpr double shortRun = 250;
    constexpr int leastAlone = 3;
    double height = 0;
    for (const Strip& strip : std::as_const(strips)) height += strip.height();
    for (qsizetype index = 0; index + 1 < strips.size(); ++index)
        strips[index].keepsNext |= height <= shortRun || index < leastAlone || index >= strips.size() - leastAlone;
}

QList<Strip> stripsOf(const Dossier::Block& block, double width, bool tight) {
    const Theme& colours = Theme::light();
    QList<Strip> strips = bodyStrips(block, width, tight);
    if (strips.isEmpty()) return strips;
    if (block.kind > Dossier::Block::Kind::Callout) {
        QList<Strip> note = lineStrips(block.text, Typeface(tight ? 9 : 10, false, colours.muted), width);
        if (!note.isEmpty()) {
            strips.last().keepsNext = true;
            note.first().gap = 6;
        }
        QList<Strip> title = lineStrips(block.title, Typeface(12, true, colours.text), width);
        for (Strip& line : title) line.keepsNext = true;
        strips.first().gap = tight ? 2 : 5;
        strips = title + strips + note;
    }
    const bool isTitled = !block.title.isEmpty() && block.kind != Dossier::Block::Kind::Callout;
    strips.first().gap = tight ? 11 : isTitled ? 20 : 13;
    strips.last().keepsNext = block.kind == Dossier::Block::Kind::Lead;
    return strips;
}

} // namespace rr
