#pragma once

#include "model/core/amount.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace rr {

/// Where a leaf of a derivation comes from.
struct Source {
    enum class Kind { None, Catalog, Assumption, Site, Plan, Workload, Quote, TypedIn, Equation };

    Kind kind = Kind::None;
    Text citation{};
    QString date{};

    /// "Catalog: NVIDIA DGX H100 user guide (2026-12)".
    Text describe() const;
};

/// What arithmetic carries along beside the value.
struct Marks {
    bool estimated = false;
    /// The names of whatever lacks a value that this figure needs.
    QStringList blame{};

    bool incomplete() const { return !blame.isEmpty(); }
    void add(const Marks& other);
};

struct Range {
    double low = 0;
    double high = 0;

    friend bool operator==(Range, Range) = default;
};

enum class Operation {
    Leaf,
    Same,  // The first input under another name; further inputs are there to explain it.
    Total, // Adds what is known; the marks say what is not.
    Sum,
    Difference,
    Product,
    Quotient,
    Power,
    Minimum,
    Maximum,
    Ceiling,
    Floor,
    SquareRoot,
    Log2,
    Rounded, // To whole minor units of money.
    AtMost,
    Largest, // The name that goes with the largest input.
};

struct Step;

/// A value that knows how it was reached. Arithmetic on figures records each step and carries the marks along.
class Figure {
public:
    /// Unknown.
    Figure();
    /// A constant of an equation, such as the 2 bytes of a weight.
    Figure(double constant);
    explicit Figure(Step step);

    static Figure leaf(Text label, Amount amount, Source source, bool estimated = false);
    /// A value that nobody has given. Every figure that it feeds is incomplete and names `blame`.
    static Figure missing(Text label, Unit unit, const QString& blame, Source source);
    /// Something counted in the plan.
    static Figure counted(Text label, double count, Unit unit = Measure::Count);

    const Step* operator->() const { return m_step.get(); }
    const Step& step() const { return *m_step; }
    bool isKnown() const;
    std::optional<double> number() const;
    std::optional<bool> truth() const;

    /// Makes this a row of its own in a derivation.
    [[nodiscard]] Figure named(Text label, Unit unit) const;
    /// Gives it the stable key by which scripts and reports know it.
    [[nodiscard]] Figure keyed(QString key) const;
    [[nodiscard]] Figure noted(Text note) const;
    [[nodiscard]] Figure ranged(Range range) const;
    [[nodiscard]] Figure estimated() const;
    /// The same value, with figures listed under it that explain it without entering the arithmetic.
    [[nodiscard]] Figure explainedBy(const std::vector<Figure>& context) const;

private:
    std::shared_ptr<const Step> m_step;
};

/// One node of a derivation. Steps never change, so derivations share them.
struct Step {
    QString key{};
    Text label{}; // Empty: an inner term, shown only inside its parent's formula.
    Text note{};
    Amount amount{};
    Marks marks{};
    std::optional<Range> range{};
    Source source{};
    Operation operation = Operation::Leaf;
    std::vector<Figure> inputs{};
    std::vector<Name> options{}; // For Largest, one for each input.
};

inline bool Figure::isKnown() const {
    return m_step->amount.isKnown();
}
inline std::optional<double> Figure::number() const {
    return m_step->amount.number();
}

Figure operator+(const Figure& a, const Figure& b);
Figure operator-(const Figure& a, const Figure& b);
Figure operator*(const Figure& a, const Figure& b);
Figure operator/(const Figure& a, const Figure& b);

/// Adds the known terms. Money adds in whole minor units. With no term at all it is zero in `unit`.
Figure total(std::vector<Figure> terms, Text label, Unit unit);
Figure roundedToMoney(const Figure& majorUnits, Text label, Currency currency);
/// Unknown where an incomplete `a` could still turn out to exceed `b`.
Figure atMost(const Figure& a, const Figure& b);
/// The name paired with the largest known figure; the first wins a tie.
Figure largestOf(const std::vector<std::pair<Name, Figure>>& candidates);

// A formula is written once, as a template on its number type N: double in inner loops, Figure for what is shown.
// Each of these has both forms. For a double, unknown is NaN.
Figure minOf(const Figure& a, const Figure& b);
Figure maxOf(const Figure& a, const Figure& b);
Figure ceilOf(const Figure& x);
Figure floorOf(const Figure& x);
Figure sqrtOf(const Figure& x);
Figure log2Of(const Figure& x);
Figure powOf(const Figure& base, const Figure& exponent);
inline double valueOf(const Figure& x) {
    return x.number().value_or(std::nan(""));
}
inline Figure named(const Figure& x, Text label, Unit unit) {
    return x.named(std::move(label), unit);
}

inline double minOf(double a, double b) {
    return a < b || std::isnan(a) ? a : b;
}
inline double maxOf(double a, double b) {
    return a > b || std::isnan(a) ? a : b;
}
inline double ceilOf(double x) {
    return std::ceil(x);
}
inline double floorOf(double x) {
    return std::floor(x);
}
inline double sqrtOf(double x) {
    return std::sqrt(x);
}
inline double log2Of(double x) {
    return std::log2(x);
}
inline double powOf(double base, double exponent) {
    return std::pow(base, exponent);
}
inline double valueOf(double x) {
    return x;
}
inline double named(double x, const Text& /*label*/, Unit /*unit*/) {
    return x;
}

/// A figure as the number type of a formula.
template <class N> N as(const Figure& figure) {
    if constexpr (std::is_same_v<N, Figure>) {
        return figure;
    } else {
        return valueOf(figure);
    }
}

} // namespace rr
