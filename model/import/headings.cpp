#include "model/import/columns.h"

namespace rr::reading {

namespace {

Heading priceHeading(const Folded& words) {
    using Period = Heading::Period;
    Heading heading{.kind = Heading::Kind::Price,
                    .each = words.says(Word::Each),
                    .sum = words.says(Word::Sum),
                    .list = words.says(Word::List),
                    .net = words.saysAny({Word::Net, Word::BeforeTax, Word::Discount}),
                    .gross = words.says(Word::Gross)};
    heading.period = words.says(Word::Once)      ? Period::Upfront
                     : words.says(Word::Hourly)  ? Period::Hourly
                     : words.says(Word::Monthly) ? Period::Monthly
                     : words.says(Word::Yearly)  ? Period::Yearly
                                                 : Period::Unstated;
    heading.term = heading.period == Period::Unstated && words.says(Word::Term);
    heading.net = heading.net && !heading.list;
    return heading;
}

/// Whether the row carries on the headings above it, as "Price" does under "Unit".
bool continuesHeadings(const GridRow& row) {
    int filled = 0;
    for (const GridCell& cell : row.cells) {
        if (cell.text.isEmpty()) continue;
        ++filled;
        const bool isNote = Folded(cell.text).saysOnly({Word::BeforeTax, Word::Tax, Word::Months});
        if (cell.numeral || (headingOf(cell.text).kind == Heading::Kind::Unknown && !isNote)) return false;
    }
    return filled > 1;
}

GridRow stackedHeadings(const GridRow& upper, const GridRow& lower) {
    GridRow stacked{upper.number};
    const QStringList above = upper.headings();
    QString spanning;
    for (qsizetype column = 0; column < std::max(upper.cells.size(), lower.cells.size()); ++column) {
        if (!upper.at(column).text.isEmpty() || lower.at(column).text.isEmpty()) spanning = above.value(column);
        stacked.cells.append(GridCell((spanning + u' ' + lower.at(column).text).trimmed()));
        if (lower.at(column).text.isEmpty()) spanning.clear();
    }
    return stacked;
}

} // namespace

Heading headingOf(const QString& text) {
    constexpr qsizetype longestHeading = 60;
    constexpr int mostWords = 7;
    if (text.isEmpty() || text.size() > longestHeading) return {};
    const Folded words(text);
    if (words.wordCount() > mostWords) return {};
    const auto plain = [](ColumnRole role) { return Heading{Heading::Kind::Plain, role}; };
    const bool price = words.says(Word::Price);
    const bool sum = words.says(Word::Sum);
    if (words.says(Word::Currency)) return plain(ColumnRole::Currency);
    if (words.says(Word::Unit)) return plain(ColumnRole::Unit);
    if (words.says(Word::Billing)) return plain(ColumnRole::Billing);
    if (!price && !sum && words.says(Word::MonthsColumn)) return plain(ColumnRole::Months);
    if (!price && words.says(Word::Quantity))
        return {.kind = Heading::Kind::Plain, .role = ColumnRole::Quantity, .sum = sum};
    if (!price && !sum && words.says(Word::Description)) return plain(ColumnRole::Description);
    if (!price && words.says(Word::PartNumber)) return plain(ColumnRole::PartNumber);
    if (words.says(Word::Position)) return plain(ColumnRole::Position);
    if (words.says(Word::Discount) && (text.contains(u'%') || !(price || words.saysAny({Word::Net, Word::List}))))
        return plain(ColumnRole::Discount);
    if (words.says(Word::Tax) && !price && !words.saysAny({Word::BeforeTax, Word::Gross}))
        return {Heading::Kind::Aside};
    if (words.says(Word::Aside) && !price) return {Heading::Kind::Aside};
    if (price || sum || !currenciesOfSign(text).isEmpty()) return priceHeading(words);
    const auto priceWords = {Word::Each,   Word::List, Word::Net,   Word::Monthly,  Word::Yearly,
                             Word::Hourly, Word::Once, Word::Gross, Word::BeforeTax};
    if (words.saysAny(priceWords) && (words.wordCount() <= 2 || !words.says(Word::Item)) && words.wordCount() <= 3 &&
        (!words.says(Word::Customer) && !words.says(Word::Title)))
        return priceHeading(words);
    return {words.says(Word::Item) && words.wordCount() <= 3 ? Heading::Kind::Item : Heading::Kind::Unknown};
}

int headingStrength(const GridRow& row) {
    if (row.cells.size() < 2 || row.hasNumber()) return 0;
    int filled = 0;
    int named = 0;
    bool price = false;
    for (const GridCell& cell : row.cells) {
        const Heading heading = headingOf(cell.text);
        filled += cell.text.isEmpty() ? 0 : 1;
        named += heading.kind == Heading::Kind::Unknown ? 0 : 1;
        price = price || heading.kind == Heading::Kind::Price;
    }
    return price && named >= 2 && (named >= 4 || 2 * named >= filled) ? named : 0;
}

bool looksLikePartNumber(const QString& text) {
    static const QRegularExpression form(R"(^(?=.*[\d-])(?!\d+x$)[A-Za-z0-9][\w./#+=-]{3,39}$)");
    return text.contains(form) && (text == text.toUpper() || text.count(u'-') > 1);
}

QList<Block> blocksOf(const Sheet& sheet, Pace& pace) {
    QList<Block> blocks;
    int strengthAbove = 0;
    for (qsizetype index = 0; index < sheet.rows.size() && blocks.size() <= mostQuoteTables; ++index) {
        GridRow row = sheet.rows[index];
        if (row.cells.size() < 2 || row.hasNumber()) continue;
        if (!pace.goesOn()) break;
        Block block{index, index + 1, sheet.rows.size()};
        if (index + 1 < sheet.rows.size() && continuesHeadings(sheet.rows[index + 1])) {
            const GridRow stacked = stackedHeadings(row, sheet.rows[index + 1]);
            const bool alone =
                headingStrength(sheet.rows[index + 1]) >= headingStrength(stacked) && !continuesHeadings(row);
            if (!alone && row.texts() != sheet.rows[index + 1].texts())
                std::tie(row, block.first) = std::pair(stacked, index + 2);
        }
        const int strength = headingStrength(row);
        if (strength == 0) continue;
        // Within a wide table, "Support | Price on request" is a row of it, not the start of another.
        const bool hasBody = !blocks.isEmpty() && blocks.last().first < index;
        if (strength == 2 && strengthAbove > 2 && hasBody && std::ranges::none_of(row.cells, [](const GridCell& cell) {
                return headingOf(cell.text).kind == Heading::Kind::Plain;
            }))
            continue;
        block.headings = row.headings();
        if (!blocks.isEmpty()) blocks.last().end = index;
        blocks.append(block);
        strengthAbove = strength;
        index = block.first - 1;
    }
    return blocks;
}

bool countsTime(const QString& heading) {
    static const QRegularExpression time(R"(\b(?:usage|hours|hrs|days|months|stunden|heures|horas)\b)");
    return Folded(heading).text().contains(time) && headingOf(heading).kind != Heading::Kind::Price;
}

bool isAmountRole(ColumnRole role) {
    return role >= ColumnRole::Amount;
}

bool isPriceRole(ColumnRole role) {
    return role >= ColumnRole::ListPrice && role < ColumnRole::Amount;
}

} // namespace rr::reading
