#include "model/import/telemetrysamples.h"

#include <QDateTime>
#include <QRegularExpression>

namespace rr {

namespace {

using TelemetryQuestion = TelemetryRefusal::Question;

/// "power.draw_[w]" and "power_draw" as "powerdraw".
QString smiFieldOf(const QString& column) {
    static const QRegularExpression decoration(R"([\[(].*|[^a-z])");
    return QString(column).remove(decoration);
}

bool isSmiField(const QString& column) {
    static const QStringList known{"timestamp",
                                   "index",
                                   "uuid",
                                   "gpuuuid",
                                   "name",
                                   "gpuname",
                                   "pcibusid",
                                   "utilizationgpu",
                                   "utilizationmemory",
                                   "powerdraw",
                                   "powerdrawaverage",
                                   "powerdrawinstant",
                                   "memoryused",
                                   "temperaturegpu"};
    return known.contains(smiFieldOf(column));
}

/// "26.10.2026 15:30", as a spreadsheet saves a time again.
QRegularExpressionMatch yearLastDateIn(const QString& text) {
    static const QRegularExpression form(R"(^(\d\d?)([-/.])(\d\d?)[-/.](\d{4}),?( .*)$)");
    return form.match(text);
}

/// Puts the year first in a column whose dates show which of their numbers is the day.
void putYearsFirst(CsvTable& table, qsizetype column) {
    constexpr int lastMonth = 12;
    if (column < 0 || table.rows.isEmpty() || !yearLastDateIn(table.rows.constFirst().cells[column]).hasMatch()) return;
    bool dayFirst = false;
    bool monthFirst = false;
    for (const CsvRow& row : std::as_const(table.rows)) {
        const QRegularExpressionMatch date = yearLastDateIn(row.cells[column]);
        dayFirst = dayFirst || date.capturedView(1).toInt() > lastMonth || date.capturedView(2) == u".";
        monthFirst = monthFirst || date.capturedView(3).toInt() > lastMonth;
    }
    if (dayFirst == monthFirst) return;
    for (CsvRow& row : table.rows) {
        const QRegularExpressionMatch date = yearLastDateIn(row.cells[column]);
        if (date.hasMatch())
            row.cells[column] = date.captured(4) + u'-' + date.captured(dayFirst ? 3 : 1) + u'-' +
                                date.captured(dayFirst ? 1 : 3) + date.captured(5);
    }
}

/// Seconds since 1970 on the cluster's clock.
std::optional<double> clockTimeOf(const QString& text, double utcOffset) {
    bool isNumber = false;
    if (const double number = text.toDouble(&isNumber); isNumber) {
        // A spreadsheet that shortens 1.79288E+12 has lost the hour.
        const double seconds = number >= 1e11 ? number / kilo : number;
        const bool plausible = seconds >= 1e9 && seconds < 1e10 && !text.contains(u'e', Qt::CaseInsensitive);
        return plausible ? std::optional(seconds + utcOffset * 3600) : std::nullopt;
    }
    static const QRegularExpression form(
        R"(^(\d{4})[-/](\d\d?)[-/](\d\d?)[T ]+(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?(Z|UTC|AM|PM|[+-]\d\d:?\d\d)?$)");
    const QRegularExpressionMatch match = form.match(text);
    const auto part = [&](int index) { return match.capturedView(index).toInt(); };
    const QDate date(part(1), part(2), part(3));
    const bool afternoon = match.capturedView(8) == u"PM";
    const int hour = afternoon || match.capturedView(8) == u"AM" ? part(4) % 12 + (afternoon ? 12 : 0) : part(4);
    const QTime time(hour, part(5), part(6));
    if (!date.isValid() || !time.isValid()) return std::nullopt;
    const bool inUtc = match.capturedView(8) == u"Z" || match.capturedView(8) == u"UTC";
    return static_cast<double>(QDate(1970, 1, 1).daysTo(date)) * 86400 + time.msecsSinceStartOfDay() / kilo +
           match.captured(7).replace(u',', u'.').toDouble() + (inUtc ? utcOffset * 3600 : 0);
}

/// "70.58 W" as "70.58" and "W".
std::pair<QString, QString> numberAndUnitOf(const QString& cell) {
    qsizetype end = cell.size();
    while (end > 0 && !cell[end - 1].isDigit()) --end;
    return {cell.left(end), cell.mid(end).trimmed()};
}

bool isAbsentReading(const QString& cell) {
    static const QStringList words{"n/a", "nan", "null", "undefined", "-", "err!"};
    return cell.isEmpty() || cell.startsWith(u'[') || (!cell.front().isDigit() && words.contains(cell.toLower()));
}

/// Reads the columns of a table that hold use or power.
class TelemetryTable {
public:
    TelemetryTable(CsvTable table, QString name, TelemetryChoices choices, TelemetrySamples& samples)
        : m_table(std::move(table)), m_name(std::move(name)), m_choices(std::move(choices)), m_samples(samples) {
        putYearsFirst(m_table, m_time);
    }

