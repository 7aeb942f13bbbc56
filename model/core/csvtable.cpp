#include "model/core/csvtable.h"

#include "model/core/bounds.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <csv.h>

namespace rr {

QString decodeCsv(const QByteArray& contents) {
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(contents);
    if (!encoding && contents.size() > 1 && (contents[0] == '\0') != (contents[1] == '\0')) {
        encoding = contents[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    }
    QStringDecoder unicode(encoding.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = unicode.decode(contents);
    if (encoding || !unicode.hasError()) return text;
    QStringDecoder windows("windows-1252");
    return windows.isValid() ? QString(windows.decode(contents)) : QString::fromLatin1(contents);
}

CsvRecords splitCsv(const QByteArray& utf8, char separator) {
    struct State : CsvRecords {
        QStringList open;
    };
    const auto onField = [](void* field, size_t size, void* state) {
        static_cast<State*>(state)->open.append(
            QString::fromUtf8(static_cast<const char*>(field), static_cast<qsizetype>(size)).trimmed());
    };
    const auto onRecord = [](int, void* state) {
        auto& result = *static_cast<State*>(state);
        result.records.append(std::exchange(result.open, {}));
    };
    State result;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char character) { return character == ' ' ? 1 : 0; });
    csv_parse(&parser, utf8.constData(), utf8.size(), onField, onRecord, &result);
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    result.endsInsideQuotes = csv_fini(&parser, onField, onRecord, &result) != 0;
    csv_free(&parser);
    return {result.records, result.endsInsideQuotes};
}

namespace {

constexpr qsizetype mostTitleRows = 100;

QStringList asColumnNames(const QStringList& cells) {
    static const QRegularExpression gap(R"([\s\x{a0}-]+)");
    QStringList names;
    for (const QString& cell : cells) names.append(cell.toLower().remove(QChar(0xfeff)).replace(gap, "_"));
    return names;
}

tl::unexpected<Error> tableTooLarge(const QString& fileName) {
    return fail(Text::tr("“%1” has more than %2 rows, %3 columns or %4 cells. Split it into several files.")
                    .arg(fileName)
                    .arg(qint64{mostTableRows})
                    .arg(qint64{mostTableColumns})
                    .arg(qint64{mostTableCells}));
}

/// Enough to hold the heading, even under titles of several lines each.
QByteArray firstLinesOf(const QByteArray& utf8) {
    qsizetype lines = 0;
    const auto end =
        std::ranges::find_if(utf8, [&](char each) { return each == '\n' && ++lines == 4 * mostTitleRows; });
    return utf8.first(end - utf8.begin());
}

Result<CsvTable> tableUnder(const CsvRecords& parsed, qsizetype heading, QChar separator, const QString& fileName) {
    if (parsed.endsInsideQuotes) {
        return fail(
            Text::tr("“%1”, row %2: a quotation mark is never closed.").arg(fileName).arg(parsed.records.size() + 1));
    }
    CsvTable table{asColumnNames(parsed.records[heading]), {}, separator};
    QSet<QString> named;
    for (const QString& column : std::as_const(table.columns)) {
        if (column.size() > longestCell) return cellTooLong(fileName, heading + 1);
        if (named.contains(column))
            return fail(Text::tr("“%1” has two columns named “%2”.").arg(fileName).arg(column.left(80)));
        if (!column.isEmpty()) named.insert(column);
    }
    for (qsizetype index = heading + 1; index < parsed.records.size(); ++index) {
        QStringList cells = parsed.records[index];
        if (std::ranges::all_of(std::as_const(cells), &QString::isEmpty) || cells.constFirst().startsWith(u'#') ||
            (cells.size() == table.columns.size() && asColumnNames(cells.mid(0, 2)) == table.columns.mid(0, 2) &&
             asColumnNames(cells) == table.columns))
            continue;
        if (std::ranges::max(std::as_const(cells), {}, &QString::size).size() > longestCell)
            return cellTooLong(fileName, index + 1);
        if ((table.rows.size() + 1) * table.columns.size() > mostTableCells) return tableTooLarge(fileName);
        if (!std::ranges::all_of(cells.mid(table.columns.size()), &QString::isEmpty)) {
            return fail(
                Text::tr(
                    "“%1”, row %2: it has %3 cells, but the heading has %4. Put quotation marks around a cell that holds the separator.")
                    .arg(fileName)
                    .arg(index + 1)
                    .arg(cells.size())
                    .arg(table.columns.size()));
        }
        if (cells.size() != table.columns.size()) cells.resize(table.columns.size());
        table.rows.append({static_cast<int>(index + 1), cells});
    }
    return table;
}

/// The number in the C locale, if it is well formed under this decimal mark.
std::optional<QString> numberUnder(QString written, DecimalMark mark) {
    static const QRegularExpression spacing(R"((?<=\d)[\s\x{a0}\x{202f}'’](?=\d{3}))");
    static const QRegularExpression form(R"(^[-+]?(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d+)?([eE][-+]?\d+)?$)");
    written.remove(spacing);
    if (mark == DecimalMark::Comma) {
        for (QChar& character : written) character = character == u',' ? u'.' : character == u'.' ? u',' : character;
    }
    return form.match(written).hasMatch() ? std::optional(written.remove(u',')) : std::nullopt;
}

} // namespace

Result<CsvTable> readCsvTable(const QByteArray& contents, const QString& fileName,
                              const std::function<bool(const QString&)>& isColumn) {
    if (contents.startsWith("PK\x03\x04"))
        return fail(Text::tr("“%1” is a workbook. Save its sheet as CSV.").arg(fileName));
    const QByteArray utf8 = normalizedText(decodeCsv(contents), QString::NormalizationForm_KC)
                                .toUtf8()
                                .replace("\r\n", "\n")
                                .replace('\r', '\n')
                                .replace('\x1a', "");
    const qsizetype lines = utf8.count('\n');
    if (lines > mostTableRows) return tableTooLarge(fileName);
    const QByteArray start = firstLinesOf(utf8);
    qsizetype mostNames = 0, heading = mostTitleRows;
    char chosen = 0;
    bool anyTooWide = false;
    for (const char separator : {',', ';', '\t', '|'}) {
        if (start.count(separator) > mostTableCells) return tableTooLarge(fileName);
        const QList<QStringList> records = splitCsv(start, separator).records;
        for (qsizetype index = 0; index < records.size() && index <= heading; ++index) {
            const qsizetype width = records[index].size();
            anyTooWide = anyTooWide || width > mostTableColumns;
            if (width < 2 || width > mostTableColumns) continue;
            const qsizetype names = std::ranges::count_if(asColumnNames(records[index]), isColumn);
            if (names < 2 || (index == heading && names <= mostNames)) continue;
            std::tie(mostNames, heading, chosen) = std::tuple(names, index, separator);
        }
    }
    if (chosen == 0 ? anyTooWide : utf8.count(chosen) + lines > mostTableCells) return tableTooLarge(fileName);
    if (chosen == 0) return fail(Text::tr("“%1” has no row that names its columns.").arg(fileName));
    return tableUnder(splitCsv(utf8, chosen), heading, QLatin1Char(chosen), fileName);
}

DecimalMark decimalMarkOf(const QStringList& numbers) {
    bool point = false;
    bool comma = false;
    for (const QString& number : numbers) {
        const bool underPoint = numberUnder(number, DecimalMark::Point).has_value();
        const bool underComma = numberUnder(number, DecimalMark::Comma).has_value();
        point = point || (underPoint && !underComma);
        comma = comma || (underComma && !underPoint);
    }
    return point == comma ? DecimalMark::Unknown : point ? DecimalMark::Point : DecimalMark::Comma;
}

Result<QString> plainNumber(const QString& written, DecimalMark mark) {
    const std::optional<QString> underPoint = numberUnder(written, DecimalMark::Point);
    const std::optional<QString> underComma = numberUnder(written, DecimalMark::Comma);
    if (!underPoint || !underComma || underPoint == underComma)
        return underPoint.value_or(underComma.value_or(written));
    if (mark != DecimalMark::Unknown) return mark == DecimalMark::Point ? *underPoint : *underComma;
    return fail(Text::tr("“%1” could be %2 or %3. Write it without a thousands separator.")
                    .arg(written)
                    .arg(*underPoint)
                    .arg(*underComma));
}

} // namespace rr
