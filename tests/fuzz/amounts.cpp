// An input is one amount as a cell, a flag or a description would give it.

#include "model/catalog/fields.h"
#include "model/import/matchfacts.h"
#include "model/import/sheet.h"
#include "tests/fuzz/target.h"

namespace rr::fuzz {

namespace {

void checkWording(double number) {
    for (int measure = 0; measure <= static_cast<int>(Measure::MoneyPerKilowattMonth); ++measure) {
        const Amount amount{number, static_cast<Measure>(measure)};
        require(!formatAmount(amount, measure % 2 == 0 ? Precision::Short : Precision::Exact).isEmpty(),
                "every number can be worded");
    }
    require(std::abs(formatForMachines({number}).toDouble() - number) <= 1e-13 * std::abs(number) + 1e-300,
            "scripts read a number back");
}

void checkStatedUnits(const QString& text) {
    const QString folded = foldDescription(text);
    QList<double> stated =
        statedRackFields(folded).values() + statedPduFields(folded).values() + statedStorageFields(folded).values();
    stated << statedPower(folded).value_or(Watts()).value << statedMetres(folded).value_or(0)
           << statedHeight(folded, true).value_or(0) << statedMonths(folded).value_or(0)
           << statedUnits(folded).value_or(0) << statedPorts(folded).value_or(PortGroup()).rate.value;
    for (const StatedAdapters& adapters : statedAdapters(folded)) stated << adapters.rate.value;
    for (const double number : std::as_const(stated))
        require(std::isfinite(number) && number >= 0, "a stated size is one");
}

bool checkAmount(const QByteArray& input) {
    const QString text = QString::fromUtf8(input);
    for (const Currency currency : {Currency(), *Currency::fromCode(u"JPY")}) {
        const Result<Money> money = Money::parse(text, currency);
        if (!accepted(money)) continue;
        require(Money::parse(money->toDecimal(), currency) == *money, "money is read back as it is written");
        require(std::abs(money->majorUnits() - text.toDouble()) < 0.005, "money has the value of its digits");
    }
    const reading::Numeral numeral = reading::numeralOf(text);
    for (const DecimalMark mark : {DecimalMark::Unknown, DecimalMark::Point, DecimalMark::Comma}) {
        accepted(plainNumber(text, mark));
        require(std::isfinite(numeral.under(mark).value_or(0)), "a cell's number is finite");
    }
    if (numeral) checkWording(*numeral.under(DecimalMark::Unknown));
    for (const Field field : {Field::Price, Field::SupplyCount, Field::Tier, Field::Year, Field::Latency}) {
        const Parameter& parameter = parameterOf(field);
        const Result<Setting> setting = parameter.parse(text);
        const double* number = accepted(setting) ? std::get_if<double>(&*setting) : nullptr;
        require(!number || (*number >= parameter.allowed.low && *number <= parameter.allowed.high),
                "a setting is within its range");
    }
    checkStatedUnits(text);
    return static_cast<bool>(numeral);
}

QByteArrayList amountSeeds() {
    QByteArrayList seeds{"($1,234.50)", "1 234,50 €", "12,5 %", "$340K / month",
                         "1.250,-",     "-1234.56",   "1.5e-3", "1'200 CR"};
    for (const QByteArray& sample : filesIn("tests/samples", {"*_*.csv"})) {
        for (const QStringList& record :
             splitCsv(decodeCsv(sample).toUtf8(), sample.count(';') > 20 ? ';' : ',').records) {
            for (const QString& cell : record) seeds.append(cell.toUtf8());
        }
    }
    return seeds;
}

} // namespace

const bool hasAmounts = addTarget("amounts", {checkAmount, amountSeeds});

} // namespace rr::fuzz
