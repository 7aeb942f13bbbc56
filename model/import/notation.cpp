#include "model/import/notation.h"

namespace rr::reading {

namespace {

QStringList currenciesInText(const QString& text) {
    static const QRegularExpression sign(R"([A-Z]{0,2}\$|[€£¥₹₩₪]|\bkr\b)");
    QStringList codes = currenciesNamed(Folded(text));
    if (codes.isEmpty()) codes = currenciesOfSign(sign.match(text).captured());
    return codes;
}

void addCodes(QStringList& codes, const QStringList& more) {
    for (const QString& code : more) {
        if (!codes.contains(code)) codes.append(code);
    }
}

/// What the text outside the lines says: first where it speaks of the prices, then anywhere.
std::array<QStringList, 2> currenciesInRemarks(const Entries& entries) {
    constexpr int mostRemarks = 2000;
    std::array<QStringList, 2> codes;
    int read = 0;
    for (const Entry& entry : entries) {
        if (entry.kind == Entry::Kind::Item || entry.isAside || ++read > mostRemarks) continue;
        const Folded words(entry.line.description);
        const QStringList named = currenciesNamed(words);
        const bool ofPrices = entry.kind == Entry::Kind::Total || words.saysAny({Word::Price, Word::Sum}) ||
                              Folded(entry.line.description.section(u' ', 0, 0)).says(Word::Currency);
        if (ofPrices && codes[0].isEmpty()) codes[0] = named.mid(0, 1);
        addCodes(codes[1], named);
    }
    return codes;
}

} // namespace

QStringList currenciesOfFile(const QList<const Sheet*>& sheets, const QList<Block>& blocks, const Entries& entries) {
    QSet<QString> lineSigns;
    QSet<QString> otherSigns;
    for (const Entry& entry : entries) {
        if (!entry.sign.isEmpty() && !entry.isAside) (entry.counts() ? lineSigns : otherSigns).insert(entry.sign);
    }
    QList<QStringList> evidence;
    QStringList ofLines;
    for (const QString& sign : lineSigns) {
        evidence.append(currenciesInText(sign) + currenciesOfSign(sign));
        addCodes(ofLines, evidence.last().mid(0, 1));
    }
    const auto fitsAll = [&](const QString& code) {
        return std::ranges::all_of(evidence,
                                   [&](const QStringList& codes) { return codes.isEmpty() || codes.contains(code); });
    };
    ofLines.sort();
    if (ofLines.size() > 1 && std::ranges::none_of(ofLines, fitsAll)) return ofLines;

    for (const bool ofAmounts : {true, false}) {
        for (const Block& block : blocks) {
            for (qsizetype column = 0; column < block.roles.size(); ++column) {
                if (ofAmounts ? isAmountRole(block.roles[column]) : isPriceRole(block.roles[column]))
                    evidence.append(currenciesInText(block.headings.value(column)));
            }
        }
    }
    QStringList sorted = otherSigns.values();
    sorted.sort();
    for (const QString& sign : sorted) evidence.append(currenciesOfSign(sign));
    const auto [ofPrices, anywhere] = currenciesInRemarks(entries);
    evidence << ofPrices << anywhere;
    // Failing all that: a sign on any number or in any text.
    for (const Sheet* sheet : sheets) {
        for (const GridRow& row : sheet->rows.mid(0, 300)) {
            if (std::ranges::any_of(evidence, [](const QStringList& codes) { return !codes.isEmpty(); })) break;
            for (const GridCell& cell : row.cells)
                evidence.append(cell.numeral ? currenciesOfSign(cell.numeral.sign) : currenciesInText(cell.text));
            evidence.removeAll(QStringList());
        }
    }

    // Each piece of evidence narrows down what the stronger ones left: "$", then "Prices in CAD".
    QStringList candidates;
    for (QStringList codes : evidence) {
        codes.removeDuplicates();
        if (!candidates.isEmpty()) codes.removeIf([&](const QString& code) { return !candidates.contains(code); });
        if (!codes.isEmpty()) candidates = codes;
    }
    const bool isBareSign = candidates == currenciesOfSign("$") || candidates == currenciesOfSign("¥");
    return isBareSign ? candidates.mid(0, 1) : candidates;
}

ReadingQuestion currencyQuestion(const QStringList& candidates) {
    ReadingQuestion question{
        candidates.isEmpty()
            ? Text::tr("The file names no currency. Which are its prices in?")
            : Text::tr("The prices could be in %1. Which is the quote’s currency?").arg(candidates.join(", ")),
        "--currency CODE"};
    for (const QString& code : candidates.isEmpty() ? QStringList{"USD", "EUR", "GBP"} : candidates)
        question.answers.append({Text::plain(code), {{"currency", code}}});
    return question;
}

MarkEvidence markEvidence(const Sheet& sheet, const QList<Block>& blocks) {
    MarkEvidence evidence;
    bool point = false;
    bool comma = false;
    for (const Block& block : blocks) {
        // Item numbers such as 1.2 and part numbers look like decimals under any mark.
        QList<bool> skipped;
        for (const QString& text : block.headings) {
            const Heading heading = headingOf(text);
            skipped.append(heading.kind != Heading::Kind::Price && heading.kind != Heading::Kind::Unknown &&
                           heading.role != ColumnRole::Quantity && heading.role != ColumnRole::Discount);
        }
        if (!sheet.roles.isEmpty()) skipped = {true, true};
        for (qsizetype index = block.first; index < block.end; ++index) {
            const GridRow& row = sheet.rows[index];
            for (qsizetype column = 0; column < row.cells.size(); ++column) {
                const Numeral& numeral = row.cells[column].numeral;
                if (!numeral || skipped.value(column)) continue;
                point = point || !numeral.underComma;
                comma = comma || !numeral.underPoint;
                if (numeral.isAmbiguous() && evidence.row == 0)
                    std::tie(evidence.doubtful, evidence.row) = std::pair(row.cells[column].text, row.number);
                // "168.000" beside "1,150" cannot both be grouped.
                if (numeral.isAmbiguous() && evidence.doubtful.contains(u'.') != row.cells[column].text.contains(u'.'))
                    evidence.conflicts = true;
            }
        }
    }
    if (point != comma) evidence.mark = point ? DecimalMark::Point : DecimalMark::Comma;
    evidence.conflicts = evidence.conflicts || (point && comma);
    return evidence;
}

DecimalMark customaryMark(const MarkEvidence& evidence, const QString& currency, QChar separator) {
    static const QStringList groupedByPoints{"EUR", "DKK", "NOK", "SEK", "ISK", "BRL", "CLP", "RON"};
    if (evidence.conflicts || currency.isEmpty()) return DecimalMark::Unknown;
    if (evidence.doubtful.contains(u'.'))
        return groupedByPoints.contains(currency) && separator != u',' ? DecimalMark::Comma : DecimalMark::Unknown;
    return !groupedByPoints.contains(currency) || separator == u',' ? DecimalMark::Point : DecimalMark::Unknown;
}

ReadingQuestion markQuestion(const MarkEvidence& evidence) {
    const Numeral numeral = numeralOf(evidence.doubtful);
    // With the reader's own decimal mark, and no grouping, or the answers would be as doubtful as the number.
    const auto plainly = [](std::optional<double> value) {
        return QString::number(value.value_or(0), 'g', 12).replace(u'.', QLocale().decimalPoint());
    };
    const QString underPoint = plainly(numeral.underPoint);
    const QString underComma = plainly(numeral.underComma);
    return {Text::tr("“%1” in row %2 could be %3 or %4. Is the decimal mark a point or a comma?")
                .arg(evidence.doubtful)
                .arg(evidence.row)
                .arg(underPoint)
                .arg(underComma),
            "--decimal point|comma",
            {{Text::tr("Point: %1").arg(underPoint), {{"decimal", "point"}}},
             {Text::tr("Comma: %1").arg(underComma), {{"decimal", "comma"}}}}};
}

} // namespace rr::reading
