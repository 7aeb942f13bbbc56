#include "model/core/bounds.h"
#include "model/import/columns.h"

namespace rr::reading {

namespace {

GridRow rowOfRecord(const QStringList& record, qsizetype index) {
    GridRow row{static_cast<int>(index + 1)};
    qsizetype end = record.size();
    while (end > 0 && record[end - 1].isEmpty()) --end;
    // One cell too many is enough for the refusal.
    end = std::min<qsizetype>(end, mostQuoteColumns + 1);
    row.cells.reserve(end);
    for (qsizetype column = 0; column < end; ++column) row.cells.append(GridCell(record[column]));
    return row;
}

/// The words of a line, with each currency or percent sign joined to its number.
QStringList tokensOfLine(QString line, bool spacesGroupDigits) {
    static const QRegularExpression before(R"((?<![\d.,] )(?<!\S)([-(]?[$€£¥]) +(?=[-(\d]))");
    static const QRegularExpression after(R"((?<=\d) (%|€|kr\.?|[A-Z]{3}(?=$|\s+[-\d]))(?!\S))");
    static const QRegularExpression group(R"((?<![\w.,/-])(\d{1,3}) (?=\d{3}(?:[ \x{a0}]\d{3}){0,5}[,.]\d\d(?!\d)))");
    static const QRegularExpression gap("[ \t]+");
    line.replace(before, "\\1").replace(after, "\u00a0\\1");
    if (spacesGroupDigits) line.replace(group, "\\1\u00a0");
    return line.split(gap, Qt::SkipEmptyParts);
}

struct SpacedLine {
    QStringList words;
    QString quantity;
    QString price;
    QString discount;
    QString amount;
};

bool multipliesOut(const QString& quantity, const QString& price, const QString& discount, const QString& amount) {
    return std::ranges::any_of(std::array{DecimalMark::Point, DecimalMark::Comma}, [&](DecimalMark mark) {
        const auto value = [mark](const QString& text) { return numeralOf(text).under(mark).value_or(0); };
        return value(amount) != 0 && value(quantity) == std::round(value(quantity)) &&
               isProduct(value(amount), value(quantity), value(price) * (1 - std::abs(value(discount)) / 100));
    });
}

/// Finds the quantity and price that give the last number, among the last few words and the first two.
bool takeProduct(SpacedLine& line) {
    const qsizetype count = line.words.size();
    const qsizetype tail = std::max<qsizetype>(0, count - 5);
    QList<qsizetype> places;
    for (qsizetype at = count - 1; at >= 0; --at) {
        const Numeral numeral = at >= tail || at < 2 ? numeralOf(line.words[at]) : Numeral();
        if (numeral.percent && at >= count - 2)
            line.discount = line.words[at];
        else if (numeral && !numeral.percent)
            places.append(at);
    }
    const auto isCount = [&](qsizetype at) {
        const Numeral numeral = numeralOf(line.words[at]);
        return numeral.sign.isEmpty() && !line.words[at].right(3).contains(u'.') &&
               !line.words[at].right(3).contains(u',');
    };
    for (const qsizetype price : places) {
        for (const qsizetype quantity : places) {
            if (price == quantity || price < tail || !isCount(quantity) || (isCount(price) && price < quantity))
                continue;
            if (!multipliesOut(line.words[quantity], line.words[price], {}, line.amount) &&
                !multipliesOut(line.words[quantity], line.words[price], line.discount, line.amount))
                continue;
            line.quantity = line.words[quantity];
            line.price = line.words[price];
            const bool leads = quantity < 2 && price - quantity > 1 && !numeralOf(line.words[quantity + 1]);
            line.words.resize(leads ? price : std::min(price, quantity));
            if (leads) line.words.removeAt(quantity);
            return true;
        }
    }
    line.discount.clear();
    return false;
}

SpacedLine takeApart(const QString& text, bool spacesGroupDigits) {
    static const QRegularExpression cents(R"(\d[.,]\d\d\D*$|\d[,.\x{a0}]\d{3}\D*$)");
    SpacedLine line;
    line.words = tokensOfLine(text, spacesGroupDigits);
    if (line.words.size() < 2) return line;
    const QString last = line.words.last();
    const Numeral numeral = numeralOf(last);
    const bool included = !numeral && Folded(last).says(Word::Included) && numeralOf(line.words[line.words.size() - 2]);
    if (!included && (!numeral || numeral.percent || last.endsWith(u'.'))) return line;
    line.amount = line.words.takeLast();
    if (included) line.quantity = line.words.takeLast();
    if (included || takeProduct(line) || !numeral.sign.isEmpty() || last.contains(cents)) return line;
    line.words.append(std::exchange(line.amount, {}));
    return line;
}

SpacedLine spacedLineOf(const QString& text) {
    // "2 150 000,00" is a quantity and a price, or one number.
    static const QRegularExpression count(R"((?<!\S)(\d{1,3}) (?=\d{1,3}(?: \d{3}){0,5}[,.]\d\d(?!\d)))");
    SpacedLine line = takeApart(text, false);
    if (line.price.isEmpty()) line = takeApart(text, true);
    if (!line.price.isEmpty()) return line;
    const QRegularExpressionMatch first = count.match(text);
    if (!first.hasMatch()) return line;
    const SpacedLine parted = takeApart(QString(text).insert(first.capturedEnd(), u' '), true);
    return parted.price.isEmpty() ? line : parted;
}

/// The separator under which a row names most columns; failing that, the one that parts most rows.
QChar likeliestSeparator(const QString& text) {
    constexpr qsizetype sampleSize = 32000;
    const QString sample = text.left(sampleSize);
    const QByteArray utf8 = sample.toUtf8();
    QChar byHeading;
    QChar byRows;
    int mostNames = 0;
    int mostRows = 0;
    for (const char separator : {'\t', ';', '|', ','}) {
        if (!utf8.contains(separator)) continue;
        const QList<QStringList> records = splitCsv(utf8, separator).records;
        int rows = 0;
        for (qsizetype index = 0; index < records.size(); ++index) {
            const GridRow row = rowOfRecord(records[index], index);
            rows += row.cells.size() > 1 && row.hasNumber() ? 1 : 0;
            if (const int names = headingStrength(row); names > mostNames)
                std::tie(mostNames, byHeading) = std::pair(names, QLatin1Char(separator));
        }
        // Commas also stand inside numbers and descriptions, so they need a clear lead.
        if (rows > (separator == ',' ? 2 * mostRows : mostRows))
            std::tie(mostRows, byRows) = std::pair(rows, QLatin1Char(separator));
    }
    if (!byHeading.isNull()) return byHeading;
    if (byRows.isNull()) return u' ';
    if (byRows != u',') return byRows;
    const auto products = std::ranges::count_if(
        sample.split(u'\n'), [](const QString& line) { return !spacedLineOf(line).price.isEmpty(); });
    return products > 0 && 3 * products >= mostRows ? u' ' : byRows;
}

} // namespace

Result<Sheet> sheetOfSpacedLines(const QStringList& lines, const QString& fileName, Pace& pace) {
    static const QRegularExpression position(R"(^\d{1,3}(\.\d{1,2})*\.?$)");
    using Role = ColumnRole;
    Sheet sheet{.separator = u' ',
                .roles = {Role::Position, Role::PartNumber, Role::Description, Role::Quantity, Role::UnitPrice,
                          Role::Discount, Role::Amount}};
    GridTally tally(fileName);
    for (int number = 0; const QString& line : lines) {
        ++number;
        if (const Result<void> added = line.isEmpty() ? Result<void>() : tally.addCell(number, 0, line.size()); !added)
            return fail(added.error());
    }
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!pace.atRow(index, lines.size())) return cancellation();
        SpacedLine line = spacedLineOf(lines[index]);
        if (line.words.isEmpty() && line.amount.isEmpty()) continue;
        QStringList cells(2);
        if (!line.quantity.isEmpty() && line.words.size() > 1 && line.words.first().contains(position))
            cells[0] = line.words.takeFirst();
        if (!line.quantity.isEmpty() && line.words.size() > 1 && looksLikePartNumber(line.words.first()))
            cells[1] = line.words.takeFirst();
        cells << line.words.join(u' ') << line.quantity << line.price << line.discount << line.amount;
        sheet.rows.append(rowOfRecord(cells, index));
    }
    return sheet;
}

