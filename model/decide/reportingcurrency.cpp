#include "model/decide/reportingcurrency.h"

#include "model/decide/dials.h"
#include "model/plan/edits.h"

namespace rr {

namespace {

QString rateKeyOf(Currency currency) {
    return "fx." + currency.code();
}

bool isRateKey(const QString& key) {
    return key.startsWith(u"fx.");
}

bool isEnteredAsMoney(const QString& key) {
    const Result<Assumption> assumption = assumptionWithKey(key);
    return isRateKey(key) || (assumption && Unit(assumption->parameter.measure).isMoney());
}

} // namespace

QStringList rateKeysIn(const Project& project, Currency currency) {
    Project changed = project;
    changed.currency = currency;
    QStringList keys = rateKeys(changed);
    QStringList entered = project.assumptions.keys();
    entered.removeIf(isRateKey);
    for (const Scenario& scenario : project.scenarios) entered += scenario.assumptions.keys();
    if (currency != project.currency && std::ranges::any_of(entered, isEnteredAsMoney))
        keys.append(rateKeyOf(project.currency));
    keys.removeDuplicates();
    return keys;
}

Settings ratesIn(const Project& project, Currency currency) {
    Settings known = project.assumptions;
    known.insert(rateKeyOf(project.currency), 1.0);
    const Setting base = known.take(rateKeyOf(currency));
    Settings rates;
    for (const auto& [key, value] : known.asKeyValueRange()) {
        if (isRateKey(key) && isSet(value) && isSet(base))
            rates.insert(key, std::get<double>(value) / std::get<double>(base));
    }
    return rates;
}

Result<Project> reportedIn(Project project, Currency currency, const Settings& rates) {
    if (currency == project.currency) return setAssumptions(project, rates);
    const QString left = rateKeyOf(project.currency);
    const Setting rate = rates.value(left);
    // Rates that are not given anew would be amounts of the wrong currency.
    project.assumptions.removeIf([](Settings::iterator each) { return isRateKey(each.key()); });
    QList<Settings*> layers{&project.assumptions};
    for (Scenario& scenario : project.scenarios) {
        if (scenario.assumptions.contains(rateKeyOf(currency)))
            return fail(Text::tr("%1 has a rate of its own for %2. Clear that on its Cost page first.")
                            .arg(scenario.name)
                            .arg(currency.code()));
        layers.append(&scenario.assumptions);
    }
    for (Settings* layer : std::as_const(layers)) {
        for (auto each = layer->begin(); each != layer->end(); ++each) {
            if (!isSet(*each) || !isEnteredAsMoney(each.key())) continue;
            if (!isSet(rate))
                return fail(
                    Text::tr("Enter the rate of %1, to convert what you entered in it.").arg(project.currency.code()));
            const Result<Setting> converted =
                assumptionWithKey(each.key())->parameter.checked(std::get<double>(*each) * std::get<double>(rate));
            if (!converted) return fail(converted.error());
            *each = *converted;
        }
    }
    project.currency = currency;
    return setAssumptions(project, rates);
}

} // namespace rr
