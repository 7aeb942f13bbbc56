#include "model/plan/assumptions.h"

#include "model/plan/costassumptions.h"
#include "model/plan/fabricassumptions.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/siteassumptions.h"
#include "model/plan/sizingassumptions.h"

namespace rr {

namespace {

using Group = Assumption::Group;

constexpr QLatin1StringView ratePrefix("fx.");

/// Default prices are in US dollars. A currency of about the dollar's size takes them as they stand, which is within
/// their uncertainty. The retrofit's price is converted where it is used.
bool needsRate(const Parameter& parameter, Currency currency) {
    static const QStringList likeDollars{"USD", "EUR", "GBP", "CHF"};
    return Unit(parameter.measure).isMoney() && isSet(parameter.fallback) && parameter.fallback != Setting(0.0) &&
           parameter.key != assume::retrofitPrice && !likeDollars.contains(currency.code());
}

} // namespace

template <> const QList<Name>& namesOf<Assumption::Group>() {
    static const QList<Name> names{{"site", Text::tr("Site")},     {"operation", Text::tr("Operation")},
                                   {"fabric", Text::tr("Fabric")}, {"storage", Text::tr("Storage")},
                                   {"cost", Text::tr("Costs")},    {"rent", Text::tr("Renting and demand")},
                                   {"sizing", Text::tr("Sizing")}, {"growth", Text::tr("Growth")}};
    return names;
}

const QList<Assumption>& allAssumptions() {
    static const QList<Assumption> all = siteAssumptions() + operationAssumptions() + fabricAssumptions() +
                                         storageAssumptions() + costAssumptions() + rentalAssumptions() +
                                         sizingAssumptions() + growthAssumptions();
    return all;
}

Result<Assumption> assumptionWithKey(const QString& key) {
    for (const Assumption& assumption : allAssumptions()) {
        if (assumption.parameter.key == key) return assumption;
    }
    if (key.startsWith(ratePrefix) && Currency::fromCode(key.mid(ratePrefix.size()))) {
        return Assumption{{.key = key,
                           .label = Text::tr("Value of 1 %1").arg(key.mid(ratePrefix.size())),
                           .help = Text::tr("The exchange rate, in the reporting currency."),
                           .allowed = {0.000001, 1e6},
                           .whenUnset = Text::tr("unknown")}};
    }
    QStringList keys;
    for (const Assumption& assumption : allAssumptions()) keys.append(assumption.parameter.key);
    return fail(Text::tr("“%1” is not an assumption. The keys are %2, and exchange rates such as fx.EUR.")
                    .arg(key)
                    .arg(keys.join(", ")));
}

Assumptions::Assumptions(const Project& project, ScenarioId scenario, const Settings& whatIf)
    : m_currency(project.currency) {
    const auto layer = [this](const Settings& settings, const Text& where) {
        for (auto entry = settings.cbegin(); entry != settings.cend(); ++entry) m_chosen[entry.key()] = {*entry, where};
    };
    layer(project.assumptions, Text::tr("set for this project"));
    layer(project.scenario(scenario).assumptions, Text::tr("set for this scenario"));
    layer(whatIf, Text::tr("set for this run"));
    // An empty value on top takes back what lower layers set.
    m_chosen.removeIf([](QMap<QString, Chosen>::iterator entry) { return !isSet(entry->value); });
}

QStringList Assumptions::keys() const {
    QStringList keys;
    for (const Assumption& assumption : allAssumptions()) keys.append(assumption.parameter.key);
    for (const QString& key : m_chosen.keys()) {
        if (key.startsWith(ratePrefix)) keys.append(key);
    }
    return keys;
}

Setting Assumptions::setting(const QString& key) const {
    const auto chosen = m_chosen.constFind(key);
    if (chosen != m_chosen.cend()) return chosen->value;
    const Parameter parameter = assumptionWithKey(key).value().parameter;
    if (!needsRate(parameter, m_currency)) return parameter.fallback;
    const std::optional<double> price = number(key);
    return price ? Setting(*price / parameter.scale) : Setting();
}

Figure Assumptions::figure(const QString& key) const {
    const Assumption assumption = assumptionWithKey(key).value();
    const Parameter& parameter = assumption.parameter;
    const Source::Kind kind = assumption.group == Group::Site ? Source::Kind::Site : Source::Kind::Assumption;
    const auto chosen = m_chosen.constFind(key);
    if (chosen != m_chosen.cend()) {
        return Figure::leaf(parameter.label, parameter.amountOf(chosen->value, m_currency), {kind, chosen->where})
            .keyed(key);
    }
    const Text source = assumption.source.isEmpty() ? Text::tr("not set") : assumption.source;
    const Currency currency = needsRate(parameter, m_currency) ? Currency() : m_currency;
    Figure leaf = Figure::leaf(parameter.label, parameter.amountOf(parameter.fallback, currency), {kind, source},
                               assumption.uncertainty.has_value())
                      .keyed(key);
    if (assumption.uncertainty) leaf = leaf.ranged(*assumption.uncertainty);
    if (currency == m_currency) return leaf;
    return converted(leaf, currency).named(parameter.label, {parameter.measure, m_currency}).keyed(key);
}

Figure Assumptions::converted(const Figure& amount, Currency from) const {
    if (from == m_currency) return amount;
    const QString key = ratePrefix + from.code();
    const Figure rate = figure(key);
    return amount * (rate.isKnown() ? rate : Figure::missing(rate->label, Measure::Number, key, rate->source));
}

} // namespace rr
