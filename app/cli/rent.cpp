#include "app/cli/rent.h"

#include "model/core/language.h"
#include "model/decide/renting.h"
#include "model/plan/demandprofile.h"
#include "model/plan/edits.h"
#include "model/plan/rentaledits.h"
#include "model/report/renttables.h"
#include "model/report/writers.h"
#include "model/store/projectondisk.h"

namespace rr::cli {

namespace {

Result<Project> withFlaggedProfile(const QCommandLineParser& parser, const Project& project) {
    Settings week;
    for (const Parameter& parameter : weekParameters()) {
        const Result<Setting> value = flagValue(parser, parameter);
        if (!value) return fail(value.error());
        if (isSet(*value)) week.insert(parameter.key, *value);
    }
    if (week.isEmpty()) return project;
    if (!week.contains(weekly::day)) return fail(Text::tr("A profile needs --day."));
    return weekOf(week)
        .and_then([&](const QList<double>& hours) { return setDemand(project, {hours, project.demand.measured}); })
        .and_then([&](const Project& set) { return parser.isSet("keep-assumptions") ? set : planWithProfile(set); });
}

/// Adds what --rent-peaks or --add-scenario asks for.
Result<Project> withFlaggedRental(const QCommandLineParser& parser, const Project& project, ScenarioId scenario,
                                  const Settings& whatIf) {
    if (!parser.isSet("add-scenario") && !parser.isSet("rent-peaks")) return project;
    const Result<Catalog> catalog = fullCatalog();
    if (!catalog) return fail(catalog.error());
    const Results results = evaluate(project, scenario, whatIf);
    if (parser.isSet("rent-peaks")) {
        return rentalForPeaks(results)
            .and_then([&](const Rental& rental) { return putRental(project, scenario, rental, *catalog); })
            .and_then([&](const Project& added) {
                return parser.isSet("keep-assumptions") ? added : planWithProfile(added, scenario);
            });
    }
    const Result<CloudPrice> price = cloudPriceWithId(parser.value("add-scenario"));
    if (!price) return fail(Text::tr("%1 “rackreckon-cli prices” lists them.").arg(price.error().message));
    if (!price->accelerator) return fail(Text::tr("“%1” is not the price of an accelerator.").arg(price->id));
    const Result<std::optional<int>> count = acceleratorsFlag(parser);
    if (!count) return fail(count.error());
    if (!*count && !project.demand.hasProfile() && results.accelerators.number() == 0.0)
        return fail(Text::tr("Neither a profile nor the scenario says how many to rent. Give --accelerators."));
    Rental rental = rentalForDemand(results, *price);
    rental.count = count->value_or(rental.count);
    rental.autoscaled = rental.autoscaled && !parser.isSet("always-on");
    if (parser.isSet("name")) rental.name = parser.value("name");
    return addRentedScenario(project, rental, *catalog);
}

Result<void> checkRentFlags(const QCommandLineParser& parser) {
    if (parser.isSet("add-scenario") && parser.isSet("rent-peaks"))
        return fail(Text::tr("Give --add-scenario or --rent-peaks, not both."));
    for (const QString flag : {"accelerators", "always-on", "name"}) {
        if (parser.isSet(flag) && !parser.isSet("add-scenario"))
            return fail(Text::tr("--%1 needs --add-scenario.").arg(flag));
    }
    return {};
}

Result<Outcome> runRent(const QCommandLineParser& parser) {
    const Result<Settings> whatIf = checkRentFlags(parser).and_then([&] { return setValues(parser); });
    if (!whatIf) return fail(whatIf.error());
    ProjectOnDisk file(parser.positionalArguments().first());
    const Result<Project> opened =
        file.load().and_then([&](const Project& loaded) { return withFlaggedProfile(parser, loaded); });
    if (!opened) return fail(opened.error());
    const Result<ScenarioId> chosen = flaggedScenario(parser, *opened);
    if (!chosen) return fail(chosen.error());
    const Result<Project> project = forMachines([&] { return withFlaggedRental(parser, *opened, *chosen, *whatIf); });
    if (!project) return fail(project.error());

    // A utilization that follows the profile goes on doing so under another growth or horizon.
    const ScenarioId scenario = parser.isSet("add-scenario") ? project->scenarios.lastKey() : *chosen;
    Project tried = *project;
    tried.scenarios[scenario].assumptions.insert(*whatIf);
    const Results results = evaluate(followingProfile(*project, tried).value_or(tried), scenario, *whatIf);
    Comparer comparer;
    Outcome outcome{rentReport(results, ownOrRent(results, comparer))};
    Report shown = outcome.report;
    shown.tables.removeIf(
        [](const Table& table) { return table.rows.isEmpty() || table.key == u"mixes" || table.key == u"demand"; });
    if (parser.isSet("explain")) {
        const Result<Figure> figure = figureWithKey(outcome.report.figures, parser.value("explain"));
        if (!figure) return fail(figure.error());
        outcome.report.tables.append(derivationTable(*figure));
        shown = {.tables = {outcome.report.tables.last()}};
    }
    outcome.text = toText(shown);
    if (!parser.isSet("save")) return outcome;
    return file.save(*project).map([&] { return outcome; });
}

Result<Outcome> runPrices(const QCommandLineParser& parser) {
    const Catalog& catalog = Catalog::builtIn();
    QList<CloudPrice> prices = cloudPrices();
    if (!parser.positionalArguments().isEmpty()) {
        const Result<Part> part = catalog.require(parser.positionalArguments().first(), {PartKind::Accelerator});
        if (!part) return fail(part.error());
        prices = cloudPricesOf(part->id);
        if (prices.isEmpty()) return fail(Text::tr("The price list has no price for %1.").arg(part->name));
    }
    Table table = pricesTable(prices, catalog);
    table.columns.first().label = Text::tr("Id");
    return Outcome{{.tables = {table}}};
}

} // namespace

QCommandLineOption keepAssumptionsOption() {
    return option(
        {"keep-assumptions"},
        Text::tr("Leaves utilization and average power as they are, instead of setting them from the demand."));
}

Result<std::optional<int>> acceleratorsFlag(const QCommandLineParser& parser) {
    return flagValue(parser, {.key = "accelerators", .type = Parameter::Type::Integer, .allowed = {1, 1e6}})
        .map([](const Setting& count) {
            return isSet(count) ? std::optional(static_cast<int>(std::get<double>(count))) : std::nullopt;
        });
}

Command rentCommand() {
    QList<QCommandLineOption> options{scenarioOption()};
    for (const Parameter& parameter : weekParameters())
        options.append(
            option({parameter.key}, parameter.help, parameter.type == Parameter::Type::Integer ? "HOUR" : "N"));
    options +=
        {option({"rent-peaks"}, Text::tr("Adds an autoscaled rental for the demand that exceeds the scenario.")),
         option({"add-scenario"}, Text::tr("Adds a scenario that rents at a price of the list, and reports on that."),
                "PRICE_ID"),
         option({"accelerators"}, Text::tr("How many it rents; enough for the demand by default."), "N"),
         option({"always-on"}, Text::tr("It holds on-demand or spot capacity in every hour, instead of autoscaling.")),
         option({"name"}, Text::tr("Its name."), "NAME"),
         keepAssumptionsOption(),
         option({"save"}, Text::tr("Saves the profile and what was added in the project. --set is never saved.")),
         option({"explain"}, Text::tr("Prints one figure’s derivation, such as that of mix.tco."), "KEY"),
         setOption()};
    return {"rent",
            "PROJECT [options]",
            Text::tr("Sets owning against renting, and finds the cheapest mix."),
            1,
            1,
            options,
            runRent};
}

Command pricesCommand() {
    return {"prices", "[ACCELERATOR]", Text::tr("Lists dated cloud prices."), 0, 1, {}, runPrices};
}

} // namespace rr::cli
