#include "app/gui/mainwindow.h"
#include "tests/bench/timings.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTextStream>

namespace rr::bench {

bool printTimings(const QString& what, QList<double> milliseconds, double budget) {
    std::ranges::sort(milliseconds);
    const double median = milliseconds[milliseconds.size() / 2];
    QTextStream(stdout) << QStringLiteral("%1 median %2 ms, 95% %3 ms, budget %4 ms  %5\n")
                               .arg(what, -52)
                               .arg(median, 5, 'f', 1)
                               .arg(milliseconds[milliseconds.size() * 95 / 100], 5, 'f', 1)
                               .arg(budget, 3)
                               .arg(median <= budget ? "ok" : "OVER");
    return median <= budget;
}

} // namespace rr::bench

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    rr::prepareApplication();
    bool held = true;
    for (const int accelerators : {256, 2048}) held = rr::bench::measureWindow(accelerators) && held;
    for (const auto measure : {rr::bench::measureEvaluation, rr::bench::measureQuotes, rr::bench::measureWhatIf,
                               rr::bench::measureSizing, rr::bench::measureReports})
        held = measure() && held;
    return held ? 0 : 1;
}