    bool isSmiLog() const {
        return column({"utilizationgpu", "utilizationmemory", "powerdraw", "powerdrawaverage", "powerdrawinstant",
                       "memoryused", "temperaturegpu"}) >= 0;
    }

    TelemetryOutcome readSmiLog() {
        if (const qsizetype use = column({"utilizationgpu"}); use >= 0) m_metrics.insert(use, TelemetryMetric::GpuUtil);
        if (const qsizetype power = column({"powerdraw", "powerdrawaverage", "powerdrawinstant"}); power >= 0)
            m_metrics.insert(power, TelemetryMetric::Power);
        if (m_metrics.isEmpty())
            return refuseTelemetry(Text::tr("“%1” has neither utilization.gpu nor power.draw.").arg(m_name));
        const qsizetype unique = column({"uuid", "gpuuuid"});
        const qsizetype local = column({"index", "pcibusid", "gpubusid"});
        const qsizetype host = column({"host", "hostname", "node"});
        const qsizetype model = column({"name", "gpuname"});
        if (unique < 0 && host < 0)
            m_samples.note(Text::tr("No column names a host or a UUID, so each file counts as one host."));
        if (unique < 0 && local < 0 && !hasTimes()) m_samples.loseCount();
        settleDecimalMark();

        // The GPUs of one sample differ by milliseconds, and always come in the same order.
        constexpr double sameSample = 0.09;
        double previous = 0;
        int place = 0;
        return eachRow([&](const CsvRow& row, std::optional<double> time) {
            place = time && std::abs(*time - previous) < sameSample ? place + 1 : 0;
            previous = time.value_or(0);
            m_samples.addModel(row.cells.value(model));
            const QString device = unique >= 0 ? row.cells[unique]
                                               : (host >= 0 ? row.cells[host] : m_name) + u'/' +
                                                     (local >= 0 ? row.cells[local] : QString::number(place));
            return readCells(row, time, [&](qsizetype) { return device; });
        });
    }

