#include "model/import/requested.h"
#include "model/import/sheet.h"

#include <QDir>
#include <QXmlStreamReader>

#include <zip.h>

namespace rr::reading {

namespace {

struct CellFormat {
    bool isDate = false;
    bool isPercent = false;
    QString sign;
};

CellFormat formatOf(int id, const QString& code) {
    static const QRegularExpression literal(R"re(\[\$([^-\]]*)[^\]]*\]|"([^"]*)"|\[[^\]]*\]|[_*].|\\(.)|([$€£¥]))re");
    static const QRegularExpression dateLetter("[dy]", QRegularExpression::CaseInsensitiveOption);
    const QString positive = code.section(u';', 0, 0);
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
    return {column - 1, reference.sliced(at).toInt()};
}

/// The text of a string item, whose runs may be formatted one by one.
QString textOfRuns(QXmlStreamReader& xml) {
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) --depth;
        if (!xml.isStartElement()) continue;
        if (xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.name() == u"r")
            ++depth;
        else
            xml.skipCurrentElement();
    }
    return text.remove("_x000D_").remove(u'\r').trimmed();
}

class WorkbookReader {
public:
    WorkbookReader(const QByteArray& contents, QString fileName, Pace& pace)
        : m_fileName(std::move(fileName)), m_pace(pace) {
        zip_source_t* source = zip_source_buffer_create(contents.constData(), contents.size(), 0, nullptr);
        m_archive.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!m_archive) zip_source_free(source);
    }

    Result<QList<Sheet>> read() {
        if (!m_archive) return damaged();
        if (zip_name_locate(m_archive.get(), "xl/workbook.xml", ZIP_FL_NOCASE) < 0)
            return fail(Text::tr("“%1” is not an XLSX workbook. Save it as XLSX, CSV or PDF.").arg(m_fileName));
        QMap<QString, QString> paths;
        eachElement("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            const QString target = attributes.value("Target").toString();
            const QString path = target.startsWith(u'/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
            if (attributes.value("Type").endsWith(u"/worksheet")) paths[attributes.value("Id").toString()] = path;
            if (attributes.value("Type").endsWith(u"/sharedStrings")) readStrings(path);
            if (attributes.value("Type").endsWith(u"/styles")) readFormats(path);
        });
        QList<Sheet> sheets;
        eachElement("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            const QXmlStreamAttributes attributes = xml.attributes();
            if (attributes.value("date1904") == u"1" || attributes.value("date1904") == u"true")
                m_dayZero = {1904, 1, 1};
            if (xml.name() != u"sheet") return;
            for (const QXmlStreamAttribute& attribute : attributes) {
                if (attribute.name() != u"id" || !paths.contains(attribute.value().toString())) continue;
                sheets.append({attributes.value("name").toString(), readRows(paths[attribute.value().toString()]),
                               attributes.value("state").contains(u"idden")});
            }
        });
        if (m_fault) return fail(*m_fault);
        return sheets;
    }

