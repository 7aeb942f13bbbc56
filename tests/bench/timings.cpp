#include "tests/bench/timings.h"

#include <QTextStream>

#include <algorithm>

namespace rr::bench {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

QList<double> millisecondsOfRounds(int rounds, const std::function<void(int)>& work) {
    QList<double> milliseconds;
    for (int round = 0; round < rounds; ++round) {
        QElapsedTimer timer;
        timer.start();
        work(round);
        milliseconds.append(millisecondsOf(timer));
    }
    return milliseconds;
}

double medianOf(QList<double> samples) {
    std::ranges::sort(samples);
    return samples[samples.size() / 2];
}

bool printTimings(const QString& what, QList<double> milliseconds, double budget) {
    std::ranges::sort(milliseconds);
    const double median = medianOf(milliseconds);
    QTextStream(stdout) << QStringLiteral("%1 median %2 ms, 95% %3 ms, budget %4 ms  %5\n")
                               .arg(what, -52)
                               .arg(median, 5, 'f', 1)
                               .arg(milliseconds[milliseconds.size() * 95 / 100], 5, 'f', 1)
                               .arg(budget, 3)
                               .arg(median <= budget ? "ok" : "MISSED");
    return median <= budget;
}

} // namespace rr::bench
