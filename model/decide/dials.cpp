#include "model/decide/dials.h"

#include "model/plan/costassumptions.h"
#include "model/plan/siteassumptions.h"

namespace rr {

namespace {

bool isNumeric(const Parameter& parameter) {
    return parameter.type == Parameter::Type::Number || parameter.type == Parameter::Type::Integer;
}

Range sliderRange(const Parameter& parameter, std::optional<double> planned) {
    static const QHash<QString, Range> usual{{assume::horizon, {6, 60}},      {assume::utilization, {0.1, 1}},
                                             {assume::pue, {1, 2}},           {assume::hardwareLife, {24, 96}},
                                             {assume::warranty, {0, 60}},     {assume::sparesShare, {0, 0.1}},
                                             {assume::supportShare, {0, 0.2}}};
    if (usual.contains(parameter.key)) return usual[parameter.key];
    for (const ExtraAssumption& extra : extraCostAssumptions()) {
        if (extra.assumption.parameter.key == parameter.key) return extra.usual;
    }
    if (parameter.key.startsWith("fx.")) return planned ? Range{*planned * 0.7, *planned * 1.3} : Range{0.01, 2};
    constexpr double narrow = 100;
    if (parameter.allowed.high <= narrow) return parameter.allowed;
    const auto* fallback = std::get_if<double>(&parameter.fallback);
    const double middle = planned > 0.0 ? *planned : fallback && *fallback > 0 ? *fallback : 3 * narrow;
    return {0, 3 * middle};
}

/// As the project has it, whatever is being tried.
std::optional<double> plannedValue(const Ranking& comparison, const Lever& lever) {
    const ScenarioId scenario = lever.scenario ? lever.scenario : comparison.project.scenarios.firstKey();
    const Setting setting = Assumptions(comparison.project, scenario).setting(lever.key);
    const auto* number = std::get_if<double>(&setting);
    return number ? std::optional(*number) : std::nullopt;
}

} // namespace

std::optional<double> valueInForce(const Results& results, const QString& key) {
    const Assumptions assumptions = results.assumptions();
    const bool owns = !results.scenario().racks.isEmpty();
    if (key == assume::pue) return owns ? results.facility.pue.number() : std::nullopt;
    if (const Setting setting = assumptions.setting(key); std::holds_alternative<double>(setting))
        return std::get<double>(setting);
    if (key == assume::resaleShare) return results.cost.shareLeft.number();
    if (key == assume::averagePowerShare)
        return (results.facility.power.average / results.facility.power.peak).number();
    return std::nullopt;
}

std::optional<Dial> dialOf(const Ranking& comparison, const Lever& lever) {
    const Result<Assumption> assumption = assumptionWithKey(lever.key);
    const Contender* only = comparison.find(lever.scenario);
    if (!assumption || !isNumeric(assumption->parameter) || (lever.scenario && !only)) return std::nullopt;
    Dial dial{lever, assumption->parameter.label, assumption->parameter};
    if (only) dial.label = Text::tr("%1 of %2", "an assumption of a scenario").arg(dial.label).arg(only->name());

    for (const Contender& entry : comparison.entries) {
        const std::optional<double> value =
            only && only != &entry ? std::nullopt : valueInForce(*entry.results, lever.key);
        if (!value) continue;
        const Range sofar = dial.inForce.value_or(Range{*value, *value});
        dial.inForce = Range{std::min(sofar.low, *value), std::max(sofar.high, *value)};
    }
    if (const Setting tried = comparison.whatIf.at(lever); std::holds_alternative<double>(tried))
        dial.inForce = Range{std::get<double>(tried), std::get<double>(tried)};

    const std::optional<double> planned = plannedValue(comparison, lever);
    Range range = sliderRange(dial.parameter, planned);
    if (planned) range = {std::min(range.low, *planned), *planned > range.high ? 2 * *planned : range.high};
    constexpr double leastSteps = 50;
    dial.step = std::pow(10, std::floor(std::log10((range.high - range.low) / leastSteps)));
    if (dial.parameter.type == Parameter::Type::Integer) dial.step = std::max(1.0, dial.step);
    const Range& allowed = dial.parameter.allowed;
    dial.range = {std::max(allowed.low, std::floor(range.low / dial.step + 1e-6) * dial.step),
                  std::min(allowed.high, std::ceil(range.high / dial.step - 1e-6) * dial.step)};
    return dial;
}

Text describeValue(const Dial& dial, Currency currency) {
    if (!dial.inForce) return dial.parameter.whenUnset.isEmpty() ? Text::tr("not used") : dial.parameter.whenUnset;
    const auto [low, high] = *dial.inForce;
    if (dial.lever.key == assume::throughputFactor && low == 1 && high == 1) return Text::tr("as predicted");
    const Amount first = dial.parameter.amountOf(low, currency);
    if (high - low > dial.step / 100) {
        // The unit is said once.
        Amount from = first;
        if (from.unit.isMoney()) from.unit.measure = Measure::Money;
        if (from.unit.measure == Measure::Months) from.unit.measure = Measure::Count;
        return Text::tr("%1 to %2").arg(from).arg(dial.parameter.amountOf(high, currency));
    }
    const bool needsSuffix = dial.parameter.measure == Measure::Number && !dial.parameter.suffix.isEmpty();
    return Text::joined({Text::tr("%1").arg(first), needsSuffix ? dial.parameter.suffix : Text()}, " ");
}

QList<Lever> usualLevers(const Ranking& comparison) {
    QList<Lever> levers{
        {assume::utilization}, {assume::horizon}, {assume::electricityPrice}, {assume::pue}, {assume::resaleShare}};
    for (const QString& key : rateKeys(comparison.project)) levers.append({key});
    if (comparison.entries.size() > 1) {
        const bool byWork = comparison.criterion == Criterion::Work;
        levers.append({byWork ? assume::throughputFactor : assume::furtherDiscount, comparison.leader().id()});
    }
    return levers;
}

QStringList rateKeys(const Project& project) {
    QStringList keys;
    const auto note = [&](Currency currency) {
        if (currency != project.currency) keys.append("fx." + currency.code());
    };
    for (const Scenario& scenario : project.scenarios) {
        // The catalog's prices are in dollars.
        if (!scenario.racks.isEmpty()) note(Currency());
        for (const CostLine& line : scenario.lines) note(line.amount.value_or(line.unitPrice).currency);
        for (const Rental& rental : scenario.rentals) note(rental.monthlyPrice.currency);
    }
    keys.removeDuplicates();
    return keys;
}

QStringList leverKeys(const Project& project) {
    QStringList keys;
    for (const Assumption& assumption : allAssumptions()) {
        if (isNumeric(assumption.parameter) && assumption.group != Assumption::Group::Sizing)
            keys.append(assumption.parameter.key);
    }
    return keys + rateKeys(project);
}

} // namespace rr
