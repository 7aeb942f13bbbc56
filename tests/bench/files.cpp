#include "model/store/projectondisk.h"
#include "model/store/store.h"
#include "tests/bench/scale.h"
#include "tests/bench/timings.h"
#include "tests/bench/window.h"

#include <QProcess>
#include <QTemporaryDir>

namespace rr::bench {

namespace {

constexpr double fileBudget = 1000;
constexpr int fileRounds = 5;

/// Qt logs each frame that it sends to the display, so the program needs no switch of its own for this.
double untilFirstFrame(const QStringList& arguments) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_LOGGING_RULES", "qt.widgets.painting.info=true");
    environment.insert("QT_FORCE_STDERR_LOGGING", "1");
    environment.insert("XDG_DATA_HOME", home.path());
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setReadChannel(QProcess::StandardError);
    QElapsedTimer timer;
    timer.start();
    program.start(QCoreApplication::applicationDirPath() + "/rackreckon", arguments);
    // A frame that comes before the project is open does not count.
    const QByteArray awaited = arguments.isEmpty() ? "Drawing" : "PlanPage";
    for (QByteArray log; !log.contains(awaited) || log.indexOf("Flushing", log.indexOf(awaited)) < 0;
         log += program.readAll()) {
        if (!program.waitForReadyRead(20000)) qFatal("The program painted nothing: %s", log.right(400).constData());
    }
    const double milliseconds = millisecondsOf(timer);
    program.kill();
    program.waitForFinished();
    return milliseconds;
}

} // namespace

void measureFiles(int accelerators) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("cluster.rackplan");
    BenchWindow bench(accelerators);
    ProjectOnDisk file(path);
    const QList<double> saves =
        millisecondsOfRounds(fileRounds, [&](int) { test::must(file.save(bench.document.project())); });
    QList<double> opens;
    for (int round = 0; round < fileRounds; ++round) {
        bench.document.reset(emptyProject("Empty"));
        opens.append(bench.untilFiguresShown([&] { bench.window.start(path); }));
    }
    record("Open, to figures shown", medianOf(opens), fileBudget);
    record("Save", medianOf(saves), fileBudget);
}

void measureStartUp(int accelerators) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("cluster.rackplan");
    test::must(saveProject(clusterOf(accelerators), path));
    for (const QStringList& arguments : {QStringList(), QStringList{path}}) {
        QList<double> times(fileRounds);
        for (double& time : times) time = untilFirstFrame(arguments);
        record(arguments.isEmpty() ? "Start, to the first frame" : "Start with the project, to its first frame",
               medianOf(times), fileBudget);
    }
}

} // namespace rr::bench
