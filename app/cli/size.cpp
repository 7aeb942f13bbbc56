#include "app/cli/command.h"
#include "app/cli/outputs.h"
#include "model/core/language.h"
#include "model/plan/edits.h"
#include "model/report/sizingtables.h"
#include "model/report/writers.h"

#include <QFileInfo>

namespace rr::cli {

namespace {

/// The settings of a workload that state its need.
QList<Parameter> needFlags() {
    return {*findParameter(workloadParameters(WorkloadKind::Training), "deadline_days"),
            *findParameter(workloadParameters(WorkloadKind::Training), "dataset_billion_tokens"),
            *findParameter(workloadParameters(WorkloadKind::Serving), "request_rate"),
            *findParameter(workloadParameters(WorkloadKind::Serving), "tpot_target_ms"),
            *findParameter(workloadParameters(WorkloadKind::Serving), "ttft_target_ms")};
}

QString needFlagOf(const Parameter& parameter) {
    return QString(parameter.key).replace(u'_', u'-');
}

Result<Workload> workloadToSize(const QCommandLineParser& parser, const Project& project) {
    if (project.workloads.isEmpty()) return fail(checkSizingLimits(project, {}).first().message);
    const Result<WorkloadId> named = flaggedWorkload(parser, project);
    if (!named) return fail(named.error());
    Workload workload = project.workloads.value(*named, project.workloads.first());
    for (Parameter flag : needFlags()) {
        const QString key = std::exchange(flag.key, needFlagOf(flag));
        const Result<Setting> value = flagValue(parser, flag);
        if (!value) return fail(value.error());
        if (!isSet(*value)) continue;
        if (!findParameter(workloadParameters(workload.kind), key))
            return fail(Text::tr("--%1 does not apply to “%2”.").arg(flag.key).arg(workload.name));
        workload.settings.insert(key, *value);
    }
    return workload;
}

Result<Text> savePick(const QCommandLineParser& parser, const Project& project, const Sizing& sizing,
                      const Catalog& catalog) {
    const QList<TrialPtr> proposals = sizing.proposals();
    if (proposals.isEmpty()) return fail(Text::tr("No design is feasible, so nothing was written."));
    const Result<Setting> rank = flagValue(
        parser,
        {.key = "pick", .type = Parameter::Type::Integer, .allowed = {1, static_cast<double>(proposals.size())}});
    if (!rank) return fail(rank.error());
    const TrialPtr& picked = proposals[isSet(*rank) ? static_cast<int>(std::get<double>(*rank)) - 1 : 0];
    const ForMachines guard;
    return withDesign(project, picked->design, catalog).and_then([&](Project made) {
        made.scenarios = {{made.scenarios.lastKey(), made.scenarios.last()}};
        made.frozen.clear();
        return writeProjectOutput(withoutUnusedParts(made), parser.value("o"));
    });
}

Result<Outcome> runSize(const QCommandLineParser& parser) {
    const QString path = parser.positionalArguments().first();
    if (parser.isSet("pick") && !parser.isSet("o"))
        return fail(Text::tr("--pick needs -o FILE to write the design to."));
    if (parser.isSet("o") && QFileInfo(parser.value("o")) == QFileInfo(path))
        return fail(Text::tr("-o writes a project of one design, so it must not name the project that is read."));
    if (const Result<void> allowed = checkProjectOutput(parser.value("o")); !allowed) return fail(allowed.error());
    const Result<Catalog> catalog = fullCatalog();
    if (!catalog) return fail(catalog.error());
    Result<Project> project = setValues(parser).and_then([&](const Settings& settings) {
        return namedProject(parser).and_then([&](const Project& loaded) { return setAssumptions(loaded, settings); });
    });
    if (!project) return fail(project.error());
    const Result<Workload> workload = workloadToSize(parser, *project);
    project = workload.and_then([&](const Workload& stated) { return putWorkload(*project, stated); });
    if (!project) return fail(project.error());

    const Sizing sizing = sizeCluster(*project, *catalog, workload->id);
    if (const auto error = std::ranges::find_if(sizing.findings, &Finding::isOpenError); error != sizing.findings.end())
        return fail(error->message);
    Report report = reportOf(sizing);
    report.title = project->name;
    const int status = parser.isSet("strict") && !sizing.best() ? 1 : 0;
    if (!parser.isSet("o")) return Outcome{report, status};
    return savePick(parser, *project, sizing, *catalog).map([&](const Text& written) {
        return Outcome{report, status, toText(report) + u'\n' + written.toString() + u'\n'};
    });
}

} // namespace

Command sizeCommand() {
    QList<QCommandLineOption> options{
        option({"workload"},
               Text::tr("The workload whose speed is ranked and that the flags set; the first by default."), "NAME")};
    for (const Parameter& flag : needFlags()) options.append(option({needFlagOf(flag)}, flag.help, "N"));
    options += {option({"o", "output"}, Text::tr("Writes a project whose one scenario is the picked design."), "FILE"),
                option({"pick"}, Text::tr("The design’s rank; 1 by default."), "N"),
                option({"strict"}, Text::tr("Exits with 1 if no design is feasible.")), setOption()};
    return {"size",
            "PROJECT [options]",
            Text::tr("Proposes clusters for the workloads, within the site and a budget."),
            1,
            1,
            options,
            runSize};
}

} // namespace rr::cli
