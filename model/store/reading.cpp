#include "model/store/reading.h"

#include "model/store/tables.h"

#include <QDate>

namespace rr {

namespace {

constexpr qsizetype longestStoredName = 2000;
constexpr qsizetype longestStoredText = 1000000;
constexpr int longestShown = 80;
constexpr int lossesListedOfATable = 100;

QString shownCell(const QVariant& value) {
    return value.isValid() ? value.toString().left(longestShown).simplified() : "NULL";
}

QStringList columnNames(const char* columns) {
    return QString::fromLatin1(columns).split(", ");
}

/// Either may be empty.
Text describeDrop(const QString& label, const QString& scenario) {
    if (scenario.isEmpty())
        return label.isEmpty() ? Text::tr("An entry was dropped.") : Text::tr("“%1” was dropped.").arg(label);
    return label.isEmpty() ? Text::tr("An entry was dropped from “%1”.").arg(scenario)
                           : Text::tr("“%1” was dropped from “%2”.").arg(label).arg(scenario);
}

} // namespace

Text sqliteReports(const QString& failure) {
    return Text::tr("SQLite reports: %1.").arg(failure);
}

const QVariant& RowReader::take(int type, int otherType) {
    const QVariant& value = m_cells[m_next++];
    if (value.typeId() != type && value.typeId() != otherType) reject();
    return value;
}

QString RowReader::key() {
    const QString value = take(QMetaType::QString).toString();
    if (value.size() > longestStoredText) reject();
    return value;
}

QString RowReader::words(qsizetype longest) {
    const QVariant& value = m_cells[m_next++];
    if (value.typeId() != QMetaType::QString) {
        m_file.mend(blame(Text::tr("Column “%1” of the table “%2” holds “%3”, which is not text.")),
                    Text::tr("A question mark takes the place of a text."));
        return "?";
    }
    const QString whole = value.toString();
    if (whole.size() > longest) {
        m_file.mend(blame(Text::tr("Column “%1” of the table “%2” holds “%3…”, which is too long.")),
                    Text::tr("A text was shortened."));
    }
    return whole.left(longest);
}

QString RowReader::text() {
    return words(longestStoredText);
}

QString RowReader::name() {
    return words(longestStoredName);
}

QByteArray RowReader::bytes() {
    return take(QMetaType::QByteArray, QMetaType::QString).toByteArray();
}

qint64 RowReader::integer(qint64 least, qint64 most) {
    const qint64 value = take(QMetaType::LongLong).toLongLong();
    if (value < least || value > most) reject();
    return value;
}

double RowReader::real(double least, double most) {
    // SQLite reads a NaN as NULL.
    const double value = take(QMetaType::Double, QMetaType::LongLong).toDouble();
    if (value < least || value > most) reject();
    return value;
}

std::optional<int> RowReader::optionalCount(int least) {
    return orNull([&] { return count(least); });
}

std::optional<double> RowReader::optionalReal(double least, double most) {
    return orNull([&] { return real(least, most); });
}

Currency RowReader::currency() {
    const std::optional<Currency> value = Currency::fromCode(key());
    if (!value) reject();
    return *value;
}

QDate RowReader::date() {
    const QString day = key();
    const QDate value = QDate::fromString(day, Qt::ISODate);
    if (!day.isEmpty() && !value.isValid()) reject();
    return value;
}

Text RowReader::blame(const Text& message) const {
    return message.arg(columnNames(m_columns).value(m_next - 1))
        .arg(QString(m_file.table()))
        .arg(shownCell(m_cells[m_next - 1]));
}

void RowReader::reject() const {
    throw Damage{blame(Text::tr("Column “%1” of the table “%2” holds “%3”, which is not valid there."))};
}

void RowReader::rejectAsDangling() const {
    throw Damage{blame(Text::tr("Column “%1” of the table “%2” refers to “%3”, which is missing."))};
}

void RowReader::rejectAsRepeated() const {
    throw Damage{blame(Text::tr("Column “%1” of the table “%2” holds “%3” twice."))};
}

QString RowReader::label() const {
    const QStringList columns = columnNames(m_columns);
    for (const char* column : {"name", "description", "key", "file_name", "code"}) {
        const QVariant value = m_cells.value(columns.indexOf(QLatin1StringView(column)));
        if (value.typeId() == QMetaType::QString) return shownCell(value);
    }
    return {};
}

void ProjectFile::mend(const Text& cause, const Text& remedy) {
    if (!m_losses) throw Damage{cause};
    if (++m_mended <= lossesListedOfATable) m_losses->push_back(lossIn(m_table, remedy, cause));
}

void ProjectFile::each(const char* table, const char* columns, const std::function<void(RowReader&)>& read,
                       const char* order) {
    m_table = table;
    m_mended = 0;
    const qint64 most = mostRowsOf(table);
    const QString source = QStringLiteral(" FROM ") + table;
    const bool isTooLong =
        !m_database.query("SELECT 1" + source + " LIMIT 1 OFFSET " + QString::number(most)).isEmpty();
    if (isTooLong) {
        mend(
            Text::tr("The table “%1” may have at most %n row(s).", nullptr, static_cast<int>(most)).arg(QString(table)),
            Text::tr("The further rows were dropped."));
    }
    const QString sorted = order ? QStringLiteral(" ORDER BY ") + order : QString();
    const QString limit = isTooLong ? " LIMIT " + QString::number(most) : QString();
    m_database.eachRow(QStringLiteral("SELECT ") + columns + source + sorted + limit, [&](const QVariantList& cells) {
        RowReader row(*this, columns, cells);
        try {
            read(row);
        } catch (const Damage& damage) {
            const bool hasScenario = QByteArrayView(columns).startsWith("scenario_id");
            const ScenarioId scenario{hasScenario ? cells.first().toLongLong() : 0};
            mend(damage.cause, describeDrop(row.label(), project.scenarios.value(scenario).name));
        }
    });
    if (const int more = std::exchange(m_mended, 0) - lossesListedOfATable; more > 0)
        m_losses->push_back(lossIn(table, Text::tr("The same goes for %n more row(s).", nullptr, more), {}));
    if (const QString failure = m_database.takeFailure(); !failure.isEmpty())
        mend(sqliteReports(failure), Text::tr("A whole table was dropped."));
}

} // namespace rr
