#include "model/core/files.h"
#include "model/import/telemetrysamples.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace rr {

namespace {

/// DCGM's markers for "no value" start at the largest 32-bit integers.
constexpr double leastBlankValue = 2147483632.0;
constexpr double mostWattsOfOne = 5000;
constexpr qint64 mostTelemetryHours = 20'000;
/// One for each accelerator, hour and metric.
constexpr qint64 mostHourlyMeans = 4'000'000;
constexpr qint64 untimedHour = std::numeric_limits<qint64>::min();

bool isPowerMetric(TelemetryMetric metric) {
    return metric == TelemetryMetric::Power || metric == TelemetryMetric::Energy;
}

bool startsLikeJson(const QByteArray& contents) {
    // Skips a byte order mark, and the zero bytes of UTF-16.
    const auto first = std::ranges::find_if(contents, [](char byte) { return byte > ' ' && byte < '\x7f'; });
    return first != contents.end() && *first == '{';
}

} // namespace

template <> const QList<Name>& namesOf<TelemetryMetric>() {
    static const QList<Name> names{{"gpu-util", Text::tr("Use, 0 to 100 (GPU_UTIL)")},
                                   {"engine-active", Text::tr("Use, 0 to 1 (GR_ENGINE_ACTIVE)")},
                                   {"power", Text::tr("Power in watts (POWER_USAGE)")},
                                   {"energy", Text::tr("Energy counter in millijoules")}};
    return names;
}

const QList<Parameter>& telemetryParameters() {
    // In the order of the questions.
    static const QList<Parameter> parameters{
        {.key = "columns",
         .label = Text::tr("Columns"),
         .help = Text::tr(
             "For a log without a heading: the fields given to --query-gpu, such as timestamp,index,utilization.gpu,power.draw."),
         .type = Parameter::Type::Words,
         .whenUnset = Text::tr("timestamp,index,utilization.gpu,…")},
        {.key = "metric",
         .label = Text::tr("It measures"),
         .help = Text::tr("What series measure that do not name their metric."),
         .type = Parameter::Type::Choice,
         .choices = namesOf<TelemetryMetric>(),
         .whenUnset = Text::tr("Choose…")},
        {.key = "decimal",
         .label = Text::tr("Decimal mark"),
         .help = Text::tr("For numbers that can be read both ways."),
         .type = Parameter::Type::Choice,
         .choices = {{"point", Text::tr("Point: 1,234.5")}, {"comma", Text::tr("Comma: 1.234,5")}},
         .whenUnset = Text::tr("Choose…")},
        {.key = "utc-offset",
         .label = Text::tr("Hours from UTC"),
         .help =
             Text::tr("The cluster’s time zone, for times that are in UTC. Clock times are taken as they are written."),
         .allowed = {-12, 14},
         .fallback = 0.0}};
    return parameters;
}

TelemetryChoices telemetryChoicesOf(const Settings& settings) {
    const auto word = [&](const char* key) {
        const Setting setting = settings.value(key);
        return std::holds_alternative<QString>(setting) ? std::get<QString>(setting) : QString();
    };
    const Setting offset = settings.value("utc-offset");
    const DecimalMark mark = word("decimal") == u"comma" ? DecimalMark::Comma : DecimalMark::Point;
    return {word("columns"), enumWithId<TelemetryMetric>(word("metric")),
            word("decimal").isEmpty() ? DecimalMark::Unknown : mark,
            std::holds_alternative<double>(offset) ? std::get<double>(offset) : 0};
}

const Parameter& parameterAnswering(TelemetryRefusal::Question question) {
    return telemetryParameters()[static_cast<int>(question) - 1];
}

tl::unexpected<TelemetryRefusal> tooMuchTelemetry(const QString& name) {
    return refuseTelemetry(
        Text::tr("With “%1”, the readings cover more than %2 hours or %3 accelerator-hours. Export a shorter time.")
            .arg(name)
            .arg(mostTelemetryHours)
            .arg(mostHourlyMeans));
}

QString shortDeviceKey(const QString& device) {
    constexpr qsizetype kept = 80;
    if (device.size() <= kept) return device;
    return device.left(kept) +
           QString::fromLatin1(QCryptographicHash::hash(device.toUtf8(), QCryptographicHash::Sha1).toHex());
}

std::optional<TelemetryMetric> dcgmMetricIn(const QString& text) {
    const QStringList names{"DCGM_FI_DEV_GPU_UTIL", "DCGM_FI_PROF_GR_ENGINE_ACTIVE", "DCGM_FI_DEV_POWER_USAGE",
                            "DCGM_FI_DEV_TOTAL_ENERGY_CONSUMPTION"};
    for (const TelemetryMetric metric : allValues<TelemetryMetric>()) {
        if (text.contains(names[static_cast<int>(metric)], Qt::CaseInsensitive)) return metric;
    }
    return std::nullopt;
}

Text possibleValuesOf(TelemetryMetric metric) {
    if (isPowerMetric(metric))
        return Text::tr("the power of one accelerator, from 0 to %1").arg(Amount(Watts{mostWattsOfOne}));
    return metric == TelemetryMetric::GpuUtil ? Text::tr("a use from 0 to 100") : Text::tr("a use from 0 to 1");
}

