#pragma once

#include "model/plan/project.h"

namespace rr {

struct Assumption {
    enum class Group { Site, Operation, Fabric, Storage, Cost, Rent, Sizing, Growth };

    Parameter parameter{};
    Group group = Group::Cost;
    /// Where the default comes from.
    Text source{};
    /// Where real values lie. A default that has one is an estimate.
    std::optional<Range> uncertainty{};
};

template <> const QList<Name>& namesOf<Assumption::Group>();

/// The registry. Forms, --set, reports and the project file all read it, so a new assumption is one entry.
const QList<Assumption>& allAssumptions();
/// An entry of the registry or an exchange rate ("fx.EUR"); else a refusal that lists the keys.
Result<Assumption> assumptionWithKey(const QString& key);

/// The values in force: the default, then the project, the scenario and a passing what-if.
class Assumptions {
public:
    Assumptions(const Project& project, ScenarioId scenario, const Settings& whatIf = {});

    Currency currency() const { return m_currency; }
    /// The registry's keys, then the exchange rates that are set.
    QStringList keys() const;
    Setting setting(const QString& key) const;
    bool has(const QString& key) const { return isSet(setting(key)); }
    /// In the base unit.
    std::optional<double> number(const QString& key) const { return figure(key).number(); }
    /// The leaf of a derivation, keyed by the assumption.
    Figure figure(const QString& key) const;
    /// An amount of `from` in the reporting currency; incomplete if no rate is set.
    Figure converted(const Figure& amount, Currency from) const;

private:
    struct Chosen {
        Setting value;
        Text where;
    };

    Currency m_currency;
    QMap<QString, Chosen> m_chosen;
};

} // namespace rr
