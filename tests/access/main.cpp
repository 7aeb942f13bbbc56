#include "app/gui/mainwindow.h"
#include "model/core/files.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

// As the driver's main(), but on a screen of a known size, and with every default folder inside a temporary one:
// these suites press buttons without knowing what they do.
int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME"}) qputenv(name, home.path().toUtf8());
    QDir::setCurrent(home.path());
    const QStringList size = qEnvironmentVariable("RACKRECKON_SCREEN", "1366x768").split(u'x');
    const QString screen = R"({"screens": [{"name": "projector", "width": %1, "height": %2, "logicalDpi": 96}]})";
    rr::test::must(rr::writeFile(home.filePath("screen.json"), screen.arg(size.first(), size.last()).toUtf8()));
    if (!qEnvironmentVariableIsSet("RACKRECKON_SHOW_TESTS"))
        qputenv("QT_QPA_PLATFORM", "offscreen:configfile=screen.json");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    rr::prepareApplication();
    return rr::test::runSuites();
}
