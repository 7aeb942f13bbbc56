#include "views/cost/rentdialogs.h"

#include "model/decide/renting.h"
#include "model/plan/demandprofile.h"
#include "model/plan/edits.h"
#include "model/plan/growthassumptions.h"
#include "model/plan/offer.h"
#include "model/plan/rentalassumptions.h"
#include "model/plan/rentaledits.h"
#include "model/report/renttables.h"
#include "views/cost/renttab.h"
#include "views/widgets/basics.h"
#include "views/widgets/form.h"
#include "views/widgets/tableview.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>

namespace rr {

namespace {

Settings settingsOfRental(const Rental& rental) {
    Settings settings{{"name", rental.name},
                      {"part", rental.part.value},
                      {"count", static_cast<double>(rental.count)},
                      {"pricing", nameOf(rental.pricing).id},
                      {"autoscaled", rental.autoscaled ? 1.0 : 0.0},
                      {"per", QString(rental.hourlyRate || !rental.id ? "hour" : "month")},
                      {"currency", rental.monthlyPrice.currency.code()},
                      {"first", static_cast<double>(rental.period.first)}};
    if (rental.hourlyRate || rental.id)
        settings["price"] = rental.hourlyRate.value_or(rental.monthlyPrice.majorUnits());
    if (rental.period.last) settings["last"] = static_cast<double>(*rental.period.last);
    return settings;
}

/// A price that is changed, or put on other terms, is no longer its source's.
Result<Rental> rentalFromSettings(Rental rental, const Settings& settings) {
    const Settings before = settingsOfRental(rental);
    if (std::ranges::any_of(QStringList{"part", "pricing", "price", "per", "currency"},
                            [&](const QString& key) { return before[key] != settings[key]; })) {
        rental.origin = LineOrigin::TypedIn;
        rental.source.clear();
    }
    const std::optional<double> price = numberOf(settings["price"]);
    const std::optional<Currency> currency = Currency::fromCode(wordsOf(settings["currency"]).toUpper());
    if (!price) return fail(Text::tr("Enter a price, or pick one from the list."));
    if (!currency) return fail(Text::tr("The currency must be a code of three letters, such as USD."));
    if (wordsOf(settings["part"]).isEmpty()) return fail(Text::tr("Choose what is rented."));
    const bool hourly = wordsOf(settings["per"]) == u"hour";
    const auto whole = [&](const char* key) { return static_cast<int>(numberOf(settings[key]).value_or(1)); };
    rental.name = wordsOf(settings["name"]);
    rental.part = {wordsOf(settings["part"])};
    rental.count = whole("count");
    rental.pricing = enumFrom<Pricing>(settings["pricing"]);
    rental.autoscaled = numberOf(settings["autoscaled"]) == 1.0 &&
                        (rental.pricing == Pricing::OnDemand || rental.pricing == Pricing::Spot);
    rental.hourlyRate = hourly ? price : std::nullopt;
    rental.monthlyPrice = Money::rounded(hourly ? 0 : *price, *currency).value_or(Money());
    rental.period = {whole("first"), isSet(settings["last"]) ? std::optional(whole("last")) : std::nullopt};
    return rental;
}

QList<Name> rentableParts(const Document& document) {
    Parts parts = document.project().parts;
    for (const Part& part : document.catalog().parts()) parts.insert(part.id, parts.value(part.id, part));
    QList<Name> names;
    for (const bool bare : {true, false}) {
        for (const Part& part : std::as_const(parts)) {
            if (bare ? part.kind == PartKind::Accelerator : part.isNode())
                names.append({part.id.value, Text::plain(part.name)});
        }
    }
    return names;
}

void addRentalFields(Form& form, Settings& settings, const Document& document) {
    using Type = Parameter::Type;
    form.add({.key = "name",
              .label = Text::tr("Name"),
              .help = Text::tr("What the bill and the reports call it."),
              .type = Type::Words},
             settings);
    form.add({.key = "part",
              .label = Text::tr("Rents", "verb"),
              .help = Text::tr("Bare accelerators, or whole servers."),
              .type = Type::Choice,
              .choices = rentableParts(document),
              .whenUnset = Text::tr("Choose…")},
             settings);
    form.add({.key = "count",
              .label = Text::tr("How many"),
              .help = Text::tr("If it is billed by use: at most."),
              .type = Type::Integer,
              .allowed = {1, 1e6},
              .fallback = 1.0},
             settings);
    form.add(enumParameter<Pricing>("pricing", Text::tr("Terms")), settings);
    form.add({.key = "autoscaled",
              .label = Text::tr("Autoscaled"),
              .help = Text::tr("On-demand or spot capacity is given back whenever demand falls."),
              .type = Type::Flag,
              .fallback = 0.0},
             settings, [&settings] {
                 switch (enumFrom<Pricing>(settings["pricing"])) {
                 case Pricing::Reserved: return RentTab::tr("Reserved capacity is paid for in every hour.");
                 case Pricing::Serverless: return RentTab::tr("Serverless capacity is always billed by use.");
                 case Pricing::Spot: return RentTab::tr("Work lost to preemption is paid for again.");
                 case Pricing::OnDemand: break;
                 }
                 return QString();
             });
    form.add({.key = "price",
              .label = Text::tr("Price"),
              .help = Text::tr("For one unit, before tax."),
              .allowed = {0, 1e9}},
             settings);
    form.add({.key = "per",
              .label = Text::tr("For", "what a price is for"),
              .help = Text::tr("The unit that the price is for."),
              .type = Type::Choice,
              .choices = {{"hour", Text::tr("An hour of one accelerator")},
                          {"month", Text::tr("A month of one of those rented")}}},
             settings);
    form.add({.key = "currency",
              .label = Text::tr("Currency"),
              .help = Text::tr("A code such as USD or EUR."),
              .type = Type::Words},
             settings);
    form.add({.key = "first",
              .label = Text::tr("From month"),
              .help = Text::tr("Month 1 is the first live month."),
              .type = Type::Integer,
              .allowed = {0, 1200},
              .fallback = 1.0},
             settings);
    form.add(
        {.key = "last",
         .label = Text::tr("Term ends in"),
         .help = Text::tr("After this month the rental goes on at its rate, as an estimate, unless it is given back."),
         .type = Type::Integer,
         .allowed = {0, 1200},
         .whenUnset = Text::tr("no term")},
        settings);
}

QList<CloudPrice> cloudPricesMatching(const Catalog& catalog, const QString& search) {
    const QStringList words = search.split(u' ', Qt::SkipEmptyParts);
    QList<CloudPrice> prices = cloudPrices();
    prices.removeIf([&](const CloudPrice& price) {
        const Part* part = catalog.find(price.accelerator);
        const QString text = QStringList{price.id, price.provider, price.sku, price.terms.label.toString(),
                                         part ? part->name : QString()}
                                 .join(u' ');
        return !std::ranges::all_of(words,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    });
    std::ranges::stable_sort(prices, {}, [](const CloudPrice& price) {
        return std::tuple(price.item, price.accelerator.value, price.dollars);
    });
    return prices;
}

} // namespace

bool pickCloudPrice(const Catalog& catalog, const QString& search, QWidget* parent,
                    const std::function<Result<void>(const CloudPrice&)>& accept) {
    QDialog dialog(parent);
    dialog.setWindowTitle(RentTab::tr("Cloud prices"));
    dialog.resize(800, 560);
    auto* field = new QLineEdit(search);
    field->setPlaceholderText(RentTab::tr("Search: h200 spot, tpu, storage"));
    field->setAccessibleName(RentTab::tr("Search"));
    field->setToolTip(plainTip(RentTab::tr("Shows the prices that have all these words.")));
    field->setClearButtonEnabled(true);
    field->selectAll();
    auto* table = new TableView;
    table->setAccessibleName(dialog.windowTitle());
    QLabel* source = makeNote();
    source->setMinimumHeight(44);
    source->setAlignment(Qt::AlignTop);
    QList<CloudPrice> shown;
    const auto describe = [&] {
        const CloudPrice price = shown.value(table->currentIndex().row());
        QStringList parts{price.sku, price.region, price.citation(), price.notes};
        parts.removeAll(QString());
        source->setText(shown.isEmpty()
                            ? RentTab::tr("No price matches. Clear the search, or type a price in yourself.")
                            : parts.join(" · "));
    };
    const auto list = [&] {
        shown = cloudPricesMatching(catalog, field->text());
        table->setTable(pricesTable(shown, catalog));
        table->selectRow(0);
        describe();
    };
    QObject::connect(field, &QLineEdit::textChanged, source, list);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentChanged, source, describe);
    list();
    QVBoxLayout* layout = column(&dialog, 10, 16);
    layout->addWidget(field);
    layout->addWidget(table, 1);
    layout->addWidget(source);
    finishDialog(dialog, RentTab::tr("Use this price"), [&]() -> Result<void> {
        if (!table->currentIndex().isValid()) return fail(Text::tr("Select a price."));
        return accept(shown[table->currentIndex().row()]);
    });
    return dialog.exec() == QDialog::Accepted;
}

void editRental(Document& document, const Rental& rental, QWidget* parent, bool asScenario) {
    Rental base = rental;
    Settings settings = settingsOfRental(base);
    QDialog dialog(parent);
    dialog.setWindowTitle(rental.id ? RentTab::tr("Rental") : RentTab::tr("Add a rental"));
    dialog.setMinimumWidth(460);
    auto* form = new Form(document.project().currency, 100);
    QLabel* source = makeNote(base.source);
    const auto take = [&](const CloudPrice& price) -> Result<void> {
        if (!price.accelerator) return fail(Text::tr("That is not the price of an accelerator."));
        const Part* part = document.catalog().find({wordsOf(settings["part"])});
        const int each = part ? std::max(1, acceleratorsInOne(*part)) : 1;
        base = rentalAt(price, each * static_cast<int>(numberOf(settings["count"]).value_or(1)));
        base.id = rental.id;
        base.autoscaled = numberOf(settings["autoscaled"]) == 1.0;
        settings = settingsOfRental(base);
        source->setText(base.source);
        form->refresh();
        return {};
    };
    form->addRow({}, makeButton(RentTab::tr("Pick from the price list…"), &dialog, [&] {
                     const Part* part = document.catalog().find({wordsOf(settings["part"])});
                     const PartId accelerator = !part ? PartId() : part->isNode() ? part->accelerator() : part->id;
                     pickCloudPrice(document.catalog(), accelerator.value, &dialog, take);
                 }));
    addRentalFields(*form, settings, document);
    auto* separate = new QCheckBox(RentTab::tr("As a new scenario that only rents"), &dialog);
    separate->setToolTip(
        plainTip(RentTab::tr("It is then compared with this scenario, instead of being added to its costs.")));
    separate->setChecked(asScenario);
    separate->setVisible(!rental.id);
    auto* ends = new QCheckBox(RentTab::tr("Give this scenario’s rentals back when their terms end"), &dialog);
    ends->setToolTip(plainTip(RentTab::tr("Otherwise they go on at their rate up to the horizon.")));
    ends->setChecked(Assumptions(document.project(), document.scenarioId()).setting(assume::rentalsEnd) ==
                     Setting(1.0));
    const auto withEnding = [&](const Project& project, ScenarioId scenario) {
        const bool same =
            (Assumptions(project, scenario).setting(assume::rentalsEnd) == Setting(1.0)) == ends->isChecked();
        return same ? project : setAssumption(project, scenario, assume::rentalsEnd, ends->isChecked() ? 1.0 : 0.0);
    };
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(form);
    layout->addWidget(source);
    layout->addWidget(ends);
    layout->addWidget(separate);
    const auto put = [&](const Rental& edited) {
        const Project& project = document.project();
        if (separate->isChecked()) {
            const Result<Project> added =
                addRentedScenario(project, edited, document.catalog()).and_then([&](const Project& after) {
                    return withEnding(after, after.scenarios.lastKey());
                });
            return document.apply(RentTab::tr("Add a rented scenario"), added,
                                  added ? added->scenarios.lastKey() : ScenarioId());
        }
        return document.apply(
            rental.id ? RentTab::tr("Change a rental") : RentTab::tr("Add a rental"),
            putRental(project, document.scenarioId(), edited, document.catalog())
                .and_then([&](const Project& after) { return withEnding(after, document.scenarioId()); })
                .and_then([&](const Project& after) { return followingProfile(project, after); }));
    };
    finishDialog(dialog, rental.id ? RentTab::tr("Done") : RentTab::tr("Add"), [&] {
        return form->flush().and_then([&] { return rentalFromSettings(base, settings); }).and_then(put);
    });
    dialog.exec();
}

void editRentUntilDelivery(Document& document, QWidget* parent) {
    const Assumptions assumptions(document.project(), document.scenarioId());
    const HeldOffer& offer = document.scenario().offer;
    const bool quoted = offer && offer->quote.leadTimeWeeks;
    Settings settings;
    QDialog dialog(parent);
    dialog.setWindowTitle(RentTab::tr("Rent until delivery"));
    dialog.setMinimumWidth(440);
    auto* form = new Form(document.project().currency, 130);
    for (const char* key : {assume::waitPrice, assume::waitWeeks, assume::waitShare})
        settings[key] = assumptions.setting(key);
    const std::optional<double> usual = rentToCompare(document.results()).number();
    if (usual && numberOf(settings[assume::waitPrice]) == 0.0) settings[assume::waitPrice] = *usual;
    for (const char* key : {assume::waitPrice, assume::waitWeeks, assume::waitShare}) {
        Parameter parameter = assumptionWithKey(key)->parameter;
        if (!quoted) parameter.whenUnset = {};
        form->add(parameter, settings);
    }
    QVBoxLayout* layout = column(&dialog, 12, 16);
    layout->addWidget(makeNote(
        RentTab::tr("This scenario pays the rent in month 0, before its racks go live. A price of 0 takes it out.")));
    layout->addWidget(form);
    finishDialog(dialog, RentTab::tr("Done"), [&] {
        return form->flush().and_then([&]() -> Result<void> {
            if (!quoted && !isSet(settings[assume::waitWeeks]) && numberOf(settings[assume::waitPrice]) > 0.0)
                return fail(Text::tr("No quote gives a lead time. Enter the wait in weeks."));
            Result<Project> project = document.project();
            for (const QString& key : settings.keys())
                project = project.and_then([&](const Project& next) {
                    return setAssumption(next, document.scenarioId(), key, settings[key]);
                });
            return document.apply(RentTab::tr("Rent until delivery"), project);
        });
    });
    dialog.exec();
}

} // namespace rr
