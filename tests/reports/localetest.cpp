#include "model/core/files.h"
#include "model/core/language.h"
#include "model/decide/examples.h"
#include "model/store/store.h"
#include "tests/support/programs.h"
#include "tests/support/suite.h"
#include "views/pdf/export.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

class LocaleTest : public QObject {
    Q_OBJECT

    static QString plain(QString words) { return words.replace(QChar::Nbsp, u' '); }

    static QMap<QString, QByteArray> filesIn(const QDir& folder) {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(folder.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            const QString path = each.next();
            files.insert(folder.relativeFilePath(path), must(readFile(path, 1 << 26)));
        }
        return files;
    }

    /// All that a script gets under one locale: each command's output, and each file that was written.
    static QMap<QString, QByteArray> scriptedUnder(const char* locale) {
        const QTemporaryDir folder;
        const auto restore = qScopeGuard([before = QDir::currentPath()] {
            QDir::setCurrent(before);
            qputenv("LC_ALL", "C.UTF-8");
        });
        QDir::setCurrent(folder.path());
        qputenv("LC_ALL", locale);
        QFile::copy(RACKRECKON_SOURCE_DIR "/resources/examples/offer-c.csv", "offer.csv");
        QMap<QString, QByteArray> outputs;
        for (const QString line :
             {"new p.rackplan --system dgx-b200 --nodes 40 --rack-kw 45.5 --set pue=1.25",
              "new m.rackplan --example meeting", "quote offer.csv --into p.rackplan --set fx.EUR=1.15",
              "rent m.rackplan --day 200 --night 50 --save", "report m.rackplan --kind decision -o m.csv",
              "report p.rackplan -o p.json", "export p.rackplan --as slurm -o slurm",
              "export p.rackplan --as netbox -o netbox", "export p.rackplan --as monitoring -o alerts",
              "export p.rackplan --as cables -o cables"}) {
            const Run run = runCli(line.split(u' '));
            if (run.status != 0) qFatal("%s: %s", qPrintable(line), qUtf8Printable(run.errors));
        }
        for (const QString line :
             {"evaluate p.rackplan --explain cost.tco --format json", "compare m.rackplan --format json",
              "sweep m.rackplan --vary utilization=0.5:0.7:0.1 --format csv", "timeline p.rackplan --format json",
              "rent m.rackplan --format csv", "quote offer.csv --format json", "catalog --format csv",
              "serve --model qwen3-32b --accelerator h100-sxm --format json",
              "report p.rackplan -o q.csv --format json"}) {
            const Run run = runCli(line.split(u' '));
            if (run.status != 0) qFatal("%s: %s", qPrintable(line), qUtf8Printable(run.errors));
            outputs.insert(line, run.output);
        }
        outputs.insert(filesIn(folder.path()));
        return outputs;
    }

private slots:
    void cleanup() {
        setUnitSystem(UnitSystem::Metric);
        installTranslations("en");
        QLocale::setDefault(QLocale("en_US"));
    }

    void theRegionDecidesHowNumbersLook() {
        const auto number = [](const char* language, const char* system) {
            return localeFor(language, QLocale(system)).toString(12345.5, 'f', 1);
        };
        QCOMPARE(number("en", "en_US"), "12,345.5");
        QCOMPARE(number("en", "C"), "12,345.5");
        QCOMPARE(number("en", "de_DE"), "12.345,5");
        QCOMPARE(number("en", "pt_BR"), "12.345,5");
        QCOMPARE(number("de", "de_DE"), "12.345,5");
        QCOMPARE(number("de", "de_CH").right(5), "345.5");
        QCOMPARE(number("de", "en_US"), "12.345,5");
        QCOMPARE(number("de", "C"), "12.345,5");
    }

