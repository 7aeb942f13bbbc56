#include "app/gui/mainwindow.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("RACKRECKON_SHOW_TESTS")) qputenv("QT_QPA_PLATFORM", "offscreen");
    // Before the theme is read from the settings.
    const QTemporaryDir settings;
    qputenv("XDG_CONFIG_HOME", settings.path().toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    rr::prepareApplication();
    return rr::test::runSuites();
}
