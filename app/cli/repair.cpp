#include "model/store/repair.h"

#include "app/cli/command.h"
#include "model/report/writers.h"

namespace rr::cli {

namespace {

Result<Outcome> runRepair(const QCommandLineParser& parser) {
    if (!parser.isSet("o")) return fail(Text::tr("Name the file to write with -o FILE."));
    return saveRepairedCopy(parser.positionalArguments().first(), parser.value("o")).map([&](const Repaired& repaired) {
        const Text wrote = Text::tr("Wrote %1").arg(parser.value("o"));
        Report report{wrote.toString(),
                      repaired.losses.empty() ? Text::tr("nothing was dropped").toString() : QString()};
        for (const Text& loss : repaired.losses) report.findings.append({"repair.loss", Severity::Warning, loss});
        return Outcome{report};
    });
}

} // namespace

Command repairCommand() {
    return {"repair",
            "PROJECT -o COPY",
            Text::tr("Copies what can be read of a damaged project, and lists what was dropped."),
            1,
            1,
            {option({"o", "output"}, Text::tr("The copy; it must not exist yet."), "COPY")},
            runRepair};
}

} // namespace rr::cli
