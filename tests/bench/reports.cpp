#include "model/decide/examples.h"
#include "model/decide/newplan.h"
#include "model/workload/models.h"
#include "tests/bench/timings.h"
#include "views/pdf/export.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

namespace rr::bench {

namespace {

/// From the project to the file on disk, with nothing cached.
bool measurePdf(const QString& what, const Project& project, ReportKind kind, int rounds, double budget) {
    const QTemporaryDir folder;
    QList<double> milliseconds;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        const ReportOrder order{.project = project, .kind = kind, .date = QDate::currentDate()};
        if (const Result<void> written = exportReport(order, {}, folder.filePath("report.pdf")); !written)
            qFatal("%s", qUtf8Printable(written.error().message.toString()));
        milliseconds.append(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    return printTimings(what, milliseconds, budget);
}

} // namespace

bool measureReports() {
    const Project large =
        newPlan({.system = {"dgx-b300"}, .count = 12500, .model = loadModel(usualModel).value()}, Catalog::builtIn())
            .value();
    const std::array held{
        measurePdf("The meeting's decision report", exampleProject("meeting").value(), ReportKind::Decision, 7, 1000),
        measurePdf("100000 GPUs: the plan report", large, ReportKind::Plan, 3, 10000),
        measurePdf("100000 GPUs: rack sheets", large, ReportKind::Racks, 3, 10000)};
    return std::ranges::count(held, false) == 0;
}

} // namespace rr::bench
