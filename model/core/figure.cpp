#include "model/core/figure.h"

namespace rr {

namespace {

Value finiteOrUnknown(double number) {
    return std::isfinite(number) ? Value(number) : Value();
}

Figure record(Operation operation, std::vector<Figure> inputs, const Value& value, Unit unit = {}) {
    Step step{.amount = {value, unit}, .operation = operation, .inputs = std::move(inputs)};
    for (const Figure& input : step.inputs) step.marks.add(input->marks);
    return Figure(std::move(step));
}

Figure recordNumber(Operation operation, std::vector<Figure> inputs, double number, Unit unit = {}) {
    return record(operation, std::move(inputs), finiteOrUnknown(number), unit);
}

/// Money stays in whole minor units through sums and differences.
Figure addSigned(Operation operation, const Figure& a, const Figure& b, int sign) {
    const auto* moneyA = std::get_if<Money>(&a->amount.value);
    const auto* moneyB = std::get_if<Money>(&b->amount.value);
    if (moneyA && moneyB) {
        Q_ASSERT(moneyA->currency == moneyB->currency);
        const Money sum{moneyA->minorUnits + sign * moneyB->minorUnits, moneyA->currency};
        return record(operation, {a, b}, sum, a->amount.unit);
    }
    return recordNumber(operation, {a, b}, valueOf(a) + sign * valueOf(b), a->amount.unit);
}

template <class Change> Figure changed(const Figure& figure, Change change) {
    Step step = figure.step();
    change(step);
    return Figure(std::move(step));
}

} // namespace

Text Source::describe() const {
    Text origin;
    switch (kind) {
    case Kind::None: break;
    case Kind::Catalog: origin = Text::tr("Catalog"); break;
    case Kind::Assumption: origin = Text::tr("Assumption"); break;
    case Kind::Site: origin = Text::tr("Site"); break;
    case Kind::Plan: origin = Text::tr("Counted in the plan"); break;
    case Kind::Workload: origin = Text::tr("Workload"); break;
    case Kind::Quote: origin = Text::tr("Quote"); break;
    case Kind::TypedIn: origin = Text::tr("Typed in"); break;
    case Kind::Equation: origin = Text::tr("Equation"); break;
    }
    const Text cited = citation.isEmpty() ? origin : Text::tr("%1: %2").arg(origin).arg(citation);
    return date.isEmpty() ? cited : Text::tr("%1 (%2)").arg(cited).arg(date);
}

void Marks::add(const Marks& other) {
    estimated = estimated || other.estimated;
    for (const QString& name : other.blame) {
        if (!blame.contains(name)) blame.append(name);
    }
}

Figure::Figure() {
    static const auto unknown = std::make_shared<const Step>(Step{.source = {Source::Kind::Plan}});
    m_step = unknown;
}

Figure::Figure(double constant)
    : Figure(Step{.amount = {finiteOrUnknown(constant)}, .source = {Source::Kind::Equation}}) {}

Figure::Figure(Step step) : m_step(std::make_shared<const Step>(std::move(step))) {}

Figure Figure::leaf(Text label, Amount amount, Source source, bool estimated) {
    if (const auto* number = std::get_if<double>(&amount.value)) amount.value = finiteOrUnknown(*number);
    return Figure(Step{
        .label = std::move(label), .amount = std::move(amount), .marks = {estimated}, .source = std::move(source)});
}

Figure Figure::missing(Text label, Unit unit, const QString& blame, Source source) {
    return Figure(Step{.label = std::move(label),
                       .amount = {Unknown(), unit},
                       .marks = {false, {blame}},
                       .source = std::move(source)});
}

Figure Figure::counted(Text label, double count, Unit unit) {
    return leaf(std::move(label), {count, unit}, {Source::Kind::Plan});
}

std::optional<bool> Figure::truth() const {
    const auto* yes = std::get_if<bool>(&m_step->amount.value);
    return yes ? std::optional(*yes) : std::nullopt;
}

Figure Figure::named(Text label, Unit unit) const {
    const Figure inner = m_step->label.isEmpty() ? *this : explainedBy({});
    return changed(inner, [&](Step& step) {
        step.label = std::move(label);
        step.amount.unit = unit;
    });
}

Figure Figure::keyed(QString key) const {
    return changed(*this, [&](Step& step) { step.key = std::move(key); });
}

Figure Figure::noted(Text note) const {
    return changed(*this, [&](Step& step) { step.note = std::move(note); });
}

Figure Figure::ranged(Range range) const {
    return changed(*this, [&](Step& step) { step.range = range; });
}

Figure Figure::estimated() const {
    return changed(*this, [](Step& step) { step.marks.estimated = true; });
}

Figure Figure::explainedBy(const std::vector<Figure>& context) const {
    Step step{.amount = m_step->amount,
              .marks = m_step->marks,
              .range = m_step->range,
              .operation = Operation::Same,
              .inputs = {*this}};
    step.inputs.insert(step.inputs.end(), context.begin(), context.end());
    return Figure(std::move(step));
}

Figure operator+(const Figure& a, const Figure& b) {
    return addSigned(Operation::Sum, a, b, 1);
}

Figure operator-(const Figure& a, const Figure& b) {
    return addSigned(Operation::Difference, a, b, -1);
}

Figure operator*(const Figure& a, const Figure& b) {
    return recordNumber(Operation::Product, {a, b}, valueOf(a) * valueOf(b));
}

Figure operator/(const Figure& a, const Figure& b) {
    return recordNumber(Operation::Quotient, {a, b}, valueOf(a) / valueOf(b));
}

Figure total(std::vector<Figure> terms, Text label, Unit unit) {
    double sum = 0;
    Money money{0, unit.currency};
    bool allMoney = unit.isMoney();
    bool anyKnown = terms.empty();
    for (const Figure& term : terms) {
        if (!term.isKnown()) continue;
        anyKnown = true;
        sum += valueOf(term);
        const auto* amount = std::get_if<Money>(&term->amount.value);
        allMoney = allMoney && amount;
        if (amount) money.minorUnits += amount->minorUnits;
    }
    const Value value = !anyKnown ? Value() : allMoney ? Value(money) : finiteOrUnknown(sum);
    if (terms.empty()) return Figure::leaf(std::move(label), {value, unit}, {Source::Kind::Plan});
    return record(Operation::Total, std::move(terms), value).named(std::move(label), unit);
}

Figure roundedToMoney(const Figure& majorUnits, Text label, Currency currency) {
    const std::optional<Money> money = Money::rounded(valueOf(majorUnits), currency);
    const Figure rounded = record(Operation::Rounded, {majorUnits}, money ? Value(*money) : Value());
    return changed(rounded.named(std::move(label), {Measure::Money, currency}), [&](Step& step) {
        // A total skips what is unknown, so an amount too large to count must leave its mark.
        if (!money && majorUnits.isKnown()) step.marks.add({false, {QString::number(valueOf(majorUnits))}});
    });
}

Figure atMost(const Figure& a, const Figure& b) {
    if (!a.isKnown() || !b.isKnown()) return record(Operation::AtMost, {a, b}, Unknown());
    const bool holds = valueOf(a) <= valueOf(b);
    return record(Operation::AtMost, {a, b}, holds && a->marks.incomplete() ? Value() : Value(holds));
}

Figure largestOf(const std::vector<std::pair<Name, Figure>>& candidates) {
    Step step{.operation = Operation::Largest};
    std::optional<double> largest;
    for (const auto& [name, figure] : candidates) {
        step.inputs.push_back(figure);
        step.options.push_back(name);
        step.marks.add(figure->marks);
        if (figure.number() > largest) {
            largest = figure.number();
            step.amount.value = name;
        }
    }
    return Figure(std::move(step));
}

Figure minOf(const Figure& a, const Figure& b) {
    return recordNumber(Operation::Minimum, {a, b}, minOf(valueOf(a), valueOf(b)), a->amount.unit);
}

Figure maxOf(const Figure& a, const Figure& b) {
    return recordNumber(Operation::Maximum, {a, b}, maxOf(valueOf(a), valueOf(b)), a->amount.unit);
}

Figure ceilOf(const Figure& x) {
    return recordNumber(Operation::Ceiling, {x}, ceilOf(valueOf(x)));
}

Figure floorOf(const Figure& x) {
    return recordNumber(Operation::Floor, {x}, floorOf(valueOf(x)));
}

Figure sqrtOf(const Figure& x) {
    return recordNumber(Operation::SquareRoot, {x}, sqrtOf(valueOf(x)));
}

Figure log2Of(const Figure& x) {
    return recordNumber(Operation::Log2, {x}, log2Of(valueOf(x)));
}

Figure powOf(const Figure& base, const Figure& exponent) {
    const double power = base.isKnown() && exponent.isKnown() ? powOf(valueOf(base), valueOf(exponent)) : std::nan("");
    return recordNumber(Operation::Power, {base, exponent}, power);
}

} // namespace rr
