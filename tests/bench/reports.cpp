#include "model/decide/examples.h"
#include "tests/bench/timings.h"
#include "views/pdf/export.h"

#include <QTemporaryDir>

namespace rr::bench {

namespace {

/// From the project to the file on disk, with nothing cached.
bool measurePdf(const QString& what, const Project& project, ReportKind kind, int rounds, double budget) {
    const QTemporaryDir folder;
    const QList<double> milliseconds = millisecondsOfRounds(rounds, [&](int) {
        const ReportOrder order{.project = project, .kind = kind, .date = QDate::currentDate()};
        if (const Result<void> written = exportReport(order, {}, folder.filePath("report.pdf")); !written)
            qFatal("%s", qUtf8Printable(written.error().message.toString()));
    });
    return printTimings(what, milliseconds, budget);
}

} // namespace

bool measureReports() {
    const Project large = exampleProject(largestExample).value();
    const std::array held{
        measurePdf("The meeting's decision report", exampleProject("meeting").value(), ReportKind::Decision, 7, 1000),
        measurePdf("100000 GPUs: the plan report", large, ReportKind::Plan, 3, 10000),
        measurePdf("100000 GPUs: rack sheets", large, ReportKind::Racks, 3, 10000)};
    return std::ranges::count(held, false) == 0;
}

} // namespace rr::bench
