#include "model/core/amount.h"

#include "model/core/language.h"

#include <atomic>
#include <cmath>

namespace rr {

namespace {

constexpr double metresPerInch = 0.0254;
constexpr double metresPerFoot = 12 * metresPerInch;
constexpr double kilogramsPerPound = 0.45359237;
constexpr double litresPerGallon = 3.785411784;
constexpr double cubicMetresPerHourInCfm = 60 * metresPerFoot * metresPerFoot * metresPerFoot;
// Cabinets and servers are measured in inches, cables in feet.
constexpr double longestInInches = 1.4;

std::atomic<UnitSystem>& chosenUnitSystem() {
    static std::atomic<UnitSystem> system = UnitSystem::Metric;
    return system;
}

struct Prefix {
    double size;
    Text pattern;
};

struct Notation {
    const char* symbol;
    std::vector<Prefix> prefixes; // Smallest first.
};

Notation notationOf(Measure measure) {
    const auto alone = [](const char* symbol, const Text& pattern) { return Notation{symbol, {{1, pattern}}}; };
    const Text bare = Text::tr("%1", "a number without a unit");
    switch (measure) {
    case Measure::Number:
    case Measure::Count: return alone("", bare);
    case Measure::LargeCount:
        return {"",
                {{1, bare},
                 {1e6, Text::tr("%1 M", "million")},
                 {1e9, Text::tr("%1 B", "billion")},
                 {1e12, Text::tr("%1 T", "trillion")}}};
    case Measure::Share: return {"", {{0.01, Text::tr("%1%")}}};
    case Measure::Ratio: return alone("", Text::tr("%1:1"));
    case Measure::Watts: return {"W", {{1, Text::tr("%1 W")}, {1e3, Text::tr("%1 kW")}, {1e6, Text::tr("%1 MW")}}};
    case Measure::VoltAmperes: return {"VA", {{1, Text::tr("%1 VA")}, {1e3, Text::tr("%1 kVA")}}};
    case Measure::Volts: return alone("V", Text::tr("%1 V"));
    case Measure::Amperes: return alone("A", Text::tr("%1 A"));
    case Measure::KilowattHours:
        return {"kWh", {{1, Text::tr("%1 kWh")}, {1e3, Text::tr("%1 MWh")}, {1e6, Text::tr("%1 GWh")}}};
    case Measure::Bytes:
        return {"B",
                {{1, Text::tr("%1 B", "bytes")},
                 {1024, Text::tr("%1 KiB")},
                 {mebi, Text::tr("%1 MiB")},
                 {gibi, Text::tr("%1 GiB")},
                 {1024 * gibi, Text::tr("%1 TiB")}}};
    case Measure::StoredBytes:
        return {"B",
                {{1, Text::tr("%1 B", "bytes")},
                 {1e3, Text::tr("%1 kB")},
                 {1e6, Text::tr("%1 MB")},
                 {1e9, Text::tr("%1 GB")},
                 {1e12, Text::tr("%1 TB")},
                 {1e15, Text::tr("%1 PB")}}};
    case Measure::BytesPerSecond:
        return {"B/s", {{1e6, Text::tr("%1 MB/s")}, {1e9, Text::tr("%1 GB/s")}, {1e12, Text::tr("%1 TB/s")}}};
    case Measure::BitsPerSecond: return {"b/s", {{1e9, Text::tr("%1 Gb/s")}, {1e12, Text::tr("%1 Tb/s")}}};
    case Measure::Flop:
        return {"FLOP",
                {{1e6, Text::tr("%1 MFLOP")},
                 {1e9, Text::tr("%1 GFLOP")},
                 {1e12, Text::tr("%1 TFLOP")},
                 {1e15, Text::tr("%1 PFLOP")},
                 {1e18, Text::tr("%1 EFLOP")}}};
    case Measure::FlopPerSecond: return {"FLOP/s", {{1e12, Text::tr("%1 TFLOP/s")}}};
    case Measure::TokensPerSecond:
        return {"tokens/s",
                {{1, Text::tr("%1 tokens/s")}, {1e3, Text::tr("%1 k tokens/s")}, {1e6, Text::tr("%1 M tokens/s")}}};
    case Measure::Seconds:
        return {"s",
                {{1e-9, Text::tr("%1 ns")},
                 {1e-6, Text::tr("%1 µs")},
                 {1e-3, Text::tr("%1 ms")},
                 {1, Text::tr("%1 s")},
                 {60, Text::tr("%1 min")},
                 {3600, Text::tr("%1 h")},
                 {86400, Text::tr("%1 days")}}};
    case Measure::Hours: return alone("h", Text::tr("%1 h"));
    case Measure::Months: return alone("months", Text::tr("%1 months"));
    case Measure::RackUnits: return alone("U", Text::tr("%1U"));
    case Measure::Metres: return {"m", {{1e-3, Text::tr("%1 mm")}, {1, Text::tr("%1 m")}}};
    case Measure::Kilograms: return alone("kg", Text::tr("%1 kg"));
    case Measure::CubicFeetPerMinute: return {"CFM", {{1 / cubicMetresPerHourInCfm, Text::tr("%1 m³/h")}}};
    case Measure::LitresPerMinute: return alone("L/min", Text::tr("%1 L/min"));
    case Measure::SquareMetres: return alone("m2", Text::tr("%1 m²"));
    case Measure::KilogramsPerSquareMetre: return alone("kg/m2", Text::tr("%1 kg/m²"));
    case Measure::Celsius: return alone("degC", Text::tr("%1 °C"));
    case Measure::Kelvin: return alone("K", Text::tr("%1 K"));
    case Measure::BtuPerHour: return {"BTU/h", {{1, Text::tr("%1 BTU/h")}, {1e6, Text::tr("%1 M BTU/h")}}};
    case Measure::CoolingTons: return alone("tons", Text::tr("%1 tons", "of refrigeration"));
    case Measure::Tonnes: return alone("t", Text::tr("%1 t", "tonnes"));
    case Measure::GramsPerKilowattHour: return alone("g/kWh", Text::tr("%1 g/kWh"));
    case Measure::Money: return alone("", bare);
    case Measure::MoneyPerHour: return alone("/h", Text::tr("%1 an hour"));
    case Measure::MoneyPerMonth: return alone("/month", Text::tr("%1 a month"));
    case Measure::MoneyPerYear: return alone("/year", Text::tr("%1 a year"));
    case Measure::MoneyPerKilowatt: return alone("/kW", Text::tr("%1 a kW"));
    case Measure::MoneyPerKilowattHour: return alone("/kWh", Text::tr("%1 a kWh"));
    case Measure::MoneyPerKilowattMonth: return alone("/kW-month", Text::tr("%1 a kW-month"));
    }
    return alone("", bare);
}

/// The C locale groups no digits, but even a message for a script is read by people.
const QLocale& localeOfDigits(const QLocale& locale) {
    static const QLocale english(QLocale::English, QLocale::UnitedStates);
    return isForMachines(locale) ? english : locale;
}

QString withDecimals(double magnitude, int decimals, const QLocale& locale) {
    return localeOfDigits(locale).toString(magnitude, 'f', decimals);
}

/// "$12.5 M" or "12,5 Mio. $".
QString withSymbol(const QString& digits, Currency currency, const QLocale& locale) {
    const QString mark = QStringLiteral("¤");
    const bool symbolIsLast = localeOfDigits(locale).toCurrencyString(1, mark).endsWith(mark);
    return symbolIsLast ? digits + QChar::Nbsp + currency.symbol().trimmed() : currency.symbol() + digits;
}

/// Rounds to significant digits but never drops a whole digit, and keeps at least `leastDecimals`.
QString withDigits(double magnitude, int digits, const QLocale& locale, int leastDecimals = 0) {
    const int wholeDigits = magnitude > 0 ? static_cast<int>(std::floor(std::log10(magnitude))) + 1 : digits;
    int decimals = std::clamp(digits - wholeDigits, leastDecimals, 12);
    const QString fixed = QString::number(magnitude, 'f', decimals);
    for (qsizetype last = fixed.size() - 1; decimals > leastDecimals && fixed[last] == u'0'; --last) --decimals;
    return withDecimals(magnitude, decimals, locale);
}

/// The largest prefix under which the rounded number is at least 1, so that 999.96 kW reads "1 MW".
const Prefix& prefixFor(double magnitude, const std::vector<Prefix>& prefixes, Precision precision) {
    const double roundsUp = precision == Precision::Short ? 0.9995 : 1;
    const Prefix* chosen = &prefixes.front();
    for (const Prefix& prefix : prefixes) {
        if (magnitude == 0 ? prefix.size <= 1 : magnitude >= prefix.size * roundsUp) chosen = &prefix;
    }
    return *chosen;
}

QString moneyDigits(double magnitude, Currency currency, Precision precision, const QLocale& locale) {
    const int decimals = currency.decimals();
    if (magnitude > 0 && magnitude < 1) return withDigits(magnitude, 3, locale, decimals);
    if (precision == Precision::Exact) return withDecimals(magnitude, decimals, locale);
    if (magnitude < 100 && magnitude != std::floor(magnitude)) return withDecimals(magnitude, decimals, locale);
    if (magnitude < 10000) return withDecimals(magnitude, 0, locale);
    const std::vector<Prefix> prefixes{
        {1e3, Text::tr("%1 k", "thousand")}, {1e6, Text::tr("%1 M", "million")}, {1e9, Text::tr("%1 B", "billion")}};
    const Prefix& prefix = prefixFor(magnitude, prefixes, precision);
    return prefix.pattern.arg(withDigits(magnitude / prefix.size, 3, locale)).toString(locale);
}

} // namespace

UnitSystem unitSystem() {
    return chosenUnitSystem();
}

void setUnitSystem(UnitSystem system) {
    chosenUnitSystem() = system;
}

std::optional<UsUnit> usUnitOf(Measure measure) {
    constexpr double squareFoot = metresPerFoot * metresPerFoot;
    switch (measure) {
    case Measure::Metres: return UsUnit{metresPerFoot, 0, Text::tr("ft")};
    case Measure::Kilograms: return UsUnit{kilogramsPerPound, 0, Text::tr("lb")};
    case Measure::CubicFeetPerMinute: return UsUnit{1, 0, Text::tr("CFM")};
    case Measure::LitresPerMinute: return UsUnit{litresPerGallon, 0, Text::tr("gpm")};
    case Measure::SquareMetres: return UsUnit{squareFoot, 0, Text::tr("ft²")};
    case Measure::KilogramsPerSquareMetre: return UsUnit{kilogramsPerPound / squareFoot, 0, Text::tr("lb/ft²")};
    case Measure::Celsius: return UsUnit{5.0 / 9, 32, Text::tr("°F")};
    case Measure::Kelvin: return UsUnit{5.0 / 9, 0, Text::tr("°F")};
    default: return std::nullopt;
    }
}

QString Unit::symbol() const {
    const QString symbol = QString::fromLatin1(notationOf(measure).symbol);
    return isMoney() ? currency.code() + symbol : symbol;
}

Amount::Amount() noexcept = default;
Amount::Amount(const Amount& other) = default;
Amount::Amount(Amount&& other) noexcept = default;
Amount& Amount::operator=(const Amount& other) = default;
Amount& Amount::operator=(Amount&& other) noexcept = default;
Amount::~Amount() = default;
Amount::Amount(const Value& value, Unit unit) : value(value), unit(unit) {}

std::optional<double> Amount::number() const {
    if (const auto* plain = std::get_if<double>(&value)) return *plain;
    if (const auto* money = std::get_if<Money>(&value)) return money->majorUnits();
    return std::nullopt;
}

QString formatAmount(const Amount& amount, Precision precision, const QLocale& locale) {
    const bool forMachines = isForMachines(locale);
    if (const auto* yes = std::get_if<bool>(&amount.value)) {
        return (*yes ? Text::tr("Yes") : Text::tr("No")).toString(locale);
    }
    if (const auto* name = std::get_if<Name>(&amount.value)) {
        return name->label.isEmpty() ? name->id : name->label.toString(locale);
    }
    const std::optional<double> number = amount.number();
    if (!number) return QStringLiteral("—");

    const bool inUsUnits = unitSystem() == UnitSystem::Us && !forMachines;
    if (std::optional<UsUnit> us = inUsUnits ? usUnitOf(amount.unit.measure) : std::nullopt) {
        if (amount.unit.measure == Measure::Metres && std::abs(*number) <= longestInInches)
            us = UsUnit{metresPerInch, 0, Text::tr("in", "inches")};
        const QString converted = formatAmount({us->fromBase(*number)}, precision, locale);
        return Text::tr("%1 %2", "a number and its unit").arg(converted).arg(us->symbol).toString(locale);
    }

    const double magnitude = std::abs(*number);
    const QString sign = *number < 0 ? QStringLiteral("−") : QString();
    const Notation notation = notationOf(amount.unit.measure);
    const Prefix& prefix = prefixFor(magnitude, notation.prefixes, precision);
    const QString digits =
        amount.unit.isMoney()
            ? withSymbol(moneyDigits(magnitude, amount.unit.currency, precision, locale), amount.unit.currency, locale)
            : withDigits(magnitude / prefix.size, precision == Precision::Short ? 3 : 5, locale);
    return prefix.pattern.arg(sign + digits).toString(locale);
}

QString formatChange(const Amount& change, const QLocale& locale) {
    const QString text = formatAmount(change, Precision::Short, locale);
    return change.number().value_or(0) > 0 ? u'+' + text : text;
}

QString formatForMachines(const Amount& amount) {
    if (const auto* yes = std::get_if<bool>(&amount.value)) return *yes ? "true" : "false";
    if (const auto* name = std::get_if<Name>(&amount.value)) {
        return name->id.isEmpty() ? name->label.toString(QLocale::c()) : name->id;
    }
    if (const auto* money = std::get_if<Money>(&amount.value)) return money->toDecimal();
    const auto* number = std::get_if<double>(&amount.value);
    if (!number) return {};
    // Fourteen digits hide the last-place noise of binary arithmetic; 'f' keeps exponents out of spreadsheets.
    return QString::number(QString::number(*number, 'g', 14).toDouble(), 'f', QLocale::FloatingPointShortest);
}

} // namespace rr
