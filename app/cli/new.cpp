#include "app/cli/command.h"
#include "app/cli/outputs.h"
#include "model/core/language.h"
#include "model/decide/examples.h"
#include "model/decide/newplan.h"
#include "model/decide/offer.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/edits.h"
#include "model/report/writers.h"
#include "model/workload/models.h"

namespace rr::cli {

namespace {

Result<Project> requestedPlan(const QCommandLineParser& parser, const Settings& assumptions) {
    if (!parser.isSet("system") || !parser.isSet("nodes")) {
        return fail(Text::tr(
            "Give --system and --nodes, such as --system dgx-h100 --nodes 32. “rackreckon-cli catalog systems” lists the systems."));
    }
    const auto nodes =
        flagValue(parser, {.key = "nodes", .type = Parameter::Type::Integer, .allowed = {1, mostNodesInNewPlan}});
    const auto ratio = flagValue(parser, {.key = "oversubscription", .allowed = allowedOversubscription});
    const auto kilowatts = flagValue(parser, {.key = "rack-kw", .allowed = {0.1, 1000}});
    for (const auto* value : {&nodes, &ratio, &kilowatts}) {
        if (!*value) return fail(value->error());
    }
    const Result<Model> model = loadModel(parser.isSet("model") ? parser.value("model") : usualModel);
    if (!model) return fail(model.error());

    PlanRequest request{.name = parser.value("name"),
                        .system = {parser.value("system")},
                        .count = static_cast<int>(std::get<double>(*nodes)),
                        .switchPart = {parser.value("switch")},
                        .model = *model,
                        .assumptions = assumptions};
    if (isSet(*ratio)) request.oversubscription = std::get<double>(*ratio);
    if (isSet(*kilowatts)) request.rackPower = Watts{std::get<double>(*kilowatts) * kilo};
    return fullCatalog().and_then([&](const Catalog& catalog) { return newPlan(request, catalog); });
}

Result<Project> requestedExample(const QCommandLineParser& parser, const Settings& assumptions) {
    for (const char* flag : {"system", "nodes", "switch", "oversubscription", "rack-kw", "model", "name"}) {
        if (parser.isSet(flag)) return fail(Text::tr("--example does not go with --%1.").arg(QString(flag)));
    }
    return exampleProject(parser.value("example")).and_then([&](const Project& project) {
        return setAssumptions(project, assumptions).map([](const Project& set) {
            return withGapsPriced(set, Catalog::builtIn());
        });
    });
}

Result<Outcome> runNew(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().first();
    const Result<Project> project = setValues(parser).and_then([&](const Settings& assumptions) {
        // Scripts choose scenarios by the names that are given here.
        const ForMachines guard;
        return parser.isSet("example") ? requestedExample(parser, assumptions) : requestedPlan(parser, assumptions);
    });
    if (!project) return fail(project.error());
    const Result<Text> written = writeProjectOutput(*project, path);
    if (!written) return fail(written.error());

    const Report report = reportOf(evaluate(*project, project->scenarios.firstKey()));
    Report brief{report.title, report.subtitle, report.figures, report.findings};
    brief.figures.removeIf([](const Figure& figure) {
        return !QStringList{"accelerators", "racks", "memory.fits", "bottleneck", "power.it_peak", "cost.tco"}.contains(
            figure->key);
    });
    return Outcome{report, 0, toText(brief) + u'\n' + written->toString() + u'\n'};
}

} // namespace

Command newCommand() {
    QStringList exampleIds;
    for (const Name& example : examples()) exampleIds.append(example.id);
    return {
        "new",
        "OUT.rackplan --system ID --nodes N [options]",
        Text::tr("Writes a racked, powered, networked plan with a training workload."),
        1,
        1,
        {option({"system"}, Text::tr("A server or rack-scale system from the catalog, such as dgx-h100."), "ID"),
         option({"nodes"}, Text::tr("How many servers, or how many whole rack-scale systems."), "N"),
         option({"switch"}, Text::tr("The compute fabric’s switch; by default the one that suits the adapters."), "ID"),
         option({"oversubscription"}, Text::tr("Of the compute fabric; 1 by default."), "RATIO"),
         option({"rack-kw"}, Text::tr("The most that a rack may draw; by default 41 in air and 100 in liquid."), "KW"),
         option({"model"},
                Text::tr("A built-in model or the path of a config.json; %1 by default.").arg(QString(usualModel)),
                "MODEL"),
         option({"name"}, Text::tr("The project’s title."), "NAME"),
         option({"example"}, Text::tr("Writes an example instead: %1.").arg(exampleIds.join(", ")), "ID"), setOption()},
        runNew};
}

} // namespace rr::cli
