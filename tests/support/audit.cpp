#include "tests/support/audit.h"

#include <QSet>

#include <numeric>

namespace rr::test {

namespace {

double recompute(const Step& step) {
    std::vector<double> x;
    x.reserve(step.inputs.size());
    for (const Figure& input : step.inputs) x.push_back(valueOf(input));
    if (step.operation == Operation::Same) return x[0];
    const size_t unknowns = std::erase_if(x, [](double value) { return std::isnan(value); });
    if (x.empty() || (unknowns > 0 && step.operation != Operation::Total)) return std::nan("");

    switch (step.operation) {
    case Operation::Total:
    case Operation::Sum: return std::accumulate(x.begin(), x.end(), 0.0);
    case Operation::Difference: return x[0] - x[1];
    case Operation::Product: return x[0] * x[1];
    case Operation::Quotient: return x[0] / x[1];
    case Operation::Power: return std::pow(x[0], x[1]);
    case Operation::Minimum: return std::min(x[0], x[1]);
    case Operation::Maximum: return std::max(x[0], x[1]);
    case Operation::Ceiling: return std::ceil(x[0]);
    case Operation::Floor: return std::floor(x[0]);
    case Operation::SquareRoot: return std::sqrt(x[0]);
    case Operation::Log2: return std::log2(x[0]);
    case Operation::Rounded: {
        const auto minor = static_cast<double>(step.amount.unit.currency.minorUnitsPerMajor());
        return std::round(x[0] * minor) / minor;
    }
    default: return std::nan("");
    }
}

bool followsFromInputs(const Figure& figure) {
    const std::vector<Figure>& inputs = figure->inputs;
    switch (figure->operation) {
    case Operation::Same: return figure->amount.value == inputs[0]->amount.value;
    case Operation::AtMost:
        if (!figure.isKnown()) return !inputs[0].isKnown() || !inputs[1].isKnown() || inputs[0]->marks.incomplete();
        return figure.truth() == (valueOf(inputs[0]) <= valueOf(inputs[1]));
    case Operation::Largest: {
        const auto best = std::ranges::max_element(inputs, {}, &Figure::number);
        if (best == inputs.end() || !best->isKnown()) return !figure.isKnown();
        return figure->amount.value == Value(figure->options[best - inputs.begin()]);
    }
    default:
        const double expected = recompute(figure.step());
        if (!std::isfinite(expected)) return !figure.isKnown();
        return std::abs(valueOf(figure) - expected) <=
               1e-12 * std::abs(expected) + 1e-7 * figure->amount.unit.isMoney();
    }
}

QString auditStep(const Figure& figure, const QString& parentPath, QSet<const Step*>& seen) {
    if (seen.contains(&figure.step())) return {};
    seen.insert(&figure.step());
    const QString path = figure->label.isEmpty() ? parentPath : parentPath + " > " + figure->label.toString();

    if (figure->operation == Operation::Leaf) {
        const Source::Kind kind = figure->source.kind;
        const bool needsCitation = kind == Source::Kind::Catalog || kind == Source::Kind::Assumption;
        const bool named = kind != Source::Kind::None && !(needsCitation && figure->source.citation.isEmpty());
        return named ? QString() : path + ": the leaf names no source";
    }
    if (!followsFromInputs(figure)) return path + ": does not follow from its inputs";
    for (const Figure& input : figure->inputs) {
        const bool entersArithmetic = figure->operation != Operation::Same || &input == &figure->inputs.front();
        const bool dropsMark = (input->marks.estimated && !figure->marks.estimated) ||
                               (input->marks.incomplete() && !figure->marks.incomplete());
        if (entersArithmetic && dropsMark) return path + ": drops a mark of its input";
        if (QString fault = auditStep(input, path, seen); !fault.isEmpty()) return fault;
    }
    return {};
}

} // namespace

QString auditDerivation(const Figure& figure) {
    QSet<const Step*> seen;
    return auditStep(figure, figure->key, seen);
}

} // namespace rr::test
