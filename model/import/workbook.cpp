#include "model/core/bounds.h"
#include "model/core/language.h"
#include "model/import/requested.h"
#include "model/import/sheet.h"
#include "model/import/xmlpart.h"

#include <QDir>

#include <zip.h>

namespace rr::reading {

namespace {

constexpr qint64 mostWorkbookParts = 10'000;
constexpr qsizetype longestSheetName = 200;
// Those of Excel itself.
constexpr qsizetype mostCellFormats = 65'536;
constexpr qsizetype longestFormatCode = 255;
constexpr int lastRowOfASheet = 1 << 20;

struct CellFormat {
    bool isDate = false;
    bool isPercent = false;
    QString sign;
};

CellFormat formatOf(int id, const QString& code) {
    static const QRegularExpression literal(R"re(\[\$([^-\]]*)[^\]]*\]|"([^"]*)"|\[[^\]]*\]|[_*].|\\(.)|([$€£¥]))re");
    static const QRegularExpression dateLetter("[dy]", QRegularExpression::CaseInsensitiveOption);
    const QString positive = code.left(longestFormatCode).section(u';', 0, 0);
    QString sign;
    for (const QRegularExpressionMatch& match : literal.globalMatch(positive))
        sign += match.captured(1) + match.captured(2) + match.captured(3) + match.captured(4);
    sign.remove(u' ').remove(u'.').remove(QChar(0xa0));
    const QString bare = QString(positive).remove(literal);
    return {(id >= 14 && id <= 17) || id == 22 || bare.contains(dateLetter), id == 9 || id == 10 || bare.contains(u'%'),
            currenciesOfSign(sign).isEmpty() ? QString() : sign};
}

/// "C12" as column 2 and row 12.
std::pair<int, int> placeOfReference(QStringView reference) {
    int column = 0;
    qsizetype at = 0;
    for (; at < reference.size() && at < 4 && reference[at].isLetter(); ++at)
        column = column * 26 + reference[at].toUpper().unicode() - u'A' + 1;
    return {column - 1, std::clamp(reference.sliced(at).toInt(), 0, lastRowOfASheet)};
}

/// The text of a string item, whose runs may be formatted one by one.
QString textOfRuns(XmlPart& xml) {
    QString text;
    const auto take = [&] {
        // What is too long is refused where a cell uses it.
        if (xml.name() == u"t" && text.size() <= 2 * longestCell) text += xml.text();
    };
    for (const qsizetype item = xml.depth(); xml.nextChild(item);) {
        const bool isRun = xml.name() == u"r";
        take();
        while (isRun && xml.nextChild(item + 1)) take();
    }
    return text.remove("_x000D_").remove(u'\r').trimmed();
}

class WorkbookReader {
public:
    WorkbookReader(const QByteArray& contents, QString fileName, Pace& pace)
        : m_fileName(std::move(fileName)), m_pace(pace), m_tally(m_fileName) {
        const ForMachines asWritten;
        m_openPrice = openPriceWords();
        zip_source_t* source = zip_source_buffer_create(contents.constData(), contents.size(), 0, nullptr);
        m_archive.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!m_archive) zip_source_free(source);
    }

    Result<QList<Sheet>> read() {
        if (!m_archive) return damaged();
        if (zip_get_num_entries(m_archive.get(), 0) > mostWorkbookParts) return excessive();
        if (zip_name_locate(m_archive.get(), "xl/workbook.xml", ZIP_FL_NOCASE) < 0)
            return fail(Text::tr("“%1” is not an XLSX workbook. Save it as XLSX, CSV or PDF.").arg(m_fileName));
        for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive.get(), 0); ++index) {
            if (zip_stat_t status; zip_stat_index(m_archive.get(), index, 0, &status) == 0)
                m_whole += static_cast<double>(status.size);
        }
        QMap<QString, QString> paths;
        QString strings;
        QString styles;
        eachElement("xl/_rels/workbook.xml.rels", [&](XmlPart& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QString target = attributes.value("Target").toString();
            const QString path = target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
            if (attributes.value("Type").endsWith(u"/worksheet")) paths[attributes.value("Id").toString()] = path;
            if (attributes.value("Type").endsWith(u"/sharedStrings")) strings = path;
            if (attributes.value("Type").endsWith(u"/styles")) styles = path;
            if (paths.size() > mostWorkbookParts) stop(excessive());
        });
        if (!strings.isEmpty()) readStrings(strings);
        if (!styles.isEmpty()) readFormats(styles);
        QList<Sheet> sheets;
        eachElement("xl/workbook.xml", [&](XmlPart& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (attributes.value("date1904") == u"1" || attributes.value("date1904") == u"true")
                m_dayZero = {1904, 1, 1};
            if (xml.name() != u"sheet") return;
            for (const QXmlStreamAttribute& attribute : attributes) {
                if (attribute.name() != u"id" || !paths.contains(attribute.value().toString())) continue;
                sheets.append({attributes.value("name").left(longestSheetName).toString(),
                               readRows(paths[attribute.value().toString()]),
                               attributes.value("state").contains(u"idden")});
            }
            if (sheets.size() <= mostQuoteSheets) return;
            stop(fail(Text::tr("“%1” has more than %2 sheets. Copy the quoted lines into a workbook of their own.")
                          .arg(m_fileName)
                          .arg(mostQuoteSheets)));
        });
        if (m_fault) return fail(*m_fault);
        return sheets;
    }

private:
    tl::unexpected<Error> damaged() const {
        return fail(Text::tr("“%1” is a damaged or incomplete workbook. Download it again, or ask for a new copy.")
                        .arg(m_fileName));
    }

