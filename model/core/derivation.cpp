#include "model/core/derivation.h"

namespace rr {

namespace {

// Longer sums read better as the rows beneath them.
constexpr size_t mostTermsInFormula = 5;

enum Binding { Loosest, Additive, Multiplicative, Tightest };

void collectRows(const Figure& figure, std::vector<Figure>& rows) {
    for (const Figure& input : figure->inputs) {
        if (input->label.isEmpty()) {
            collectRows(input, rows);
        } else if (std::ranges::none_of(rows, [&](const Figure& row) { return &row.step() == &input.step(); })) {
            rows.push_back(input);
        }
    }
}

QString expression(const Figure& figure, Binding context, const QLocale& locale);

QString term(const Figure& figure, Binding context, const QLocale& locale) {
    const bool isValue = !figure->label.isEmpty() || figure->operation == Operation::Leaf;
    return isValue ? formatAmount(figure->amount, Precision::Short, locale) : expression(figure, context, locale);
}

QString expression(const Figure& figure, Binding context, const QLocale& locale) {
    const auto terms = [&](const QString& separator, Binding first, Binding rest) {
        QStringList parts;
        for (const Figure& input : figure->inputs) parts.append(term(input, parts.isEmpty() ? first : rest, locale));
        return parts.join(separator);
    };
    const auto infix = [&](const QString& sign, Binding own, Binding rest) {
        const QString text = terms(sign, own, rest);
        return own < context ? u'(' + text + u')' : text;
    };
    // "min(1,5, 2)" could be of two numbers or of three.
    const auto call = [&](const Text& pattern) {
        return pattern.arg(terms(locale.decimalPoint() == u"," ? "; " : ", ", Loosest, Loosest)).toString(locale);
    };

    switch (figure->operation) {
    case Operation::Leaf: return {};
    case Operation::Same:
    case Operation::Rounded: return term(figure->inputs.front(), context, locale);
    case Operation::Total:
        if (figure->inputs.size() > mostTermsInFormula) return Text::tr("the sum of the rows below").toString(locale);
        return infix(" + ", Additive, Additive);
    case Operation::Sum: return infix(" + ", Additive, Additive);
    case Operation::Difference: return infix(" − ", Additive, Multiplicative);
    case Operation::Product: return infix(" × ", Multiplicative, Multiplicative);
    case Operation::Quotient: return infix(" ÷ ", Multiplicative, Tightest);
    case Operation::Power: return terms(" ^ ", Tightest, Tightest);
    case Operation::Minimum: return call(Text::tr("min(%1)"));
    case Operation::Maximum: return call(Text::tr("max(%1)"));
    case Operation::Ceiling: return call(Text::tr("round up(%1)"));
    case Operation::Floor: return call(Text::tr("round down(%1)"));
    case Operation::SquareRoot: return u'√' + terms({}, Tightest, Tightest);
    case Operation::Log2: return call(Text::tr("log₂(%1)"));
    case Operation::AtMost: return Text::tr("is %1?").arg(terms(" ≤ ", Loosest, Loosest)).toString(locale);
    case Operation::Largest: return Text::tr("the largest of the rows below").toString(locale);
    }
    return {};
}

} // namespace

std::vector<Figure> rowsUnder(const Figure& figure) {
    std::vector<Figure> rows;
    collectRows(figure, rows);
    return rows;
}

QString formulaOf(const Figure& figure, const QLocale& locale) {
    const QString formula = expression(figure, Loosest, locale);
    return formula == formatAmount(figure->amount, Precision::Short, locale) ? QString() : formula;
}

QString basisOf(const Figure& figure, const QLocale& locale) {
    return figure->operation == Operation::Leaf ? figure->source.describe().toString(locale)
                                                : formulaOf(figure, locale);
}

QString formatMarked(const Amount& amount, const Marks& marks, Precision precision, const QLocale& locale) {
    const QString value = formatAmount(amount, precision, locale);
    if (!amount.number()) return value;
    if (marks.incomplete()) return QStringLiteral("≥ ") + value;
    return marks.estimated && amount.number() != 0.0 ? QStringLiteral("≈ ") + value : value;
}

QString formatFigure(const Figure& figure, Precision precision, const QLocale& locale) {
    return formatMarked(figure->amount, figure->marks, precision, locale);
}

QString remarksOn(const Figure& figure, const QLocale& locale) {
    std::vector<Text> remarks{figure->note};
    if (figure->range) {
        remarks.push_back(Text::tr("Likely %1 to %2.")
                              .arg(Amount{figure->range->low, figure->amount.unit})
                              .arg(Amount{figure->range->high, figure->amount.unit}));
    }
    if (figure->marks.incomplete()) {
        remarks.push_back(Text::tr("Incomplete: a value is missing for %1.").arg(figure->marks.blame.join(", ")));
    }
    return Text::joined(remarks, " ").toString(locale);
}

} // namespace rr