    /// A column for each series, as Grafana exports them when they are joined by time.
    TelemetryOutcome readJoinedSeries() {
        if (!hasTimes())
            return refuseTelemetry(
                Text::tr("“%1” has neither the columns of nvidia-smi nor a column “Time”.").arg(m_name));
        static const QRegularExpression metricName("dcgm_fi_[a-z_]*[a-z]");
        QHash<qsizetype, QString> devices;
        for (qsizetype index = 0; index < m_table.columns.size(); ++index) {
            const QString& legend = m_table.columns[index];
            const bool unused = std::ranges::all_of(m_table.rows, [&](const CsvRow& row) {
                return row.cells[index].isEmpty() || !row.cells[index].front().isDigit();
            });
            if (index == m_time || unused) continue;
            const bool named = legend.contains(metricName);
            const std::optional<TelemetryMetric> metric = named ? dcgmMetricIn(legend) : m_choices.metric;
            if (!metric && !named)
                return refuseTelemetry(
                    Text::tr("“%1”: the column “%2” does not say what it measures.").arg(m_name).arg(legend.left(80)),
                    TelemetryQuestion::Metric);
            if (!metric || metric == TelemetryMetric::Energy) {
                m_samples.note(Text::tr("Metrics other than use and power were left out."));
                continue;
            }
            m_metrics.insert(index, *metric);
            devices.insert(index, shortDeviceKey(QString(legend).remove(metricName)));
        }
        m_samples.note(Text::tr("Each column counts as one accelerator."));
        settleDecimalMark();
        return eachRow([&](const CsvRow& row, std::optional<double> time) {
            return readCells(row, time, [&](qsizetype index) { return devices[index]; });
        });
    }

private:
    bool hasTimes() const { return m_time >= 0; }

    qsizetype column(const QStringList& fields) const {
        for (const QString& field : fields) {
            const auto found = std::ranges::find(m_table.columns, field, smiFieldOf);
            if (found != m_table.columns.end()) return found - m_table.columns.begin();
        }
        return -1;
    }

    void settleDecimalMark() {
        if (m_choices.decimalMark != DecimalMark::Unknown) return;
        QSet<QString> marked;
        bool anyComma = false;
        for (const CsvRow& row : std::as_const(m_table.rows)) {
            for (auto metric = m_metrics.cbegin(); metric != m_metrics.cend(); ++metric) {
                const QString& cell = row.cells[metric.key()];
                anyComma = anyComma || cell.contains(u',');
                if (cell.contains(u',') || cell.contains(u'.')) marked.insert(numberAndUnitOf(cell).first);
            }
        }
        // Programs that part cells with commas write points.
        m_choices.decimalMark =
            !anyComma && m_table.separator == u',' ? DecimalMark::Point : decimalMarkOf(marked.values());
    }

    template <class Read> TelemetryOutcome eachRow(Read read) {
        for (const CsvRow& row : std::as_const(m_table.rows)) {
            // The driver writes its complaints into the log, and a log that was stopped ends in half a row.
            const bool lone = std::ranges::all_of(row.cells.mid(1), &QString::isEmpty);
            const bool cut = &row == &m_table.rows.constLast() && isSmiLog() && m_table.rows.size() > 1 &&
                             row.cells.count(QString()) > m_table.rows.constFirst().cells.count(QString());
            const std::optional<double> time =
                hasTimes() ? clockTimeOf(row.cells[m_time], m_choices.utcOffset) : std::nullopt;
            if ((lone && !time) || cut) {
                m_samples.note(Text::tr("Messages and unfinished rows were left out."));
                continue;
            }
            if (hasTimes() && !time) {
                return refuseTelemetry(
                    Text::tr(
                        "“%1”, row %2: “%3” is not a time such as 2026/10/25 15:30:01, with the year first, or a whole Unix time.")
                        .arg(m_name)
                        .arg(row.number)
                        .arg(row.cells[m_time].left(80)));
            }
            if (TelemetryOutcome outcome = read(row, time); !outcome) return outcome;
        }
        return {};
    }

