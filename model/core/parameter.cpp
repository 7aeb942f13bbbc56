#include "model/core/parameter.h"

namespace rr {

namespace {

Text describeAllowed(const Parameter& parameter) {
    const QString low = formatForMachines({parameter.allowed.low});
    const QString high = formatForMachines({parameter.allowed.high});
    QStringList ids;
    for (const Name& choice : parameter.choices) ids.append(choice.id);
    switch (parameter.type) {
    case Parameter::Type::Number: return Text::tr("a number from %1 to %2").arg(low).arg(high);
    case Parameter::Type::Integer: return Text::tr("a whole number from %1 to %2").arg(low).arg(high);
    case Parameter::Type::Flag: return Text::tr("0 or 1");
    case Parameter::Type::Choice: return Text::tr("one of %1").arg(ids.join(", "));
    case Parameter::Type::Words: break;
    }
    return Text::tr("text");
}

tl::unexpected<Error> refuseSetting(const Parameter& parameter, const QString& given) {
    return fail(
        Text::tr("%1 must be %2, not “%3”.").arg(parameter.label).arg(describeAllowed(parameter)).arg(given.left(80)));
}

const Name* findChoice(const Parameter& parameter, const QString& id) {
    const auto found = std::ranges::find(parameter.choices, id, &Name::id);
    return found == parameter.choices.end() ? nullptr : &*found;
}

} // namespace

Result<Setting> Parameter::checked(const Setting& setting) const {
    if (const auto* word = std::get_if<QString>(&setting)) {
        if (type == Type::Words || (type == Type::Choice && findChoice(*this, *word))) return setting;
        return refuseSetting(*this, *word);
    }
    if (const auto* number = std::get_if<double>(&setting)) {
        const bool inRange = *number >= allowed.low && *number <= allowed.high;
        const bool valid = (type == Type::Number && inRange) ||
                           (type == Type::Integer && inRange && *number == std::floor(*number)) ||
                           (type == Type::Flag && (*number == 0 || *number == 1));
        if (!valid) return refuseSetting(*this, QString::number(*number, 'g', 12));
    }
    return setting;
}

Result<Setting> Parameter::parse(const QString& text) const {
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty()) return Setting();
    if (type == Type::Words) return Setting(trimmed);
    if (type == Type::Choice) return checked(findChoice(*this, trimmed) ? trimmed : trimmed.toLower());
    if (type == Type::Flag) {
        if (QStringList{"true", "yes"}.contains(trimmed, Qt::CaseInsensitive)) return Setting(1.0);
        if (QStringList{"false", "no"}.contains(trimmed, Qt::CaseInsensitive)) return Setting(0.0);
    }
    bool isNumber = false;
    const double number = trimmed.toDouble(&isNumber);
    if (!isNumber) return refuseSetting(*this, trimmed);
    return checked(number);
}

Amount Parameter::amountOf(const Setting& setting, Currency currency) const {
    const Unit unit{measure, currency};
    if (const auto* word = std::get_if<QString>(&setting)) {
        const Name* choice = findChoice(*this, *word);
        return {choice ? *choice : Name{*word}};
    }
    const auto* number = std::get_if<double>(&setting);
    if (!number) return {Unknown(), unit};
    return type == Type::Flag ? Amount{*number != 0} : Amount{*number * scale, unit};
}

const Parameter* findParameter(const QList<Parameter>& parameters, const QString& key) {
    const auto found = std::ranges::find(parameters, key, &Parameter::key);
    return found == parameters.end() ? nullptr : &*found;
}

} // namespace rr
