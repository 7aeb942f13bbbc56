#pragma once

#include "model/catalog/catalog.h"
#include "model/report/report.h"

#include <QCommandLineParser>

namespace rr::cli {

/// What a command that ran has to say. main() prints the report in the format asked for.
struct Outcome {
    Report report{};
    int status = 0;
    /// Printed instead of the report when the format is text.
    std::optional<QString> text{};
};

struct Command {
    const char* name = nullptr;
    /// What follows the name in the usage line.
    const char* usage = nullptr;
    Text summary{};
    int leastArguments = 0;
    int mostArguments = 0;
    QList<QCommandLineOption> options{};
    std::function<Result<Outcome>(const QCommandLineParser&)> run{};
};

Command newCommand();
Command evaluateCommand();
Command reportCommand();
Command catalogCommand();
Command modelCommand();
Command trainCommand();
Command serveCommand();
Command calibrateCommand();
Command fabricCommand();
Command quoteCommand();
Command compareCommand();
Command sweepCommand();
Command sizeCommand();
Command timelineCommand();
Command exportCommand();
Command repairCommand();
Command rentCommand();
Command pricesCommand();
Command telemetryCommand();

// What commands share.

QCommandLineOption option(const QStringList& names, const Text& help, const QString& valueName = {});
QCommandLineOption setOption();
QCommandLineOption scenarioOption();

/// The value of `--key`, read as the parameter says; unset if the flag is absent.
Result<Setting> flagValue(const QCommandLineParser& parser, const Parameter& parameter);
/// Every --set KEY=VALUE, checked against the registry of assumptions.
Result<Settings> setValues(const QCommandLineParser& parser);
/// The first argument. A refusal says so where `repair` may help.
Result<Project> namedProject(const QCommandLineParser& parser);

/// That of --scenario, or the first.
Result<ScenarioId> flaggedScenario(const QCommandLineParser& parser, const Project& project);

/// That of --workload, in any case; none if the flag is absent. A refusal lists the names.
Result<WorkloadId> flaggedWorkload(const QCommandLineParser& parser, const Project& project);

/// Opens the first argument, with its offers' gaps as they are under the --set values.
Result<Project> projectUnder(const QCommandLineParser& parser, const Settings& whatIf);
/// Opens the first argument and evaluates its --scenario under the --set values.
Result<Results> evaluatedProject(const QCommandLineParser& parser);
/// For --explain; a refusal lists the keys.
Result<Figure> figureWithKey(const QList<Figure>& figures, const QString& key);
/// The built-in parts and the personal library.
Result<Catalog> fullCatalog();

} // namespace rr::cli
