#include "tests/support/suite.h"

#include "model/core/language.h"

#include <QTemporaryDir>

namespace rr::test {

namespace {

QMap<QString, std::function<std::unique_ptr<QObject>()>>& suites() {
    static QMap<QString, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

} // namespace

bool registerSuite(const char* name, std::function<std::unique_ptr<QObject>()> make) noexcept {
    suites()[name] = std::move(make);
    return true;
}

int runSuites() {
    // Keeps the tests, and the programs that they start, away from the developer's settings and library.
    const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("RACKRECKON_LIBRARY", home.filePath("library.json").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    // Qt Test would attach a debugger after a fatal error, which can hang for good.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    installTranslations("en");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    QStringList arguments = QCoreApplication::arguments();
    const QStringList names = arguments.size() > 1 ? QStringList{arguments.takeAt(1)} : suites().keys();
    int failures = 0;
    for (const QString& name : names) {
        if (!suites().contains(name)) {
            qCritical().noquote() << "No suite" << name << "among" << suites().keys().join(", ");
            return 2;
        }
        failures += QTest::qExec(suites()[name]().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace rr::test
