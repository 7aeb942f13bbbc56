#include "views/pdf/strips.h"

#include <numeric>

namespace rr {

namespace {

using RowStyle = Dossier::Row::Style;

constexpr int smallestTableType = 9;
constexpr double cellInset = 6;

double sumOfWidths(const QList<double>& widths) {
    return std::accumulate(widths.begin(), widths.end(), 0.0);
}

struct TableType {
    explicit TableType(int size)
        : usual(size, false, Theme::light().text), bold(size, true, Theme::light().text),
          heading(std::min(size, 10), true, Theme::light().muted),
          small(smallestTableType, false, Theme::light().muted) {}

    const Typeface& of(const Dossier::Block& block, RowStyle style) const {
        if (style == RowStyle::Heading && block.kind == Dossier::Block::Kind::Table) return heading;
        return style == RowStyle::Usual ? usual : bold;
    }

    Typeface usual;
    Typeface bold;
    Typeface heading;
    Typeface small;
};

/// Each column's width with no line broken, and with every line broken that may be. Insets are included.
struct ColumnNeeds {
    QList<double> most{};
    QList<double> least{};
};

ColumnNeeds needsOf(const Dossier::Block& block, const TableType& type) {
    constexpr double shortPhrase = 72;
    constexpr double longPhrase = 150;
    const qsizetype count = block.numeric.size();
    ColumnNeeds needs{QList<double>(count), QList<double>(count)};
    for (const Dossier::Row& row : block.rows) {
        const Typeface& face = type.of(block, row.style);
        for (qsizetype index = 0; row.style != RowStyle::Band && index < std::min(count, row.entries.size()); ++index) {
            const Dossier::Entry& entry = row.entries[index];
            const double whole = face.widthOf(entry.text) + markWidthOf(entry, face);
            double least =
                block.numeric[index] || whole <= shortPhrase ? whole : std::clamp(whole / 3, shortPhrase, longPhrase);
            if (row.style == RowStyle::Heading) {
                least = 0;
                for (const QString& word : entry.text.split(u' ')) least = std::max(least, face.widthOf(word));
            }
            needs.most[index] = std::max(needs.most[index], whole + 2 * cellInset + 1);
            needs.least[index] = std::max(needs.least[index], std::min(least, longPhrase) + 2 * cellInset + 1);
        }
    }
    return needs;
}

QList<double> sharedOut(const Dossier::Block& block, const ColumnNeeds& needs, double width) {
    const auto count = static_cast<double>(needs.most.size());
    if (block.kind == Dossier::Block::Kind::Matrix && count > 1) {
        const double labels = std::min(needs.most.first(), width * (count > 5 ? 0.2 : 0.27));
        return QList<double>{labels} + QList<double>(needs.most.size() - 1, (width - labels) / (count - 1));
    }
    const double most = sumOfWidths(needs.most);
    const double least = sumOfWidths(needs.least);
    QList<double> widths = most <= width ? needs.most : needs.least;
    if (most <= width || least >= width) {
        for (double& each : widths) each *= width / std::max(1.0, most <= width ? most : least);
        return widths;
    }
    // Spare room goes evenly to the columns that still wrap, the nearest to being whole first.
    QList<qsizetype> order(widths.size());
    std::iota(order.begin(), order.end(), 0);
    const auto lack = [&](qsizetype index) { return needs.most[index] - needs.least[index]; };
    std::ranges::sort(order, {}, lack);
    double spare = width - least;
    double weights = 0;
    for (const qsizetype index : std::as_const(order)) weights += std::sqrt(lack(index));
    for (const qsizetype index : std::as_const(order)) {
        const double weight = std::sqrt(lack(index));
        const double given = weight > 0 ? std::min(lack(index), spare * weight / weights) : 0;
        widths[index] += given;
        spare -= given;
        weights -= weight;
    }
    return widths;
}

Drawing rowDrawing(const Dossier::Block& block, const Dossier::Row& row, const TableType& type,
                   const QList<double>& widths, double padding) {
    const Theme& colours = Theme::light();
    const double width = sumOfWidths(widths);
    const Typeface& face = type.of(block, row.style);
    QList<Drawing> cells;
    double height = face.leading();
    double left = 0;
    QRectF chosen;
    const bool isBand = row.style == RowStyle::Band;
    for (qsizetype index = 0; index < (isBand ? 1 : widths.size()); left += widths[index++]) {
        QRectF box(left + cellInset, padding, std::max(8.0, (isBand ? width : widths[index]) - 2 * cellInset), 0);
        // Its neighbour's inset is gap enough.
        if (block.kind == Dossier::Block::Kind::Matrix && index > 0) box.setLeft(left + 1);
        Drawing& cell = cells.emplace_back();
        cell.size.setHeight(setEntry(cell, row.entries.value(index), box, face, type.small,
                                     block.numeric[index] && !isBand ? Qt::AlignRight : Qt::AlignLeft));
        height = std::max(height, cell.size.height());
        if (index == block.chosen) chosen = {left, 0, widths[index], 0};
    }
    Drawing drawing{{width, height + 2 * padding}};
    const double bottom = drawing.size.height();
    if (isBand) fill(drawing, {0, 0, width, bottom}, colours.window);
    if (chosen.width() > 0) fill(drawing, chosen.adjusted(0, 0, 0, bottom), colours.tint(colours.accent, 0.08));
    const bool isHeading = row.style == RowStyle::Heading;
    const bool isLow = isHeading && block.kind == Dossier::Block::Kind::Table;
    for (const Drawing& cell : std::as_const(cells)) place(drawing, cell, {0, isLow ? height - cell.size.height() : 0});
    if (row.style == RowStyle::Total && block.kind == Dossier::Block::Kind::Table)
        fill(drawing, {0, -0.8, width, 0.8}, colours.text);
    const double rule = isHeading ? 0.9 : 0.6;
    fill(drawing, {0, bottom - rule, width, rule}, isHeading ? colours.text : colours.hairline);
    return drawing;
}

} // namespace

QList<Strip> tableStrips(const Dossier::Block& block, double width, bool tight) {
    int size = block.kind == Dossier::Block::Kind::Matrix && !tight && block.numeric.size() <= 4 ? 11 : 10;
    ColumnNeeds needs = needsOf(block, TableType(size));
    if (block.kind == Dossier::Block::Kind::Table && sumOfWidths(needs.least) > width)
        needs = needsOf(block, TableType(size = smallestTableType));
    const TableType type(size);
    const QList<double> widths = sharedOut(block, needs, width);
    QList<Strip> strips;
    std::shared_ptr<const Drawing> heading;
    for (const Dossier::Row& row : block.rows) {
        const bool leads = row.style == RowStyle::Heading || row.style == RowStyle::Band;
        strips.append({rowDrawing(block, row, type, widths, tight ? 2 : 3.25), 0, leads, heading});
        if (row.style == RowStyle::Heading) heading = std::make_shared<const Drawing>(strips.last().drawing);
    }
    keepTogether(strips);
    return strips;
}

} // namespace rr
