#include "model/core/bounds.h"
#include "model/import/telemetrysamples.h"

#include <QJsonArray>

#include <cmath>

namespace rr {

namespace {

struct SeriesPoint {
    double time = 0;
    double value = 0;
};

struct DcgmSeries {
    TelemetryMetric metric = TelemetryMetric::GpuUtil;
    QString device{};
    double weight = 1;
    QList<SeriesPoint> points{};
};

QString dcgmDeviceOf(const QJsonObject& labels) {
    if (labels.contains("UUID")) return labels["UUID"].toString();
    if (!labels.contains("gpu")) return {};
    return labels["Hostname"].toString(labels["hostname"].toString(labels["instance"].toString())) + u'/' +
           labels["gpu"].toVariant().toString();
}

std::optional<QList<SeriesPoint>> seriesPointsIn(const QJsonValue& values) {
    constexpr double latest = 1e11;
    if (!values.isArray()) return std::nullopt;
    QList<SeriesPoint> points;
    for (const QJsonValue entry : values.toArray()) {
        const QJsonArray pair = entry.toArray();
        if (pair.size() != 2) return std::nullopt;
        bool isTime = false;
        bool isNumber = false;
        const double time = pair.at(0).toVariant().toDouble(&isTime);
        const double value = pair.at(1).toVariant().toString().toDouble(&isNumber);
        if (!isTime || !isNumber || !std::isfinite(time) || time < 0 || time >= latest) return std::nullopt;
        points.append({time, value});
    }
    std::ranges::stable_sort(points, {}, &SeriesPoint::time);
    return points;
}

/// Prometheus repeats a series' last sample for five minutes after it ends. Those echoes are no readings.
QList<SeriesPoint> withoutEchoes(const QList<SeriesPoint>& points, double endOfQuery) {
    constexpr double lookBack = 300;
    double step = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < points.size(); ++index)
        step = std::min(step, points[index].time - points[index - 1].time);
    QList<SeriesPoint> kept;
    for (qsizetype index = 0; index < points.size(); ++index) {
        const SeriesPoint point = points[index];
        kept.append(point);
        const double next = index + 1 < points.size() ? points[index + 1].time : endOfQuery + step;
        if (next - point.time <= 1.5 * step) continue;
        while (kept.size() > 1 && kept[kept.size() - 2].value == point.value &&
               point.time - kept[kept.size() - 2].time <= lookBack)
            kept.removeLast();
    }
    return kept;
}

/// The power between each two readings of a counter of millijoules, except across a restart.
QList<SeriesPoint> wattsOfCounter(QList<SeriesPoint> counter) {
    constexpr double leastBlank = 140737488355328.0;
    counter.removeIf([](const SeriesPoint& point) { return !(point.value < leastBlank); });
    QList<SeriesPoint> watts;
    for (qsizetype index = 1; index < counter.size(); ++index) {
        const SeriesPoint before = counter[index - 1];
        const SeriesPoint now = counter[index];
        if (now.value >= before.value && now.time > before.time)
            watts.append({before.time, (now.value - before.value) / kilo / (now.time - before.time)});
    }
    return watts;
}

tl::expected<QList<DcgmSeries>, TelemetryRefusal> dcgmSeriesIn(const QJsonArray& result, const QString& name,
                                                               const TelemetryChoices& choices,
                                                               TelemetrySamples& samples) {
    QList<DcgmSeries> all;
    for (int number = 0; const QJsonValue item : result) {
        ++number;
        const QJsonObject labels = item["metric"].toObject();
        const QString metricName = labels["__name__"].toString();
        const std::optional<TelemetryMetric> metric = metricName.isEmpty() ? choices.metric : dcgmMetricIn(metricName);
        if (!metric && metricName.isEmpty())
            return refuseTelemetry(Text::tr("“%1”, series %2: it does not name its metric.").arg(name).arg(number),
                                   TelemetryRefusal::Question::Metric);
        if (!metric) {
            samples.note(Text::tr("Metrics other than use and power were left out."));
            continue;
        }
        const QString device = shortDeviceKey(dcgmDeviceOf(labels));
        if (device.isEmpty())
            return refuseTelemetry(
                Text::tr(
                    "“%1”, series %2: it has no label “UUID” or “gpu”, so it could be a sum or an average. Query the metric without aggregating it.")
                    .arg(name)
                    .arg(number));
        const std::optional<QList<SeriesPoint>> points = seriesPointsIn(item["values"]);
        if (!points)
            return refuseTelemetry(Text::tr("“%1”, series %2: its “values” are not pairs of Unix seconds and a number.")
                                       .arg(name)
                                       .arg(number));
        // "3g.40gb" has three slices. Its use is its own, but every instance reports the whole GPU's power.
        const int slices = labels["GPU_I_PROFILE"].toString().section(u'g', 0, 0).toInt();
        const bool sliced = slices > 0 && *metric == TelemetryMetric::EngineActive;
        if (sliced) samples.note(Text::tr("MIG instances count by their size; slices in no instance are not counted."));
        samples.addModel(labels["modelName"].toString());
        all.append({*metric, device, sliced ? slices : 1.0, *points});
    }
    return all;
}

} // namespace

TelemetryOutcome readPrometheus(const QByteArray& contents, const QString& name, const TelemetryChoices& choices,
                                TelemetrySamples& samples) {
    // A sample is three: a list, a time and a reading.
    constexpr qsizetype mostValues = 9'000'000;
    const Result<QJsonObject> parsed = parseJsonWithin(contents, name, mostValues);
    if (!parsed) return refuseTelemetry(parsed.error().message);
    const QJsonObject& answer = *parsed;
    if (answer["status"].toString() == u"error")
        return refuseTelemetry(Text::tr("“%1” holds a failed query (%2): %3")
                                   .arg(name)
                                   .arg(answer["errorType"].toString().left(80))
                                   .arg(answer["error"].toString().left(300)));
    if (answer["status"].toString() != u"success" || answer["data"]["resultType"].toString() != u"matrix")
        return refuseTelemetry(
            Text::tr(
                "“%1” is not an answer of Prometheus’s query_range, whose “status” is “success” and whose “resultType” is “matrix”.")
                .arg(name));
    const auto all = dcgmSeriesIn(answer["data"]["result"].toArray(), name, choices, samples);
    if (!all) return tl::unexpected(all.error());

    double end = 0;
    for (const DcgmSeries& series : *all) end = std::max(end, series.points.isEmpty() ? 0 : series.points.last().time);
    for (const DcgmSeries& series : *all) {
        const QList<SeriesPoint> points = withoutEchoes(series.points, end);
        if (points.size() < series.points.size())
            samples.note(Text::tr("Repeats of a sample after its series had ended were left out."));
        for (const SeriesPoint& point : series.metric == TelemetryMetric::Energy ? wattsOfCounter(points) : points) {
            if (samples.add(series.metric,
                            {series.device, point.time + choices.utcOffset * 3600, point.value, series.weight}))
                continue;
            if (samples.isFull()) return tooMuchTelemetry(name);
            return refuseTelemetry(Text::tr("“%1”, %2: %3 is not %4.")
                                       .arg(name)
                                       .arg(series.device.left(80))
                                       .arg(QString::number(point.value))
                                       .arg(possibleValuesOf(series.metric)));
        }
    }
    if (choices.utcOffset == 0) samples.note(Text::tr("The hours of the profile are in UTC."));
    return {};
}

} // namespace rr
