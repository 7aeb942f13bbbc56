#include "app/cli/command.h"
#include "model/report/growthtables.h"
#include "model/report/writers.h"

namespace rr::cli {

namespace {

Result<WorkloadId> workloadToGrow(const QCommandLineParser& parser, const Project& project) {
    if (!parser.isSet("workload")) return WorkloadId();
    std::vector<Text> names;
    for (const Workload& workload : project.workloads) {
        if (workload.name.compare(parser.value("workload"), Qt::CaseInsensitive) == 0) return workload.id;
        names.push_back(Text::tr("“%1”").arg(workload.name));
    }
    return fail(Text::tr("There is no workload “%1”. The project has %2.")
                    .arg(parser.value("workload"))
                    .arg(names.empty() ? Text::tr("none") : Text::joined(names)));
}

Result<Outcome> runTimeline(const QCommandLineParser& parser) {
    const Result<Results> results = evaluatedProject(parser);
    if (!results) return fail(results.error());
    const Result<Catalog> catalog = fullCatalog();
    if (!catalog) return fail(catalog.error());
    return workloadToGrow(parser, results->project)
        .and_then([&](WorkloadId workload) { return timelineOf(*results, *catalog, workload); })
        .map([&](const Timeline& timeline) {
            const Report report = timelineReport(*results, timeline);
            const Answer answer = timelineAnswer(timeline);
            const Text summary = Text::joined({answer.headline, answer.detail}, "\n");
            const QString text = toText({report.title, report.subtitle}).trimmed() + "\n\n" + summary.toString() +
                                 "\n\n" + toText({.tables = report.tables});
            return Outcome{report, 0, text};
        });
}

} // namespace

Command timelineCommand() {
    return {
        "timeline",
        "PROJECT [options]",
        Text::tr("Sets capacity against growing demand: what runs out when, and when to order."),
        1,
        1,
        {scenarioOption(),
         option({"workload"}, Text::tr("Whose demand grows; by default the first that states a request rate."), "NAME"),
         setOption()},
        runTimeline};
}

} // namespace rr::cli