Result<Sheet> sheetOfText(const QByteArray& contents, const QString& fileName, QChar separator, Pace& pace) {
    QString text = decodeCsv(contents);
    while (text.endsWith(QChar(0)) || text.endsWith(QChar(0x1a))) text.chop(1);
    if (text.contains(QChar(0)))
        return fail(Text::tr("“%1” is not a quote that can be read. Save it as XLSX, CSV or PDF.").arg(fileName));
    // Bytes are replaced in one pass, whereas a QString moves its whole tail again and again.
    text = QString::fromUtf8(normalizedText(text, QString::NormalizationForm_C)
                                 .toUtf8()
                                 .replace("\ufeff", "")
                                 .replace("\u200b", "")
                                 .replace("\r\r\n", "\n")
                                 .replace("\r\n", "\n")
                                 .replace('\r', '\n'));
    // Spreadsheets save empty rows and cells too, which the limits do not count.
    if (text.count(u'\n') > 2LL * mostQuoteRows) return tooManyCells(fileName);
    if (text.startsWith("sep=", Qt::CaseInsensitive) && text.indexOf(u'\n') == 5) {
        if (separator.isNull()) separator = text[4];
        text.remove(0, 5);
    }
    if (separator.isNull()) separator = likeliestSeparator(text);
    if (separator == u' ') return sheetOfSpacedLines(text.split(u'\n'), fileName, pace);
    if (text.count(separator) > 2 * mostQuoteCells) return tooManyCells(fileName);

    const CsvRecords split = splitCsv(text.toUtf8(), separator.toLatin1());
    if (split.endsInsideQuotes) {
        return fail(Text::tr("“%1”, row %2: a quotation mark is never closed. The file may be cut short; get it again.")
                        .arg(fileName)
                        .arg(split.records.size()));
    }
    Sheet sheet{.separator = separator};
    GridTally tally(fileName);
    for (qsizetype index = 0; index < split.records.size(); ++index) {
        if (!pace.atRow(index, split.records.size())) return cancellation();
        GridRow row = rowOfRecord(split.records[index], index);
        if (const Result<void> added = tally.addRow(row); !added) return fail(added.error());
        if (!row.cells.isEmpty()) sheet.rows.append(std::move(row));
    }
    return sheet;
}

} // namespace rr::reading
