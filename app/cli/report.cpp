#include "app/cli/command.h"
#include "views/pdf/export.h"

namespace rr::cli {

namespace {

Result<Outcome> runReport(const QCommandLineParser& parser) {
    if (!parser.isSet("o")) return fail(Text::tr("Name the file to write with -o FILE."));
    const QString path = parser.value("o");
    return evaluatedProject(parser).and_then([&](const Results& results) {
        return exportReport(results, path).map([&] {
            return Outcome{reportOf(results), 0, Text::tr("Wrote %1").arg(path).toString() + u'\n'};
        });
    });
}

} // namespace

Command reportCommand() {
    return {"report",
            "PROJECT -o FILE [options]",
            Text::tr("Writes a report as PDF, CSV or XLSX."),
            1,
            1,
            {option({"o", "output"}, Text::tr("The file; it ends in .pdf, .csv or .xlsx."), "FILE"), scenarioOption(),
             setOption()},
            runReport};
}

} // namespace rr::cli
