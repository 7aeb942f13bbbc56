#include "views/widgets/pricefield.h"

#include "model/plan/edits.h"

namespace rr {

void addPriceField(Form& form, Document& document, const PartId& id) {
    const Currency currency = document.project().currency;
    const auto typed = [&document, id] { return unitPriceIn(document.scenario(), id); };
    const auto listed = [&document, id] { return document.project().parts.value(id).figure(Field::Price); };
    const auto read = [=]() -> Setting {
        if (typed()) return typed()->majorUnits();
        return listed().isKnown() && currency == Currency() ? Setting(valueOf(listed())) : Setting();
    };
    const auto write = [&document, id, currency](const Setting& value) {
        const std::optional<Money> price = isSet(value) ? Money::rounded(*numberOf(value), currency) : std::nullopt;
        return document.apply(Text::tr("Set a price").toString(),
                              setUnitPrice(document.project(), document.scenarioId(), id, price));
    };
    const auto hint = [=] {
        if (typed())
            return Text::tr("Typed in, for every unit in this scenario. Clear it to use the catalog’s.").toString();
        const Source source = listed()->source;
        return (listed().isKnown() ? Text::tr("Indicative: %1 (%2)").arg(source.citation).arg(source.date)
                                   : Text::tr("No price is known. Enter one to complete the costs."))
            .toString();
    };
    form.add({.key = "price",
              .label = Text::tr("Unit price"),
              .help = Text::tr("The price of one. It applies to every such part in this scenario."),
              .measure = Measure::Money,
              .suffix = Text::tr("%1", "a currency"),
              .allowed = {0, 1e10},
              .whenUnset = Text::tr("unknown")},
             read, write, hint);
}

} // namespace rr
