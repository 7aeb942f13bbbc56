// The errors of a calibration, as figures and tables.

#include "model/workload/calibration.h"

#include <QJsonArray>

namespace rr {

namespace {

Cell cellOfNumber(double value, Measure measure = Measure::Number) {
    return std::isfinite(value) ? Amount{value, measure} : Amount{Unknown(), measure};
}

/// Between the two nearest ranks.
double quantileOf(std::vector<double> values, double share) {
    if (values.empty()) return std::nan("");
    std::ranges::sort(values);
    const double rank = share * static_cast<double>(values.size() - 1);
    return std::lerp(values[static_cast<size_t>(rank)], values[static_cast<size_t>(std::ceil(rank))],
                     rank - std::floor(rank));
}

} // namespace

double Calibration::error(const QString& quantity, double Comparison::* predicted, double share) const {
    std::vector<double> errors;
    for (const Comparison& each : comparisons) {
        if (each.quantity == quantity && !std::isnan(each.*predicted))
            errors.push_back(std::abs(each.*predicted / each.measured - 1));
    }
    return quantileOf(errors, share);
}

std::optional<Range> Calibration::range(const QString& quantity) const {
    std::vector<double> misses;
    for (const Comparison& each : comparisons) {
        if (each.quantity == quantity && each.leftOut > 0)
            misses.push_back(std::abs(std::log(each.measured / each.leftOut)));
    }
    if (misses.empty()) return std::nullopt;
    // Symmetric, since a few dozen runs cannot tell one tail from the other.
    const double factor = std::round(std::exp(quantileOf(misses, 0.8)) * 1000) / 1000;
    return Range{std::round(1000 / factor) / 1000, factor};
}

QList<Figure> Calibration::figures() const {
    const auto measured = std::ranges::find_if(predictionsOf(fit.kind), [&](const Column& quantity) {
        return !std::isnan(error(quantity.key, &Comparison::fitted, 0.5));
    });
    const auto figure = [&](const char* key, const Text& label, double Comparison::* predicted, double share) {
        return Figure::leaf(label, {error(measured->key, predicted, share), Measure::Share},
                            {Source::Kind::Equation, measured->label})
            .keyed(key);
    };
    return {
        Figure::counted(Text::tr("Measurements"), comparisons.size()).keyed("calibrate.measurements"),
        Figure::counted(Text::tr("Constants"), std::ssize(fit.values)).keyed("calibrate.constants"),
        figure("calibrate.shipped_median_error", Text::tr("Median error before the fit"), &Comparison::shipped, 0.5),
        figure("calibrate.median_error", Text::tr("Median error"), &Comparison::fitted, 0.5),
        figure("calibrate.p90_error", Text::tr("90th percentile"), &Comparison::fitted, 0.9),
        figure("calibrate.left_out_median_error", Text::tr("Median error, each source left out"), &Comparison::leftOut,
               0.5),
        figure("calibrate.left_out_p90_error", Text::tr("90th percentile, each source left out"), &Comparison::leftOut,
               0.9)};
}

Table Calibration::errorTable() const {
    Table errors{"errors",
                 Text::tr("Absolute error"),
                 {{"quantity", Text::tr("Quantity", "what is measured")},
                  {"measurements", Text::tr("Runs")},
                  {"shipped_median", Text::tr("Before the fit")},
                  {"median", Text::tr("Median")},
                  {"p90", Text::tr("90th percentile")},
                  {"left_out_median", Text::tr("Left out: median")},
                  {"left_out_p90", Text::tr("Left out: 90th")}},
                 {},
                 {}};
    for (const Column& quantity : predictionsOf(fit.kind)) {
        const qsizetype count = std::ranges::count(comparisons, quantity.key, &Comparison::quantity);
        const auto at = [&](double Comparison::* predicted, double share) {
            return cellOfNumber(error(quantity.key, predicted, share), Measure::Share);
        };
        if (count == 0) continue;
        errors.rows.append({Name{quantity.key, quantity.label}, cellOfNumber(count, Measure::Count),
                            at(&Comparison::shipped, 0.5), at(&Comparison::fitted, 0.5), at(&Comparison::fitted, 0.9),
                            at(&Comparison::leftOut, 0.5), at(&Comparison::leftOut, 0.9)});
    }
    return errors;
}

Table Calibration::constantTable() const {
    Table constants{"constants",
                    Text::tr("Constants"),
                    {{"name", Text::tr("Constant")},
                     {"shipped", Text::tr("Shipped"), Precision::Exact},
                     {"value", Text::tr("Fitted"), Precision::Exact}},
                    {},
                    {}};
    for (size_t index = 0; index < fit.values.size(); ++index) {
        const ConstantInfo& constant = constantsOf(fit.kind)[index];
        constants.rows.append({Name{constant.key, constant.label},
                               cellOfNumber(Fit::shipped(fit.kind).values[index], constant.measure),
                               cellOfNumber(fit.values[index], constant.measure)});
    }
    return constants;
}

Table Calibration::runTable() const {
    Table runs{"runs",
               Text::tr("Runs"),
               {{"id", Text::tr("Run")},
                {"quantity", Text::tr("Quantity", "what is measured")},
                {"measured", Text::tr("Measured")},
                {"predicted", Text::tr("Predicted")},
                {"left_out", Text::tr("Left out")}},
               {},
               {}};
    for (const Comparison& each : comparisons) {
        runs.rows.append({each.run, each.quantity, cellOfNumber(each.measured), cellOfNumber(each.fitted),
                          cellOfNumber(each.leftOut)});
    }
    return runs;
}

QJsonObject Calibration::toJson() const {
    QJsonObject constants, ranges;
    for (size_t index = 0; index < fit.values.size(); ++index)
        constants[constantsOf(fit.kind)[index].key] = fit.values[index];
    for (const Column& quantity : predictionsOf(fit.kind)) {
        if (const auto factors = range(quantity.key)) ranges[quantity.key] = QJsonArray{factors->low, factors->high};
    }
    return {{"kind", nameOf(fit.kind).id},
            {"constants", constants},
            {"ranges", ranges},
            {"covers", QJsonArray::fromStringList(covers)}};
}

} // namespace rr
