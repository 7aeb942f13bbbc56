#include "app/gui/mainwindow.h"
#include "model/core/language.h"
#include "model/decide/examples.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    rr::prepareApplication();

    QStringList exampleIds;
    for (const rr::Name& each : rr::examples()) exampleIds.append(each.id);
    const QCommandLineOption example("example", rr::MainWindow::tr("Opens an example: %1.").arg(exampleIds.join(", ")),
                                     "ID");
    QCommandLineParser parser;
    parser.setApplicationDescription(
        rr::MainWindow::tr("Plans AI clusters: memory, bottleneck, power, cooling and cost."));
    parser.addPositionalArgument("FILE", rr::MainWindow::tr("A .rackplan project. Without one, the start page opens."),
                                 "[FILE]");
    const QCommandLineOption language("language", rr::MainWindow::tr("The language of this run: en or de."), "CODE");
    parser.addOptions({example, language});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);
    if (parser.isSet(language)) rr::installTranslations(parser.value(language));

    auto window = std::make_unique<rr::MainWindow>();
    window->show();
    window->start(parser.positionalArguments().value(0), parser.value(example));
    const int status = QApplication::exec();
    const std::optional<QStringList> again = window->restartArguments();
    // The project and the settings must be let go before another process takes them.
    window.reset();
    if (again && !QProcess::startDetached(QApplication::applicationFilePath(), *again)) return 1;
    return status;
}
