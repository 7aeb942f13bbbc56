#include "app/gui/mainwindow.h"
#include "tests/bench/scale.h"
#include "tests/bench/timings.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTemporaryDir>
#include <QTextStream>

int main(int argc, char** argv) {
    using namespace rr::bench;
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    const QApplication application(argc, argv);
    rr::prepareApplication();

    const std::pair<QString, void (*)(int)> sized[] = {{"evaluation", measureEvaluation},
                                                       {"edits", measureEdits},
                                                       {"frames", measureFrames},
                                                       {"files", measureFiles},
                                                       {"memory", measureMemory},
                                                       {"start-up", measureStartUp},
                                                       {"pages", measurePages}};
    const std::pair<QString, bool (*)()> others[] = {
        {"quotes", measureQuotes}, {"what-if", measureWhatIf}, {"sizing", measureSizing}, {"reports", measureReports}};
    QStringList known;
    for (const auto& [name, measure] : sized) known.append(name);
    for (const auto& [name, measure] : others) known.append(name);

    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("SECTION", "Any of " + known.join(", ") + ". All of them by default.", "[SECTION...]");
    parser.addOptions({{"gpus", "The sizes of cluster, with commas between.", "LIST", "256,2048,10000,16384,100000"},
                       {"cells", "Measure in this process, as for a profiler, and print bare cells."}});
    parser.process(application);
    const QStringList chosen = parser.positionalArguments().isEmpty() ? known : parser.positionalArguments();
    QList<int> sizes;
    for (const QString& size : parser.value("gpus").split(u',')) sizes.append(size.toInt());
    if (std::ranges::min(sizes) < 256 ||
        !std::ranges::all_of(chosen, [&](const QString& name) { return known.contains(name); })) {
        QTextStream(stderr) << "Sizes start at 256, and the sections are " << known.join(", ") << ".\n";
        return 2;
    }

    QStringList tabled;
    for (const auto& [name, measure] : sized) {
        if (!chosen.contains(name)) continue;
        if (parser.isSet("cells")) {
            std::ranges::for_each(sizes, measure);
        } else {
            tabled.append(name);
        }
    }
    bool held = tabled.isEmpty() || printScaleTable(tabled, sizes);
    for (const auto& [name, measure] : others) held = (!chosen.contains(name) || measure()) && held;
    return held ? 0 : 1;
}
