#include "model/core/money.h"

#include <QRegularExpression>

#include <cmath>

namespace rr {

namespace {
// Doubles count whole numbers exactly up to 2^53.
constexpr double largestExactAmount = 9e15;
} // namespace

std::optional<Currency> Currency::fromCode(QStringView code) {
    if (code.size() != 3) return std::nullopt;
    Currency currency;
    for (int at = 0; at < 3; ++at) {
        if (code[at] < u'A' || code[at] > u'Z') return std::nullopt;
        currency.m_code.at(at) = code[at].toLatin1();
    }
    return currency;
}

QString Currency::code() const {
    return QString::fromLatin1(m_code.data(), 3);
}

QString Currency::symbol() const {
    static const QMap<QString, QString> symbols{{"USD", "$"}, {"EUR", "€"}, {"GBP", "£"}, {"JPY", "¥"}};
    return symbols.value(code(), code() + u' ');
}

int Currency::decimals() const {
    using Code = std::array<char, 3>;
    static constexpr std::array wholeUnits{Code{'J', 'P', 'Y'}, Code{'K', 'R', 'W'}, Code{'I', 'S', 'K'}};
    return std::ranges::find(wholeUnits, m_code) == wholeUnits.end() ? 2 : 0;
}

qint64 Currency::minorUnitsPerMajor() const {
    return decimals() == 2 ? 100 : 1;
}

std::optional<Money> Money::rounded(double majorUnits, Currency currency) {
    const double minor = majorUnits * static_cast<double>(currency.minorUnitsPerMajor());
    if (!std::isfinite(minor) || std::abs(minor) > largestExactAmount) return std::nullopt;
    return Money{std::llround(minor), currency};
}

Result<Money> Money::parse(QStringView decimal, Currency currency) {
    static const QRegularExpression pattern(QStringLiteral("^(-?)([0-9]{1,13})(?:\\.([0-9]{0,40}?)0{0,40})?\\z"));
    const QRegularExpressionMatch match = pattern.match(decimal.toString());
    if (!match.hasMatch()) return fail(Text::tr("“%1” is not an amount of money.").arg(decimal.left(80).toString()));
    if (match.captured(3).size() > currency.decimals()) {
        return fail(Text::tr("“%1” has more decimals than %2 allows.").arg(decimal.toString()).arg(currency.code()));
    }
    const qint64 minor = (match.captured(2) + match.captured(3).leftJustified(currency.decimals(), u'0')).toLongLong();
    return Money{match.captured(1).isEmpty() ? minor : -minor, currency};
}

double Money::majorUnits() const {
    return static_cast<double>(minorUnits) / static_cast<double>(currency.minorUnitsPerMajor());
}

QString Money::toDecimal() const {
    const int decimals = currency.decimals();
    QString digits = QString::number(std::abs(minorUnits)).rightJustified(decimals + 1, u'0');
    if (decimals > 0) digits.insert(digits.size() - decimals, u'.');
    return minorUnits < 0 ? u'-' + digits : digits;
}

} // namespace rr
