#include "tests/bench/window.h"

#include "tests/bench/scale.h"
#include "tests/bench/timings.h"

#include <QTimer>

namespace rr::bench {

namespace {

struct PaintWatcher : QObject {
    std::function<bool()> counts;
    bool painted = false;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint && (!counts || counts())) painted = true;
        return false;
    }
};

} // namespace

BenchWindow::BenchWindow(int accelerators) : Driver({1920, 1080}) {
    document.reset(clusterOf(accelerators));
    QTest::qWait(100);
}

double BenchWindow::untilPainted(QWidget* widget, const std::function<void()>& act,
                                 const std::function<bool()>& counts) {
    QTest::qWait(100); // About as soon as a hand comes with the next edit.
    PaintWatcher watcher;
    watcher.counts = counts;
    widget->installEventFilter(&watcher);
    QTimer::singleShot(60000, &watcher, [] { qFatal("Nothing was painted"); });
    QElapsedTimer timer;
    timer.start();
    act();
    while (!watcher.painted) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return millisecondsOf(timer);
}

double BenchWindow::untilFiguresShown(const std::function<void()>& act) {
    const Project before = document.project();
    const double milliseconds = untilPainted(answers.tiles().last(), act, [this] { return !document.isStale(); });
    if (document.project() == before || document.results().project != document.project())
        qFatal("The edit brought no new figures");
    return milliseconds;
}

QList<Rack> BenchWindow::nodeRacks() const {
    QList<Rack> racks;
    for (const Rack* each : inFloorOrder(document.scenario().racks)) {
        if (std::ranges::any_of(each->devices, [](const Device& held) { return held.pool.value != 0; }))
            racks.append(*each);
    }
    return racks;
}

} // namespace rr::bench
