#include "app/cli/rent.h"
#include "model/decide/renting.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/demandprofile.h"
#include "model/report/renttables.h"
#include "model/report/writers.h"
#include "model/store/projectondisk.h"

namespace rr::cli {

namespace {

Result<Telemetry> flaggedTelemetry(const QCommandLineParser& parser) {
    Settings given;
    for (const Parameter& parameter : telemetryParameters()) {
        const Result<Setting> value = flagValue(parser, parameter);
        if (!value) return fail(value.error());
        given.insert(parameter.key, *value);
    }
    return readTelemetry(parser.positionalArguments(), telemetryChoicesOf(given))
        .map_error([](const TelemetryRefusal& refusal) {
            if (refusal.question == TelemetryRefusal::Question::None) return Error{refusal.message};
            return Error{Text::tr("%1 Use --%2.").arg(refusal.message).arg(parameterAnswering(refusal.question).key)};
        });
}

/// A log often covers one host of many, so a count that differs from the scenario's is never taken on trust.
Result<int> acceleratorsStoodFor(const QCommandLineParser& parser, const Telemetry& telemetry, int planned) {
    return acceleratorsFlag(parser).and_then([&](std::optional<int> stated) -> Result<int> {
        const std::optional<int> measured = telemetry.measured.accelerators;
        if (stated || telemetry.use.isEmpty()) return stated.value_or(planned);
        if (measured && (planned == 0 || measured == planned)) return *measured;
        return fail(
            Text::tr(
                "The scenario has %1 accelerators, and the telemetry shows %2. Say with --accelerators how many its use stands for.")
                .arg(planned)
                .arg(measured ? Text::plain(QString::number(*measured)) : Text::tr("no count")));
    });
}

Result<void> storeTelemetry(const QCommandLineParser& parser, const Telemetry& telemetry, Report& report) {
    ProjectOnDisk file(parser.value("into"));
    const Result<Project> project = file.load();
    if (!project) return fail(project.error());
    const Result<ScenarioId> scenario = flaggedScenario(parser, *project);
    if (!scenario) return fail(scenario.error());
    const Result<Project> adopted =
        acceleratorsStoodFor(parser, telemetry, allAccelerators(project->parts, project->scenario(*scenario)))
            .and_then([&](int count) {
                return adoptTelemetry(*project, *scenario, telemetry, count, !parser.isSet("keep-assumptions"));
            });
    if (!adopted) return fail(adopted.error());
    const Results results = evaluate(*adopted, *scenario);
    report.figures +=
        {measuredPowerShareOf(results).keyed("telemetry.average_power_share"), results.figure("power.it_average")};
    std::ranges::copy_if(results.findings, std::back_inserter(report.findings), isAboutRenting);
    return file.save(*adopted);
}

Result<Outcome> runTelemetry(const QCommandLineParser& parser) {
    for (const QString flag : {"scenario", "accelerators", "keep-assumptions"}) {
        if (parser.isSet(flag) && !parser.isSet("into")) return fail(Text::tr("--%1 needs --into.").arg(flag));
    }
    const Result<Telemetry> telemetry = flaggedTelemetry(parser);
    if (!telemetry) return fail(telemetry.error());
    Report report = telemetryReport(*telemetry);
    if (parser.isSet("into")) {
        if (const Result<void> stored = storeTelemetry(parser, *telemetry, report); !stored)
            return fail(stored.error());
    }
    return Outcome{report, 0, toText({report.title, report.subtitle, report.figures, report.findings})};
}

} // namespace

Command telemetryCommand() {
    QList<QCommandLineOption> options{
        option({"into"}, Text::tr("Saves the demand profile and the measured power in this project."), "PROJECT"),
        scenarioOption(), option({"accelerators"}, Text::tr("How many accelerators the measured use stands for."), "N"),
        keepAssumptionsOption()};
    for (const Parameter& parameter : telemetryParameters()) {
        QStringList ids;
        for (const Name& choice : parameter.choices) ids.append(choice.id);
        options.append(option({parameter.key}, parameter.help,
                              !ids.isEmpty()                             ? ids.join(u'|')
                              : parameter.type == Parameter::Type::Words ? "LIST"
                                                                         : "HOURS"));
    }
    constexpr int mostFiles = 4096;
    return {"telemetry", "FILE... [options]", Text::tr("Reads a running cluster’s use and power."), 1, mostFiles,
            options,     runTelemetry};
}

} // namespace rr::cli
