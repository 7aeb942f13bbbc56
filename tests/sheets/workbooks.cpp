#include "tests/sheets/workbooks.h"

#include "model/core/files.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <zip.h>

namespace rr::test {

namespace {

/// The text, or else an attribute, of each element of a name.
QStringList foundInXml(const QString& xml, QStringView element, const QString& attribute = {}) {
    QStringList found;
    for (QXmlStreamReader reader(xml); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement || reader.name() != element) continue;
        found.append(attribute.isEmpty() ? reader.readElementText(QXmlStreamReader::IncludeChildElements)
                                         : reader.attributes().value(attribute).toString());
    }
    return found;
}

} // namespace

OpenedBook::OpenedBook(const QByteArray& file) {
    zip_t* archive =
        zip_open_from_source(zip_source_buffer_create(file.data(), file.size(), 0, nullptr), ZIP_RDONLY, nullptr);
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive, 0); ++index) {
        zip_stat_t part;
        zip_stat_index(archive, index, 0, &part);
        QByteArray bytes(static_cast<qsizetype>(part.size), 0);
        zip_file_t* opened = zip_fopen_index(archive, index, 0);
        zip_fread(opened, bytes.data(), part.size);
        zip_fclose(opened);
        m_parts.insert(part.name, bytes);
    }
    zip_discard(archive);
}

QStringList OpenedBook::sheetNames() const {
    return foundInXml(m_parts["xl/workbook.xml"], u"sheet", "name");
}

OpenedBook::Entries OpenedBook::sheet(const QString& name) const {
    const QStringList strings = foundInXml(m_parts["xl/sharedStrings.xml"], u"si");
    QXmlStreamReader reader(m_parts[QStringLiteral("xl/worksheets/sheet%1.xml").arg(sheetNames().indexOf(name) + 1)]);
    Entries entries;
    QString cell;
    QString type;
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement) continue;
        if (reader.name() == u"c") {
            cell = reader.attributes().value("r").toString();
            type = reader.attributes().value("t").toString();
        } else if (reader.name() == u"f") {
            entries[cell].formula = reader.readElementText();
        } else if (reader.name() == u"v") {
            const QString value = reader.readElementText();
            entries[cell].value = type == u"s" ? strings[value.toInt()] : value;
            entries[cell].isText = type.startsWith(u's');
        }
    }
    return entries;
}

QString OpenedBook::wholeText() const {
    return m_parts.values().join(u'\n');
}

void OpenedBook::enter(const QString& cell, const QString& typed) {
    bool isNumber = false;
    typed.toDouble(&isNumber);
    const QString written =
        isNumber ? R"(<c r="%1"><v>%2</v></c>)" : R"(<c r="%1" t="inlineStr"><is><t>%2</t></is></c>)";
    m_parts["xl/worksheets/sheet1.xml"].replace(
        QRegularExpression(QStringLiteral(R"(<c r="%1"[^>]*?(?:/>|>.*?</c>))").arg(cell)),
        written.arg(cell, typed.toHtmlEscaped()));
}

QByteArray OpenedBook::saved() const {
    const QTemporaryDir folder;
    const QString path = folder.filePath("book.xlsx");
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE, nullptr);
    QList<QByteArray> kept;
    for (const auto& [name, text] : m_parts.asKeyValueRange()) {
        kept.append(text.toUtf8());
        zip_file_add(archive, qPrintable(name),
                     zip_source_buffer(archive, kept.last().constData(), kept.last().size(), 0), 0);
    }
    zip_close(archive);
    return must(readFile(path, 1 << 24));
}

int rowStarting(const OpenedBook::Entries& entries, QChar column, const QString& words) {
    for (int row = 1; row < 500; ++row) {
        if (entries.value(column + QString::number(row)).value.startsWith(words)) return row;
    }
    return 0;
}

} // namespace rr::test