private:
    tl::unexpected<Error> damaged() const {
        return fail(Text::tr("“%1” is a damaged or incomplete workbook. Download it again, or ask for a new copy.")
                        .arg(m_fileName));
    }

    void stop(const tl::unexpected<Error>& fault) {
        if (!m_fault) m_fault = fault.value();
    }

    QByteArray unpack(const QString& path) {
        zip_stat_t status;
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen(m_archive.get(), qUtf8Printable(path), ZIP_FL_NOCASE), zip_fclose);
        if (!file || zip_stat(m_archive.get(), qUtf8Printable(path), ZIP_FL_NOCASE, &status) != 0) {
            stop(damaged());
            return {};
        }
        if (status.size > static_cast<zip_uint64_t>(largestInflatedQuote - m_inflated)) {
            stop(fail(Text::tr("“%1” unpacks to more than %2 MiB. Copy the quoted lines into a workbook of their own.")
                          .arg(m_fileName)
                          .arg(largestInflatedQuote >> 20)));
            return {};
        }
        // One byte more than is declared, so that the checksum is reached and a false size shows.
        const auto size = static_cast<qsizetype>(status.size);
        QByteArray bytes(size + 1, Qt::Uninitialized);
        char beyond = 0;
        if (zip_fread(file.get(), bytes.data(), bytes.size()) != size || zip_fread(file.get(), &beyond, 1) != 0)
            stop(damaged());
        m_inflated += size;
        bytes.chop(1);
        return bytes;
    }

    template <class Visit> void eachElement(const QString& path, Visit visit) {
        if (m_fault) return;
        const QByteArray bytes = unpack(path);
        QXmlStreamReader xml(bytes);
        for (qsizetype tokens = 0; !m_fault && !xml.atEnd(); ++tokens) {
            const QXmlStreamReader::TokenType token = xml.readNext();
            if (token == QXmlStreamReader::DTD) stop(damaged());
            if (token == QXmlStreamReader::StartElement) visit(xml);
            if (tokens % 4096 == 4095 &&
                !m_pace.at(static_cast<double>(xml.characterOffset()) / static_cast<double>(m_inflated)))
                stop(cancellation());
        }
        if (xml.hasError()) stop(damaged());
    }

    void readStrings(const QString& path) {
        eachElement(path, [this](QXmlStreamReader& xml) {
            if (xml.name() == u"si") m_strings.append(textOfRuns(xml));
        });
    }

    void readFormats(const QString& path) {
        QMap<int, QString> codes;
        bool inCellFormats = false;
        eachElement(path, [&](QXmlStreamReader& xml) {
            const int id = xml.attributes().value("numFmtId").toInt();
            if (xml.name() == u"numFmt" && !codes.contains(id))
                codes[id] = xml.attributes().value("formatCode").toString();
            if (xml.name().endsWith(u"Xfs")) inCellFormats = xml.name() == u"cellXfs";
            if (xml.name() == u"xf" && inCellFormats) m_formats.append(formatOf(id, codes.value(id)));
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

    GridCell readCell(QXmlStreamReader& xml, const QXmlStreamAttributes& attributes) const {
        QString value;
        bool isFormula = false;
        while (xml.readNextStartElement()) {
            isFormula = isFormula || xml.name() == u"f";
            if (xml.name() == u"v")
                value = xml.readElementText();
            else if (xml.name() == u"is")
                value = textOfRuns(xml);
            else
                xml.skipCurrentElement();
        }
        const QStringView type = attributes.value(QLatin1String("t"));
        bool isNumber = false;
        const double number = type.isEmpty() || type == u"n" ? value.toDouble(&isNumber) : 0;
        GridCell cell = isNumber && std::isfinite(number)
                            ? cellOfNumber(number, m_formats.value(attributes.value(QLatin1String("s")).toInt()))
                        : type == u"s" && !value.isEmpty() ? GridCell(m_strings.value(value.toInt()))
                        : type == u"b"                     ? GridCell(value == u"1" ? "TRUE" : "FALSE")
                                                           : GridCell(value.trimmed());
        // A formula that gives an empty text has been calculated. A request's may not have been since its price came.
        cell.isFormula = isFormula && (type != u"str" || cell.text == openPriceWords());
        return cell;
    }

    /// Text that is merged down over several rows belongs to each. A number does not: it would count twice.
    static void spreadMerged(QList<GridRow>& rows, QStringView range) {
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
            if (!row->hasNumber()) continue;
            row->cells.resize(std::max<qsizetype>(row->cells.size(), column + 1));
            row->cells[column] = source;
        }
    }

    QList<GridRow> readRows(const QString& path) {
        constexpr int lastRowOfASheet = 1 << 20;
        QList<GridRow> rows;
        int number = 0;
        int column = -1;
        eachElement(path, [&](QXmlStreamReader& xml) {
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
            if (rows.isEmpty() || rows.last().number != number) {
                rows.append(GridRow{number});
                ++m_rows;
            }
            m_cells += column + 1 - rows.last().cells.size();
            if (column >= mostQuoteColumns || m_rows > mostQuoteRows || m_cells > 40LL * mostQuoteRows) {
                stop(tooManyCells(m_fileName));
                return;
            }
            rows.last().cells.resize(column);
            rows.last().cells.append(std::move(cell));
        });
        return rows;
    }

    QString m_fileName;
    Pace& m_pace;
    std::unique_ptr<zip_t, void (*)(zip_t*)> m_archive{nullptr, zip_discard};
    QStringList m_strings;
    QList<CellFormat> m_formats;
    QDate m_dayZero{1899, 12, 30};
    qint64 m_inflated = 0;
    qint64 m_rows = 0;
    qint64 m_cells = 0;
    std::optional<Error> m_fault;
};

} // namespace

Result<QList<Sheet>> sheetsOfWorkbook(const QByteArray& contents, const QString& fileName, Pace& pace) {
    return WorkbookReader(contents, fileName, pace).read();
}

} // namespace rr::reading
