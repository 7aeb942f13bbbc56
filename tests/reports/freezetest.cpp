#include "model/report/freeze.h"

#include "model/core/files.h"
#include "model/core/language.h"
#include "model/decide/examples.h"
#include "model/plan/offer.h"
#include "model/report/writers.h"
#include "model/store/store.h"
#include "tests/reports/printed.h"
#include "tests/support/programs.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <random>

using namespace rr;
using namespace rr::test;

class FreezeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    FrozenReport m_report;
    Project m_frozen;

    static void choose(Driver& driver, const QString& text) {
        for (QAction* action : driver.window.findChildren<QAction*>()) {
            if (action->text().remove(u'&') == text) return action->trigger();
        }
        qFatal("No command %s", qUtf8Printable(text));
    }

    static QStringList cellsOfWorkbook(const QString& path) {
        QStringList cells;
        for (const reading::Sheet& sheet : sheetsIn(path)) {
            for (const reading::GridRow& row : sheet.rows) cells += row.texts();
        }
        return cells;
    }

private slots:
    void initTestCase() {
        m_report = {meetingDossier(), tablesOf({.project = meetingProject(), .kind = ReportKind::Decision})};
        m_frozen = must(withFrozenDecision(meetingProject(), {}, "Board", m_report));
    }

    void printsTheSameAfterEditsAndAnotherCatalog() {
        // As the command line will have it, since the date in the head and foot follows the locale.
        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(localeFor("en", QLocale::c()));
        Project later = m_frozen;
        later.assumptions["electricity_price"] = 0.9;
        later.letterhead.title = "Changed";
        later.scenarios.remove(later.scenarios.firstKey());
        for (Part& part : later.parts) {
            if (part.number(Field::MaxPower)) part.specs[Field::MaxPower].value = *part.number(Field::MaxPower) * 1.5;
        }
        // With its project spoilt, nothing of it can be evaluated again.
        later.frozen[0].project = "gone";
        const QString path = m_folder.filePath("later.rackplan");
        must(saveProject(later, path));
        QVERIFY(must(loadProject(path)).frozen == later.frozen);

        FrozenReport then = m_report;
        then.dossier.frozenAs = "Board";
        for (const QString ending : {".pdf", ".csv", ".json", ".xlsx"}) {
            must(exportReport(then, {}, path + ".then" + ending));
            QCOMPARE(runCli({"report", path, "--frozen", "Board", "-o", path + ending}).status, 0);
        }
        QCOMPARE(squeezedPdf(path + ".pdf"), squeezedPdf(path + ".then.pdf"));
        VERIFY_CONTAINS(squeezedPdf(path + ".pdf"), "$11,722,875.93");
        for (const QString ending : {".csv", ".json"})
            QVERIFY(must(readFile(path + ending, 1 << 26)) == must(readFile(path + ".then" + ending, 1 << 26)));
        QCOMPARE(cellsOfWorkbook(path + ".xlsx"), cellsOfWorkbook(path + ".then.xlsx"));
        VERIFY_CONTAINS(runCli({"report", path, "--frozen", "Board", "--set", "pue=2", "-o", path + ".pdf"}).errors,
                        "cannot be changed");
    }

    void keepsEveryUnit() {
        Table table{"units", {}, {{"value"}}};
        for (int measure = 0; measure <= static_cast<int>(Measure::MoneyPerKilowattMonth); ++measure)
            table.rows.append({Amount{0.1 + measure, {static_cast<Measure>(measure), *Currency::fromCode(u"JPY")}}});
        const Table read =
            must(reportFrozenIn({.report = serialised({meetingDossier(), {.tables = {table}}})})).tables.tables[0];
        for (int row = 0; row < table.rows.size(); ++row) {
            QCOMPARE(read.rows[row][0].amount.number(), table.rows[row][0].amount.number());
            QCOMPARE(formatAmount(read.rows[row][0].amount), formatAmount(table.rows[row][0].amount));
        }
    }

    void holdsTheProjectAsReportedAndNoOtherSnapshot() {
        const Project twice = must(withFrozenDecision(m_frozen, {{{"utilization", 0.5}}}, " Second ", m_report));
        QVERIFY(twice.assumptions == meetingProject().assumptions);
        const Project copy = must(projectFrozenIn(must(findFrozenDecision(twice, "Second"))));
        QVERIFY(copy.frozen.isEmpty());
        QVERIFY(copy.assumptions["utilization"] == Setting(0.5));
        VERIFY_CONTAINS(refusal(withFrozenDecision(twice, {}, "Board", m_report)), "already frozen");
        VERIFY_CONTAINS(refusal(withFrozenDecision(twice, {}, " ", m_report)), "needs a name");
    }

    void sourceFilesComeBackAndStayInTheirFolder() {
        Project project = meetingProject();
        Offer offer = *project.scenarios.last().offer;
        offer.quote.fileName = "../.run.sh";
        project.scenarios.last().offer = {std::make_shared<const Offer>(offer)};
        const QTemporaryDir folder;
        must(writeFile(folder.filePath("offer-b.csv"), "mine"));
        must(saveSourceFiles(must(withFrozenDecision(project, {}, "Board", m_report)).frozen[0], folder.path()));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden, QDir::Name),
                 (QStringList{"--.run.txt", "offer-a.xlsx", "offer-b-2.csv", "offer-b.csv", "offer-c.csv"}));
        QCOMPARE(must(readFile(folder.filePath("offer-b.csv"), 99)), "mine");
        QVERIFY(must(readFile(folder.filePath("offer-a.xlsx"), 1 << 20)) ==
                must(readFile(RACKRECKON_SOURCE_DIR "/resources/examples/offer-a.xlsx", 1 << 20)));
    }

    void aDamagedReportIsRefusedOrPrinted() {
        const Project small = must(exampleProject("l40s-serving"));
        const ReportOrder order{.project = small, .date = meetingDay};
        FrozenReport report{must(dossierOf(order)), tablesOf(order)};
        report.dossier.sections.resize(2);
        const QByteArray good = serialised(report);
        const auto refusalWith = [&](const char* before, const char* after) {
            return refusal(reportFrozenIn({.name = "May", .report = QByteArray(good).replace(before, after)}));
        };
        VERIFY_CONTAINS(refusalWith("\"rackreckon_report\":1", "\"rackreckon_report\":2"), "newer version");
        VERIFY_CONTAINS(refusalWith("{", "["), "“May” is damaged");
        VERIFY_CONTAINS(refusalWith("\"points\":[", "\"points\":[1e99,1,"), "points");
        VERIFY_CONTAINS(refusalWith("\"key\":\"total\"", "\"key\":\"sum\""), "columns");
        VERIFY_CONTAINS(refusalWith("\"key\":\"racks\"", "\"key\":\"=cmd\""), "key");
        VERIFY_CONTAINS(refusal(projectFrozenIn({.name = "May", .project = "text"})), "not a Rackreckon project");

        // Each member in turn goes missing from the whole report, and then from a random part of it.
        std::mt19937 random(3);
        int printed = 0;
        for (const QByteArray member : {"entries", "numeric", "size", "steps", "rows", "text", "columns", "money",
                                        "word", "value", "totals", "kind", "blocks"}) {
            for (const qsizetype from : {qsizetype{0}, static_cast<qsizetype>(random() % good.size())}) {
                const QByteArray bytes = good.left(from) + good.mid(from).replace('"' + member + "\":", "\"x\":");
                const Result<FrozenReport> read = reportFrozenIn({.report = bytes});
                if (read)
                    printed += layOut(read->dossier, {}).and_then([](const Printout& pages) { return toPdf(pages); }) &&
                               toXlsx(read->tables);
            }
        }
        QVERIFY(printed > 5);
    }

    void theRecommendationOfOnePreviewIsFrozenInTheNext() {
        Driver driver;
        driver.document.reset(must(exampleProject("meeting")));
        whenPreviewed([](PreviewDialog& preview) {
            for (QComboBox* choice : preview.findChildren<QComboBox*>()) {
                if (choice->accessibleName() == u"Recommend") choice->setCurrentText("Cloud · H200");
            }
            pressIn(preview, "Close");
        });
        choose(driver, "Export report…");
        whenPreviewed([](PreviewDialog& preview) {
            Driver::answer("May");
            pressIn(preview, "Freeze…");
        });
        choose(driver, "Freeze the decision…");
        QVERIFY(driver.document.project().frozen.value(0).report.contains("We recommend Cloud"));
    }

    void theWindowFreezesUndoesPrintsAndOpensACopy() {
        Driver driver;
        driver.settle();
        const Project before = driver.document.project();
        whenPreviewed([](PreviewDialog& preview) {
            for (QLineEdit* line : preview.findChildren<QLineEdit*>()) {
                if (line->accessibleName() == u"Author") QTest::keyClicks(line, "Ann Author");
            }
            Driver::answer("May");
            pressIn(preview, "Freeze…");
        });
        choose(driver, "Freeze the decision…");
        QCOMPARE(driver.document.project().frozen.value(0).name, "May");
        QCOMPARE(driver.document.project().letterhead.author, "Ann Author");
        driver.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(driver.document.project().frozen.isEmpty());
        driver.document.undoStack().redo();
        Project edited = driver.document.project();
        edited.scenarios.first().racks.clear();
        must(driver.document.apply("Empty it", edited));

        const QString pdf = m_folder.filePath("may.pdf");
        whenTitled("Frozen decisions", [&](QDialog& list) {
            whenPreviewed([&](PreviewDialog& preview) {
                preview.findChild<QListWidget*>()
                    ->findItems("Bill of materials", {})
                    .at(0)
                    ->setCheckState(Qt::Unchecked);
                Driver::answer(pdf);
                pressIn(preview, "Export…");
            });
            pressIn(list, "Report…");
        });
        choose(driver, "Frozen decisions…");
        const QString text = textOfPdf(pdf);
        for (const char* words : {"frozen as “May”", "Ann Author", "256 accelerators in"}) VERIFY_CONTAINS(text, words);
        QVERIFY(!text.contains("Bill of materials"));

        whenTitled("Frozen decisions", [](QDialog& list) {
            whenTitled("Unsaved changes", [](QDialog& question) {
                qobject_cast<QMessageBox*>(&question)->button(QMessageBox::Discard)->click();
            });
            pressIn(list, "Open as a copy");
        });
        choose(driver, "Frozen decisions…");
        QVERIFY(driver.document.project().scenarios == before.scenarios);
        QVERIFY(driver.document.path().isEmpty() && driver.document.project().frozen.isEmpty());
    }
};

RACKRECKON_SUITE(FreezeTest)
#include "freezetest.moc"
