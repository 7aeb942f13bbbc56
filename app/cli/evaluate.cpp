#include "app/cli/command.h"
#include "model/report/writers.h"

namespace rr::cli {

namespace {

Result<Results> inAskedMonth(const QCommandLineParser& parser, const Results& whole) {
    if (!parser.isSet("month")) return whole;
    const int last = whole.phases.isEmpty() ? whole.cost.horizon : *whole.phases.last().period.last;
    const Parameter month{.key = "month",
                          .label = Text::plain("--month"),
                          .type = Parameter::Type::Integer,
                          .allowed = {1, static_cast<double>(last)}};
    return flagValue(parser, month).and_then([&](const Setting& value) -> Result<Results> {
        if (!isSet(value)) return fail(Text::tr("--month needs a month from 1 to %1.").arg(last));
        return whole.inMonth(static_cast<int>(std::get<double>(value)));
    });
}

Result<Outcome> runEvaluate(const QCommandLineParser& parser) {
    const Result<Results> results =
        evaluatedProject(parser).and_then([&](const Results& whole) { return inAskedMonth(parser, whole); });
    if (!results) return fail(results.error());
    Outcome outcome{reportOf(*results), parser.isSet("strict") && !results->isFeasible() ? 1 : 0};
    Report shown{outcome.report.title, outcome.report.subtitle, outcome.report.figures, outcome.report.findings};
    if (parser.isSet("explain")) {
        const Result<Figure> figure = figureWithKey(results->figures, parser.value("explain"));
        if (!figure) return fail(figure.error());
        outcome.report.tables.append(derivationTable(*figure));
        shown = {.tables = {outcome.report.tables.last()}};
    } else if (parser.isSet("tables")) {
        shown = outcome.report;
    }
    outcome.text = toText(shown);
    return outcome;
}

} // namespace

Command evaluateCommand() {
    return {
        "evaluate",
        "PROJECT [options]",
        Text::tr("Prints a project’s figures and findings."),
        1,
        1,
        {scenarioOption(),
         option({"month"},
                Text::tr("Describes what is in service in one month. The costs stay those of the whole plan."), "N"),
         option({"explain"}, Text::tr("Prints one figure’s derivation, such as that of cost.tco."), "KEY"),
         option({"strict"}, Text::tr("Exits with status 1 if an error finding is not waived.")),
         option(
             {"tables"},
             Text::tr(
                 "Adds racks, bill of materials, cash flow and assumptions to the text; JSON and CSV always have them.")),
         setOption()},
        runEvaluate};
}

} // namespace rr::cli
