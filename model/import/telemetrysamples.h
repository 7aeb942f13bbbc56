#pragma once

#include "model/import/telemetry.h"

#include <QSet>

#include <array>
#include <map>

namespace rr {

// What the readers of each format share.

using TelemetryOutcome = tl::expected<void, TelemetryRefusal>;

inline tl::unexpected<TelemetryRefusal> refuseTelemetry(Text message, TelemetryRefusal::Question question = {}) {
    return tl::unexpected(TelemetryRefusal{std::move(message), question});
}

/// Gathers readings into a mean for each device and hour, so that a device that is sampled more often, or that has
/// several series, counts once.
class TelemetrySamples {
public:
    struct Reading {
        QString device{};
        /// Seconds since 1970 on the cluster's clock.
        std::optional<double> time{};
        double value = 0;
        /// A MIG instance weighs as many slices as it has.
        double weight = 1;
    };

    /// Use and power, in the metric's unit. NaN and the driver's markers for "no value" count as missing. False if
    /// the value is impossible, or the samples are full.
    [[nodiscard]] bool add(TelemetryMetric metric, const Reading& reading);
    bool isFull() const { return m_full; }
    void addMissing() { ++m_missing; }
    void addModel(const QString& name);
    /// Said once, however often it is raised.
    void note(const Text& text);
    /// The files do not show how many accelerators there are.
    void loseCount() { m_counted = false; }

    tl::expected<Telemetry, TelemetryRefusal> summary(const QString& files) const;

private:
    struct Mean {
        double sum = 0;
        double weight = 0;

        void add(double value, double itsWeight = 1) {
            sum += value * itsWeight;
            weight += itsWeight;
        }
        double value() const { return sum / weight; }
    };
    /// By the hour since 1970, then the device.
    using Hours = std::map<qint64, QHash<QString, Mean>>;

    /// `preferred`, with `fallback` for the devices and hours that it lacks, as the mean of each hour's devices.
    std::map<qint64, double> hourly(TelemetryMetric preferred, TelemetryMetric fallback) const;
    static void fillWeek(Telemetry& telemetry, const std::map<qint64, double>& use);

    std::array<Hours, 4> m_hours;
    QSet<QString> m_devices;
    QStringList m_models;
    QMap<QString, Text> m_notes;
    qint64 m_readings = 0;
    qint64 m_missing = 0;
    double m_peakWatts = 0;
    qint64 m_means = 0;
    bool m_counted = true;
    bool m_full = false;
};

tl::unexpected<TelemetryRefusal> tooMuchTelemetry(const QString& name);
/// A long name with its end replaced by a digest, as it is looked up for every reading.
QString shortDeviceKey(const QString& device);
/// The metric that a DCGM name, in any case and anywhere in `text`, stands for.
std::optional<TelemetryMetric> dcgmMetricIn(const QString& text);
/// "use from 0 to 100", for a refusal.
Text possibleValuesOf(TelemetryMetric metric);

TelemetryOutcome readPrometheus(const QByteArray& contents, const QString& name, const TelemetryChoices& choices,
                                TelemetrySamples& samples);
TelemetryOutcome readTelemetryTable(const QByteArray& contents, const QString& name, const TelemetryChoices& choices,
                                    TelemetrySamples& samples);

} // namespace rr
