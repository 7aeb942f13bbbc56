#include "model/plan/offer.h"
#include "model/store/store.h"
#include "tests/import/samples.h"
#include "tests/support/programs.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

class QuoteCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { qputenv("XDG_DATA_HOME", m_folder.path().toUtf8()); }

    void printsTheFiguresAndTheMismatch() {
        const Run run = runCli({"quote", samplePath("calculiere_h200nvl_devis.csv"), "--format", "json"});
        QCOMPARE(run.status, 0);
        const QJsonDocument report = QJsonDocument::fromJson(run.output);
        QCOMPARE(report["figures"]["quote.lines"]["value"].toInt(), 7);
        QCOMPARE(report["figures"]["quote.net_total"]["value"].toString(), "990749.20");
        QCOMPARE(report["figures"]["quote.net_total"]["unit"].toString(), "EUR");
        QCOMPARE(report["figures"]["quote.stated_total"]["value"].toString(), "980949.20");
        QCOMPARE(report["figures"]["quote.accelerators"]["value"].toInt(), 24);
        QCOMPARE(report["findings"][0]["code"].toString(), "quote.total-mismatch");
    }

    void asksAndImportsNothing() {
        const QString project = m_folder.filePath("asked.rackplan");
        const Run run = runCli({"quote", samplePath("tindervale_budgetary.csv"), "--into", project});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.errors, "Answer with --currency CODE");
        QVERIFY(!QFile::exists(project));
    }

    void takesAndKeepsAnAnswerAboutAnotherTable() {
        const QString path = m_folder.filePath("other.rackplan");
        const auto answer = [&](const QString& column) {
            return runCli({"quote", samplePath("further/wrenhallow_doubt_on_second_sheet.xlsx"), "--into", path,
                           "--sheet", "*", "--column", column});
        };
        VERIFY_CONTAINS(answer("5:3=amount").errors, "No other table with a column 3 starts in row 5");
        VERIFY_CONTAINS(answer("4:9=amount").errors, "No other table with a column 9 starts in row 4");
        QCOMPARE(answer("4:3=amount").status, 0);
        const Project project = must(loadProject(path));
        const Quote& quote = project.scenarios.first().offer->quote;
        QCOMPARE(quote.netTotal.toDecimal(), "554000.00"); // 540,000 + 10,000 + 4,000.
        QCOMPARE(entriesOf(quote.choices).value("column.4:3"), "amount");
    }

    void keepsTheQuoteItsFileAndTheChoicesInTheProject() {
        const QString path = m_folder.filePath("kept.rackplan");
        const QString file = "kaltquell_b200_liquid.csv";
        const Run run = runCli({"quote", samplePath(file), "--into", path, "--name", "C", "--row", "27-28=counted",
                                "--fact", "lead_time_weeks=20"});
        QVERIFY2(run.status == 0, qUtf8Printable(run.errors));
        const Project project = must(loadProject(path));
        QCOMPARE(project.currency.code(), "EUR");
        const Quote& quote = project.scenarios.first().offer->quote;
        QCOMPARE(quote.netTotal.toDecimal(), "14575998.40"); // With 214,000 and 88,500 of options.
        QVERIFY(quote ==
                readSample(file, {{"row.27", "counted"}, {"row.28", "counted"}, {"lead_time_weeks", "20"}}).quote);

        const QByteArray before = must(readFile(path, 1 << 26));
        QCOMPARE(runCli({"quote", samplePath("further/scanned.pdf"), "--into", path}).status, 2);
        QCOMPARE(must(readFile(path, 1 << 26)), before);
    }
};

RACKRECKON_SUITE(QuoteCommandTest)
#include "commandtest.moc"
