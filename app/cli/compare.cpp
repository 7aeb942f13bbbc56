#include "app/cli/compare.h"

#include "model/plan/costassumptions.h"
#include "model/plan/edits.h"
#include "model/report/comparisontables.h"
#include "model/report/writers.h"

namespace rr::cli {

namespace {

Result<QList<Table>> askedDifference(const QCommandLineParser& parser, const Ranking& comparison) {
    const QStringList names = parser.values("diff");
    if (names.isEmpty()) return QList<Table>();
    if (names.size() != 2) return fail(Text::tr("Give --diff twice, each time with a scenario’s name."));
    const Result<ScenarioId> first = findScenario(comparison.project, names[0]);
    const Result<ScenarioId> second = findScenario(comparison.project, names[1]);
    if (!first || !second) return fail((first ? second : first).error());
    return differenceTables(*comparison.find(*first)->results, *comparison.find(*second)->results);
}

Result<QList<Table>> askedOdds(const QCommandLineParser& parser, const Ranking& comparison) {
    const Result<Setting> samples =
        flagValue(parser, {.key = "samples", .type = Parameter::Type::Integer, .allowed = {100, 1e6}});
    const Result<Setting> seed =
        flagValue(parser, {.key = "seed", .type = Parameter::Type::Integer, .allowed = {0, 1e15}});
    if (!samples || !seed) return fail((samples ? seed : samples).error());
    if (!isSet(*samples)) return QList<Table>();
    const auto start = static_cast<quint64>(isSet(*seed) ? std::get<double>(*seed) : 1);
    return QList{oddsTable(comparison, oddsOf(comparison, static_cast<int>(std::get<double>(*samples)), start))};
}

Result<Outcome> runCompare(const QCommandLineParser& parser) {
    Result<Contest> contest = contestOf(parser);
    if (!contest) return fail(contest.error());
    Comparer comparer(contest->catalog);
    const Ranking comparison = comparer.compare(contest->project, contest->whatIf);
    const Result<QList<Table>> difference = askedDifference(parser, comparison);
    if (!difference) return fail(difference.error());
    const Result<QList<Table>> odds = askedOdds(parser, comparison);
    if (!odds) return fail(odds.error());
    QList<Table> extras = *difference + *odds;
    if (parser.isSet("tornado")) extras.append(tornadoTable(tornadoOf(comparer, comparison)));

    const Verdict verdict = verdictOf(comparison);
    const BreakEvens breakEvens = breakEvensOf(comparison);
    const QMap<ScenarioId, double> utilizations = breakEvenUtilizations(comparer, comparison, breakEvens.rental);
    const bool refused = parser.isSet("strict") && !comparison.leader().results->isFeasible();
    Outcome outcome{comparisonReport(comparison, verdict, breakEvens, utilizations), refused ? 1 : 0};
    const Report& report = outcome.report;
    QStringList blocks{toText({report.title, report.subtitle})};
    for (const Text& remark : verdict.remarks) blocks.last() += toText({"  " + remark.toString()});
    blocks.append(toText(
        {.tables = report.tables + QList{scorecardTable(scorecardOf(comparison, breakEvens, utilizations))} + extras}));
    blocks.append(toText({.findings = report.findings, .findingScenarios = report.findingScenarios}));
    outcome.text = blocks.join(u'\n');
    outcome.report.tables += extras;
    return outcome;
}

} // namespace

QList<QCommandLineOption> contestOptions() {
    return {option({"by"}, Text::tr("Ranks by work, tco, cash or hour. By default: work, or tco with no workload."),
                   "CRITERION"),
            option({"workload"}, Text::tr("The workload whose cost is compared; the first by default."), "NAME"),
            setOption()};
}

Result<Contest> contestOf(const QCommandLineParser& parser) {
    Result<Settings> settings = setValues(parser);
    if (!settings) return fail(settings.error());
    const Result<Setting> criterion =
        flagValue(parser, {.key = "by", .type = Parameter::Type::Choice, .choices = namesOf<Criterion>()});
    if (!criterion) return fail(criterion.error());
    if (isSet(*criterion)) settings->insert(assume::rankBy, *criterion);
    const Result<Project> project = namedProject(parser);
    if (!project) return fail(project.error());

    const Result<WorkloadId> workload = flaggedWorkload(parser, *project);
    if (!workload) return fail(workload.error());
    if (*workload) settings->insert(assume::rankedWorkload, project->workloads.value(*workload).name);
    QStringList workloads;
    for (const Workload& each : project->workloads) workloads.append(each.name);
    const Setting wanted = settings->value(assume::rankedWorkload);
    if (const auto* name = std::get_if<QString>(&wanted); name && !workloads.contains(*name))
        return fail(Text::tr("There is no workload “%1”. The project has: %2.").arg(*name).arg(workloads.join(", ")));
    return fullCatalog().map([&](const Catalog& catalog) { return Contest{*project, {*settings}, catalog}; });
}

Command compareCommand() {
    return {
        "compare",
        "PROJECT [options]",
        Text::tr("Ranks a project’s scenarios, and says who wins and why."),
        1,
        1,
        contestOptions() +
            QList{option({"diff"}, Text::tr("Given twice, adds what differs between two scenarios."), "NAME"),
                  option({"tornado"}, Text::tr("Adds what moves the lead.")),
                  option({"samples"},
                         Text::tr("Adds each scenario’s spread and chance of being cheapest, from this many samples."),
                         "N"),
                  option({"seed"}, Text::tr("Starts the samples; 1 by default."), "N"),
                  option({"strict"}, Text::tr("Exits with status 1 if no scenario is feasible."))},
        runCompare};
}

} // namespace rr::cli