bool TelemetrySamples::add(TelemetryMetric metric, const Reading& reading) {
    if (!std::isfinite(reading.value) || reading.value >= leastBlankValue) {
        ++m_missing;
        return true;
    }
    const double value = metric == TelemetryMetric::GpuUtil ? reading.value / 100 : reading.value;
    if (value < 0 || value > (isPowerMetric(metric) ? mostWattsOfOne : 1)) return false;
    if (isPowerMetric(metric)) m_peakWatts = std::max(m_peakWatts, value);
    const qint64 hour = reading.time ? static_cast<qint64>(std::floor(*reading.time / 3600)) : untimedHour;
    Hours& hours = m_hours.at(static_cast<size_t>(metric));
    Mean& mean = hours[hour][reading.device];
    m_means += mean.weight == 0 ? 1 : 0;
    m_full = std::ssize(hours) > mostTelemetryHours || m_means > mostHourlyMeans;
    mean.add(value, reading.weight);
    m_devices.insert(reading.device);
    ++m_readings;
    return !m_full;
}

void TelemetrySamples::addModel(const QString& name) {
    constexpr int mostModels = 8;
    if (!name.isEmpty() && !name.startsWith(u'[') && m_models.size() < mostModels && !m_models.contains(name.left(80)))
        m_models.append(name.left(80));
}

void TelemetrySamples::note(const Text& text) {
    m_notes.insert(text.toString(QLocale::c()), text);
}

std::map<qint64, double> TelemetrySamples::hourly(TelemetryMetric preferred, TelemetryMetric fallback) const {
    Hours merged = m_hours.at(static_cast<size_t>(fallback));
    for (const auto& [hour, devices] : m_hours.at(static_cast<size_t>(preferred))) merged[hour].insert(devices);
    std::map<qint64, double> means;
    for (const auto& [hour, devices] : merged) {
        // In a fixed order, so that the same file gives the same last digit.
        QList<double> values;
        for (const Mean& device : devices) values.append(device.value());
        std::ranges::sort(values);
        Mean all;
        for (const double value : std::as_const(values)) all.add(value);
        means[hour] = all.value();
    }
    return means;
}

void TelemetrySamples::fillWeek(Telemetry& telemetry, const std::map<qint64, double>& use) {
    constexpr int thursday = 3 * hoursInDay; // 1 January 1970.
    const auto isWeekend = [](int hour) { return hour >= 5 * hoursInDay; };
    QList<Mean> week(hoursInWeek);
    Mean overall;
    for (const auto& [hour, share] : use) {
        overall.add(share);
        if (hour != untimedHour) week[((hour + thursday) % hoursInWeek + hoursInWeek) % hoursInWeek].add(share);
    }
    for (int hour = 0; hour < hoursInWeek; ++hour) {
        Mean alike;
        Mean anyDay;
        for (int other = hour % hoursInDay; other < hoursInWeek; other += hoursInDay) {
            if (week[other].weight == 0) continue;
            anyDay.add(week[other].value());
            if (isWeekend(other) == isWeekend(hour)) alike.add(week[other].value());
        }
        const bool seen = week[hour].weight > 0;
        telemetry.measured.hoursSeen += seen ? 1 : 0;
        telemetry.use.append((seen                ? week[hour]
                              : alike.weight > 0  ? alike
                              : anyDay.weight > 0 ? anyDay
                                                  : overall)
                                 .value());
    }
    telemetry.measured.utilization = overall.value();
    if (const int seen = telemetry.measured.hoursSeen; seen == 0) {
        telemetry.notes.push_back(Text::tr("The readings have no times, so the profile is flat."));
    } else if (seen < hoursInWeek) {
        telemetry.notes.push_back(
            Text::tr(
                "Only %1 of the week’s 168 hours were recorded. The others take the same hour of other days, or else the average.")
                .arg(seen));
    }
}

tl::expected<Telemetry, TelemetryRefusal> TelemetrySamples::summary(const QString& files) const {
    if (m_readings == 0)
        return refuseTelemetry(Text::tr("There is no reading of an accelerator’s use or power in “%1”.").arg(files));
    Telemetry telemetry{.measured = {.files = files, .model = m_models.join(", ")}, .readings = m_readings};
    if (m_counted) telemetry.measured.accelerators = static_cast<int>(m_devices.size());
    if (const auto use = hourly(TelemetryMetric::GpuUtil, TelemetryMetric::EngineActive); !use.empty()) {
        fillWeek(telemetry, use);
    } else {
        telemetry.notes.push_back(Text::tr("Use was not recorded, so there is no profile."));
    }
    Mean power;
    for (const auto& [hour, watts] : hourly(TelemetryMetric::Power, TelemetryMetric::Energy)) power.add(watts);
    if (power.weight > 0) {
        telemetry.measured.averagePower = Watts{power.value()};
        telemetry.measured.peakPower = Watts{m_peakWatts};
    }
    if (m_missing > 0)
        telemetry.notes.push_back(Text::tr("Readings without a value were left out: %1.").arg(m_missing));
    if (m_models.size() > 1)
        telemetry.notes.push_back(Text::tr("Several models of accelerator are averaged together."));
    for (const Text& text : m_notes) telemetry.notes.push_back(text);
    return telemetry;
}

tl::expected<Telemetry, TelemetryRefusal> readTelemetry(const QStringList& paths, const TelemetryChoices& choices) {
    TelemetrySamples samples;
    QStringList names;
    for (const QString& path : paths) {
        const Result<QByteArray> contents = readFile(path, largestTelemetry);
        if (!contents) return refuseTelemetry(contents.error().message);
        const QString name = QFileInfo(path).fileName();
        if (contents->trimmed().isEmpty()) return refuseTelemetry(Text::tr("“%1” is empty.").arg(name));
        const TelemetryOutcome read =
            (startsLikeJson(*contents) ? readPrometheus : readTelemetryTable)(*contents, name, choices, samples);
        if (!read) return tl::unexpected(read.error());
        names.append(name);
    }
    return samples.summary(names.join(", "));
}

} // namespace rr