    template <class DeviceOf>
    TelemetryOutcome readCells(const CsvRow& row, std::optional<double> time, DeviceOf deviceOf) {
        for (auto metric = m_metrics.cbegin(); metric != m_metrics.cend(); ++metric) {
            const QString& cell = row.cells[metric.key()];
            if (isAbsentReading(cell)) {
                m_samples.addMissing();
                continue;
            }
            const auto [written, unit] = numberAndUnitOf(cell);
            bool isNumber = false;
            double value = m_choices.decimalMark == DecimalMark::Point ? written.toDouble(&isNumber) : 0;
            if (!isNumber) {
                const Result<QString> plain = plainNumber(written, m_choices.decimalMark);
                if (!plain)
                    return refuseTelemetry(
                        Text::tr("“%1”, row %2: %3").arg(m_name).arg(row.number).arg(plain.error().message),
                        TelemetryQuestion::DecimalMark);
                value = plain->toDouble(&isNumber);
            }
            const std::optional<double> scale = scaleOf(*metric, unit);
            if (isNumber && scale && m_samples.add(*metric, {deviceOf(metric.key()), time, value * *scale})) continue;
            if (m_samples.isFull()) return tooMuchTelemetry(m_name);
            return refuseTelemetry(Text::tr("“%1”, row %2: “%3” is not %4.")
                                       .arg(m_name)
                                       .arg(row.number)
                                       .arg(cell.left(80))
                                       .arg(possibleValuesOf(*metric)));
        }
        return {};
    }

    static std::optional<double> scaleOf(TelemetryMetric metric, const QString& unit) {
        if (unit.isEmpty()) return 1;
        if (metric != TelemetryMetric::Power) {
            if (unit != u"%") return std::nullopt;
            return metric == TelemetryMetric::GpuUtil ? 1 : 0.01;
        }
        if (unit == u"mW") return 1 / kilo;
        if (unit.toLower() == u"kw") return kilo;
        return unit.toLower() == u"w" ? std::optional(1.0) : std::nullopt;
    }

    CsvTable m_table;
    QString m_name;
    TelemetryChoices m_choices;
    TelemetrySamples& m_samples;
    qsizetype m_time = column({"timestamp", "time"});
    QMap<qsizetype, TelemetryMetric> m_metrics;
};

} // namespace

TelemetryOutcome readTelemetryTable(const QByteArray& contents, const QString& name, const TelemetryChoices& choices,
                                    TelemetrySamples& samples) {
    // The start shows the format, so that a long file is parsed once.
    constexpr qsizetype startBytes = 1 << 16;
    const QString start = decodeCsv(contents.left(startBytes)).toLower();
    if (start.contains("# type dcgm_fi"))
        return refuseTelemetry(
            Text::tr(
                "“%1” is one scrape of the exporter, with no history. Save an answer of Prometheus’s query_range instead.")
                .arg(name));
    static const QRegularExpression smiHeading(R"((utilization|power|memory|temperature)[._ ](gpu|memory|draw|used))");
    static const QRegularExpression timeHeading(R"((*ANYCRLF)(^|[,;\t|])\W{0,40}time(stamp)?\W{0,40}($|[,;\t|]))",
                                                QRegularExpression::MultilineOption);
    const bool fromSmi = start.contains(smiHeading);
    const bool headed = fromSmi || start.contains(timeHeading) || contents.startsWith("PK\x03\x04");
    if (!headed && choices.columns.trimmed().isEmpty())
        return refuseTelemetry(
            Text::tr(
                "“%1” has no heading. If it is a log of nvidia-smi, name its columns as they were given to --query-gpu.")
                .arg(name),
            TelemetryQuestion::Columns);

    Result<CsvTable> table = readCsvTable(
        headed ? contents : (choices.columns + u'\n' + decodeCsv(contents)).toUtf8(), name,
        [&](const QString& column) { return headed && !fromSmi ? !column.isEmpty() : isSmiField(column); });
    if (!table)
        return refuseTelemetry(table.error().message, headed ? TelemetryQuestion::None : TelemetryQuestion::Columns);
    if (!headed) {
        for (CsvRow& row : table->rows) --row.number;
        if (!table->rows.isEmpty() && table->rows.first().cells.last().isEmpty())
            return refuseTelemetry(
                Text::tr("“%1” has fewer columns than the %2 named.").arg(name).arg(table->columns.size()),
                TelemetryQuestion::Columns);
    }
    TelemetryTable reader(std::move(*table), name, choices, samples);
    return reader.isSmiLog() ? reader.readSmiLog() : reader.readJoinedSeries();
}

} // namespace rr