    void moneyAndDatesAreWrittenAsTheLocaleDoes() {
        const Amount price(Money{1'169'557'600, Currency()});
        const QDate day(2027, 1, 29);
        QCOMPARE(formatAmount(price, Precision::Exact), "$11,695,576.00");
        QCOMPARE(dayInWords(day), "January 29, 2027");
        QCOMPARE(dayInWords(day, QLocale("en_GB")), "29 January 2027");
        QCOMPARE(shortDayInWords(day, false), "Jan 29");
        QCOMPARE(inMidSentence("Requests a second"), "requests a second");
        QCOMPARE(inMidSentence("GPUs"), "GPUs");

        installTranslations("de");
        QCOMPARE(plain(formatAmount(price, Precision::Exact)), "11.695.576,00 $");
        QCOMPARE(plain(formatAmount(price)), "11,7 Mio. $");
        QCOMPARE(plain(formatAmount(Amount(Watts{361'200}), Precision::Exact)), "361,2 kW");
        QCOMPARE(dayInWords(day), "29. Januar 2027");
        QCOMPARE(inMidSentence("Anfragen"), "Anfragen");
    }

    void machinesGetEnglishAndMetricWhateverIsChosen() {
        installTranslations("de");
        setUnitSystem(UnitSystem::Us);
        const Text heaviest = Text::tr("heaviest rack %1").arg(Amount{1200.0, Measure::Kilograms});
        const Text racks = Text::tr("%Ln rack(s)", nullptr, 3200);
        QCOMPARE(racks.toString(), "3.200 Racks");
        QCOMPARE(racks.toString(QLocale::c()), "3,200 racks");
        QCOMPARE(forMachines([&] { return heaviest.toString(); }), "heaviest rack 1,200 kg");
        // 1,200 kg / 0.45359237 = 2,645.5 lb.
        QCOMPARE(plain(heaviest.toString()), "schwerstes Rack 2.646 lb");
    }

    void aScriptGetsTheSameBytesInEveryLocale() {
        const QMap<QString, QByteArray> usual = scriptedUnder("C.UTF-8");
        QVERIFY(usual.size() > 20);
        // Egyptian Arabic has digits of its own, and no translation.
        for (const char* locale : {"de_DE.UTF-8", "ar_EG.UTF-8"}) {
            const QMap<QString, QByteArray> other = scriptedUnder(locale);
            QCOMPARE(other.keys(), usual.keys());
            for (const QString& key : usual.keys())
                QVERIFY2(other[key] == usual[key], qPrintable(key + " under " + locale));
        }
    }

    void theWindowExportsTheSameDataInGerman() {
        const QTemporaryDir folder;
        const ReportOrder order{.project = must(exampleProject("meeting")), .kind = ReportKind::Decision};
        const auto exported = [&](const QString& name) {
            must(exportReport(order, {}, folder.filePath(name)));
            return must(readFile(folder.filePath(name), 1 << 26));
        };
        const QByteArray english = exported("en.csv") + exported("en.json");
        installTranslations("de");
        QVERIFY(exported("de.csv") + exported("de.json") == english);
    }

    void thePdfIsInTheUsersLanguage() {
        const QTemporaryDir folder;
        const QString project = folder.filePath("meeting.rackplan");
        must(saveProject(must(exampleProject("meeting")), project));
        const auto printed = [&](const QStringList& flags) {
            const Run run = runCli(QStringList{"report", project, "-o", folder.filePath("r.pdf")} + flags);
            return run.status == 0 ? plain(textOfPdf(folder.filePath("r.pdf"))) : run.errors;
        };
        const auto restore = qScopeGuard([] { chooseLanguage({}); });
        // The command line reads the setting that the window writes.
        qputenv("XDG_CONFIG_HOME", QFileInfo(QSettings().fileName()).dir().filePath("..").toUtf8());
        chooseLanguage("de");
        const QString german = printed({});
        // Offer A's printed total and expiry.
        for (const char* words : {"Freizugebender Betrag", "11.695.575,90 $", "29. Januar 2027", "Seite 1 von"})
            VERIFY_CONTAINS(german, words);
        QVERIFY(german.contains(QRegularExpression(R"(Freizugebender Betrag.{0,120}?\d\.000 \$)")));
        VERIFY_CONTAINS(printed({"--language", "en"}), "$11,695,575.90");
        VERIFY_CONTAINS(printed({"--language=tlh"}), "--language takes one of en, de");
    }
};

RACKRECKON_SUITE(LocaleTest)
#include "localetest.moc"