    tl::unexpected<Error> excessive() const {
        return fail(
            Text::tr(
                "“%1” has more parts, texts, formats or nested elements than a spreadsheet writes. Open it and save it again.")
                .arg(m_fileName));
    }

    void stop(const tl::unexpected<Error>& fault) {
        if (!m_fault) m_fault = fault.value();
    }

    /// Whether to go on.
    bool admit(const Result<void>& counted) {
        if (!counted) stop(fail(counted.error()));
        return !m_fault;
    }

    void eachElement(const QString& path, const std::function<void(XmlPart&)>& visit) {
        if (m_fault) return;
        zip_stat_t status;
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen(m_archive.get(), qUtf8Printable(path), ZIP_FL_NOCASE), zip_fclose);
        if (!file || zip_stat(m_archive.get(), qUtf8Printable(path), ZIP_FL_NOCASE, &status) != 0)
            return stop(damaged());
        if (status.size > static_cast<zip_uint64_t>(largestInflatedQuote - m_declared)) {
            return stop(
                fail(Text::tr("“%1” unpacks to more than %2 MiB. Copy the quoted lines into a workbook of their own.")
                         .arg(m_fileName)
                         .arg(largestInflatedQuote >> 20)));
        }
        auto left = static_cast<qint64>(status.size);
        m_declared += left;
        XmlPart xml([&](char* bytes, qint64 size) -> qint64 {
            const qint64 unpacked = zip_fread(file.get(), bytes, size);
            left -= unpacked;
            if (!m_pace.at(std::min(1.0, static_cast<double>(m_declared - left) / m_whole))) stop(cancellation());
            // The declared size may be false.
            return m_fault || left < 0 ? -1 : unpacked;
        });
        while (!m_fault && xml.nextElement()) visit(xml);
        if (xml.fault() == XmlPart::Fault::Excessive) stop(excessive());
        // Reading past the end is what checks the checksum.
        if (char beyond = 0;
            xml.fault() == XmlPart::Fault::Damaged || left != 0 || zip_fread(file.get(), &beyond, 1) != 0)
            stop(damaged());
    }

    void readStrings(const QString& path) {
        eachElement(path, [this](XmlPart& xml) {
            if (xml.name() == u"si") m_strings.append(textOfRuns(xml));
            if (m_strings.size() > mostQuoteCells) stop(excessive());
        });
    }

    void readFormats(const QString& path) {
        QMap<int, CellFormat> numbered;
        bool inCellFormats = false;
        eachElement(path, [&](XmlPart& xml) {
            const int id = xml.attributes().value("numFmtId").toInt();
            if (xml.name() == u"numFmt" && !numbered.contains(id))
                numbered[id] = formatOf(id, xml.attributes().value("formatCode").toString());
            if (xml.name().endsWith(u"Xfs")) inCellFormats = xml.name() == u"cellXfs";
            if (xml.name() == u"xf" && inCellFormats)
                m_formats.append(numbered.contains(id) ? numbered[id] : formatOf(id, {}));
            if (std::max(m_formats.size(), numbered.size()) > mostCellFormats) stop(excessive());
        });
    }

    GridCell cellOfNumber(double value, const CellFormat& format) const {
        constexpr double lastSerialDay = 2958465;
        GridCell cell;
        if (format.isDate && value > 0 && value < lastSerialDay) {
            cell.text = m_dayZero.addDays(static_cast<qint64>(value)).toString(Qt::ISODate);
            return cell;
        }
        if (format.isPercent) value *= 100;
        cell.text = QString::number(value, 'g', 15) + (format.isPercent ? "%" : "");
        cell.numeral = {value, value, format.sign, format.isPercent};
        return cell;
    }

    GridCell readCell(XmlPart& xml, const QXmlStreamAttributes& attributes) const {
        QString value;
        bool isFormula = false;
        for (const qsizetype depth = xml.depth(); xml.nextChild(depth);) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.text();
            else if (xml.name() == u"is")
                value = textOfRuns(xml);
        }
        const QStringView type = attributes.value(QLatin1String("t"));
        bool isNumber = false;
        const double number = type.isEmpty() || type == u"n" ? value.toDouble(&isNumber) : 0;
        GridCell cell = isNumber && std::abs(number) < largestNumeral
                            ? cellOfNumber(number, m_formats.value(attributes.value(QLatin1String("s")).toInt()))
                        : type == u"s" && !value.isEmpty() ? GridCell(m_strings.value(value.toInt()))
                        : type == u"b"                     ? GridCell(value == u"1" ? "TRUE" : "FALSE")
                                                           : GridCell(value.trimmed());
        // A formula that gives an empty text has been calculated. A request's may not have been since its price came.
        cell.isFormula = isFormula && (type != u"str" || cell.text == m_openPrice);
        return cell;
    }

    /// Text that is merged down over several rows belongs to each. A number does not: it would count twice.
    void spreadMerged(QList<GridRow>& rows, QStringView range) {
        constexpr int mostMergedRows = 200;
        const qsizetype colon = range.indexOf(u':');
        if (colon < 0) return;
        const auto [column, top] = placeOfReference(range.first(colon));
        const int bottom = std::min(placeOfReference(range.sliced(colon + 1)).second, top + mostMergedRows);
        auto row = std::ranges::lower_bound(rows, top, {}, &GridRow::number);
        if (row == rows.end() || row->number != top) return;
        const GridCell source = row->at(column);
        if (source.numeral || source.text.isEmpty()) return;
        for (++row; row != rows.end() && row->number <= bottom; ++row) {
            // The row has been counted already. Ranges may overlap, so each visit counts as a cell.
            const qsizetype added = std::max<qsizetype>(0, column - row->cells.size());
            if (!admit(m_tally.addCell(row->number, added + 1, source.text.size(), added))) return;
            if (!row->hasNumber()) continue;
            row->cells.resize(std::max<qsizetype>(row->cells.size(), column + 1));
            row->cells[column] = source;
        }
    }

    QList<GridRow> readRows(const QString& path) {
        QList<GridRow> rows;
        int number = 0;
        int column = -1;
        eachElement(path, [&](XmlPart& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (xml.name() == u"row") {
                number = std::clamp(attributes.value(QLatin1String("r")).toInt(), number + 1,
                                    std::max(number + 1, lastRowOfASheet));
                column = -1;
            }
            if (xml.name() == u"mergeCell") spreadMerged(rows, attributes.value(QLatin1String("ref")));
            if (xml.name() != u"c") return;
            column = std::max(column + 1, placeOfReference(attributes.value(QLatin1String("r"))).first);
            GridCell cell = readCell(xml, attributes);
            if (cell.text.isEmpty() && !cell.isFormula) return;
            if (rows.isEmpty() || rows.last().number != number) rows.append(GridRow{number});
            if (!admit(m_tally.addCell(number, column, cell.text.size(), column - rows.last().cells.size()))) return;
            rows.last().cells.resize(column);
            rows.last().cells.append(std::move(cell));
        });
        return rows;
    }

    QString m_fileName;
    Pace& m_pace;
    GridTally m_tally;
    QString m_openPrice;
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_archive{nullptr, zip_discard};
    QStringList m_strings;
    QList<CellFormat> m_formats;
    QDate m_dayZero{1899, 12, 30};
    // What all the parts, and those opened so far, say that they unpack to.
    double m_whole = 1;
    qint64 m_declared = 0;
    std::optional<Error> m_fault;
};

} // namespace

Result<QList<Sheet>> sheetsOfWorkbook(const QByteArray& contents, const QString& fileName, Pace& pace) {
    return WorkbookReader(contents, fileName, pace).read();
}

} // namespace rr::reading
