#include "app/cli/command.h"
#include "app/cli/outputs.h"
#include "model/core/files.h"
#include "model/report/writers.h"
#include "model/workload/calibration.h"

#include <QJsonDocument>

namespace rr::cli {

namespace {

Result<Outcome> runCalibrate(const QCommandLineParser& parser) {
    const Result<RunTable> runs = fullCatalog().and_then(
        [&](const Catalog& catalog) { return readRuns(parser.positionalArguments().first(), std::nullopt, catalog); });
    const Result<Calibration> calibration = runs.and_then(calibrate);
    if (!calibration) return fail(calibration.error());
    if (parser.isSet("output")) {
        const Result<void> written = checkOutput(parser.value("output"), parser.positionalArguments()).and_then([&] {
            return writeFile(parser.value("output"), QJsonDocument(calibration->toJson()).toJson());
        });
        if (!written) return fail(written.error());
    }
    Report report{nameOf(runs->kind).label.toString(),
                  {},
                  calibration->figures(),
                  calibration->findings,
                  {calibration->errorTable(), calibration->constantTable()}};
    const QString text = toText(report);
    report.tables.append(calibration->runTable());
    return Outcome{report, 0, text};
}

} // namespace

Command calibrateCommand() {
    return {"calibrate",
            "RUNS.csv [-o FILE.json]",
            Text::tr("Fits the speed formulas’ constants to measured runs, and prints the error."),
            1,
            1,
            {option({"o", "output"}, Text::tr("Writes the constants, for “train --constants” or “serve --constants”."),
                    "FILE.json")},
            runCalibrate};
}

} // namespace rr::cli
