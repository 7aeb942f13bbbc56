#include "model/import/telemetry.h"

#include "tests/fuzz/target.h"

#include <QTemporaryFile>

namespace rr::fuzz {

namespace {

bool checkTelemetry(const QByteArray& input) {
    QTemporaryFile file;
    require(file.open() && file.write(input) == input.size() && file.flush(), "there is room for a temporary file");
    auto telemetry = readTelemetry({file.fileName()});
    if (!accepted(telemetry) && telemetry.error().question != TelemetryRefusal::Question::None) {
        telemetry = readTelemetry({file.fileName()}, {"timestamp,index,utilization.gpu,power.draw",
                                                      TelemetryMetric::GpuUtil, DecimalMark::Comma, -7});
    }
    if (!accepted(telemetry)) return false;
    require(telemetry->use.isEmpty() || telemetry->use.size() == hoursInWeek, "a profile is a week");
    for (const double share : std::as_const(telemetry->use)) require(share >= 0 && share <= 1 + 1e-9, "use is a share");
    const Measured& measured = telemetry->measured;
    require(measured.averagePower.value_or(Watts()) <= measured.peakPower.value_or(Watts()) * (1 + 1e-9),
            "the average power is within the peak");
    return true;
}

} // namespace

const bool hasTelemetry = addTarget("telemetry", {checkTelemetry});

} // namespace rr::fuzz
