#include "app/cli/command.h"
#include "model/report/growthtables.h"
#include "model/report/writers.h"

namespace rr::cli {

namespace {

Result<Outcome> runTimeline(const QCommandLineParser& parser) {
    const Result<Results> results = evaluatedProject(parser);
    if (!results) return fail(results.error());
    const Result<Catalog> catalog = fullCatalog();
    if (!catalog) return fail(catalog.error());
    return flaggedWorkload(parser, results->project)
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
