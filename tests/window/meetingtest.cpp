#include "model/decide/examples.h"
#include "model/plan/edits.h"
#include "model/report/offertables.h"
#include "tests/driver/driver.h"
#include "views/compare/comparepage.h"
#include "views/quotes/offerpanel.h"
#include "views/quotes/quotespage.h"
#include "views/widgets/tableview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTabBar>

using namespace rr;
using namespace rr::test;

/// A buyer's meeting on four offers, from the files as received to the comparison.
class MeetingTest : public QObject {
    Q_OBJECT

    static void waitForReading(Driver& driver) {
        for (int pass = 0; pass < 2; ++pass) {
            QTRY_VERIFY_WITH_TIMEOUT(!driver.window.findChild<QuotesPage*>()->isBusy(), 60000);
            driver.settle();
        }
    }

    static void dropOffer(Driver& driver, const QString& name) {
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(RACKRECKON_SOURCE_DIR "/resources/examples/" + name)});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &enter);
        QDropEvent drop({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(driver.window.windowHandle(), &drop);
        waitForReading(driver);
    }

    static TableView& tableOf(Driver& driver, const char* name) {
        return *driver.window.findChild<OfferPanel*>()->findChild<TableView*>(name);
    }

    static QString wordsOf(const TableView& table) {
        QString words;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            for (int column = 0; column < table.model()->columnCount(); ++column)
                words += table.model()->index(row, column).data().toString().simplified() + u' ';
        }
        return words;
    }

    /// Clicks the row that has these words, and fills in the dialog that opens.
    static void editRow(Driver& driver, TableView& table, int column, const QString& words,
                        const std::function<QWidget*(QDialog&)>& fill) {
        const QModelIndex row =
            table.model()
                ->match(table.model()->index(0, column), Qt::DisplayRole, words, 1, Qt::MatchContains)
                .value(0);
        QVERIFY(row.isValid());
        table.scrollTo(row);
        const int steps = driver.document.undoStack().index();
        Driver::whenAsked([&](QDialog& dialog) { QTest::keyClick(fill(dialog), Qt::Key_Return); });
        driver.click(driver.inWindow(table.viewport(), table.visualRect(row).center()));
        QTRY_COMPARE(driver.document.undoStack().index(), steps + 1);
        waitForReading(driver);
    }

    static auto typing(const char* field, const QString& text) {
        return [=](QDialog& dialog) -> QWidget* {
            auto* line = dialog.findChild<QLineEdit*>(field);
            QTest::keyClicks(line, text);
            return line;
        };
    }

    static double gapOf(const Driver& driver, GapKind kind) {
        const Results& results = driver.document.results();
        const QList<Gap> gaps = gapsWithin(*results.scenario().offer, results.assumptions());
        const auto gap = std::ranges::find(gaps, kind, &Gap::kind);
        return gap == gaps.end() ? -1 : valueOf(amountOf(*gap, results.scenario(), results.assumptions()));
    }

private slots:
    void fromFourFilesToAComparison() {
        Driver driver;
        Document& document = driver.document;
        const Project example = must(exampleProject("meeting"));
        Project need = emptyProject("Meeting");
        need.assumptions = example.assumptions;
        Workload workload = example.workloads.first();
        workload.id = {};
        document.reset(must(putWorkload(need, workload)));

        // B comes before A, whose prices its gaps must then take.
        QList<ScenarioId> offers;
        for (const char* name : {"offer-b.csv", "offer-c.csv", "offer-a.xlsx", "offer-cloud.csv"}) {
            dropOffer(driver, name);
            offers.append(document.scenarioId());
        }
        QCOMPARE(document.project().scenarios.keys(), offers);
        must(document.apply("PUE", setAssumption(document.project(), offers[1], "pue", 1.2)));
        driver.window.findChild<QTabBar*>("quoteTabs")->setCurrentIndex(1);
        TableView& gaps = tableOf(driver, "gaps");
        const auto review = [&](int index) {
            document.switchTo(offers[index]);
            waitForReading(driver);
            editRow(driver, gaps, 0, "storage or management link", typing("reason", "In stock"));
            VERIFY_CONTAINS(wordsOf(gaps), "Waived: In stock");
        };
        const auto finds = [&](const char* code) {
            return std::ranges::count(document.results().findings, QString(code), &Finding::code);
        };

        review(2);
        VERIFY_CONTAINS(wordsOf(gaps), "3 racks");
        VERIFY_CONTAINS(wordsOf(gaps), "6 PDUs");
        VERIFY_NEAR(gapOf(driver, GapKind::Racks) + gapOf(driver, GapKind::Pdus), 27300, 2730);
        QCOMPARE(finds("rack.power.over-budget"), 8);

        review(1);
        QCOMPARE(finds("site.cooling.no-water"), 1);
        VERIFY_NEAR(gapOf(driver, GapKind::Water), 246100, 24610);
        VERIFY_NEAR(gapOf(driver, GapKind::Freight), 101775, 10177);
        VERIFY_NEAR(gapOf(driver, GapKind::Licences), 92160, 9216);

        review(0);
        VERIFY_CONTAINS(wordsOf(gaps), "512 compute links");
        VERIFY_CONTAINS(wordsOf(gaps), "months 13 to 24");
        VERIFY_NEAR(gapOf(driver, GapKind::Optics), 707661, 70766);
        VERIFY_NEAR(gapOf(driver, GapKind::Support), 161600, 16160);
        VERIFY_NEAR(gapOf(driver, GapKind::Licences), 92160, 9216);

        // The buyer's own price, and a correction, each taken back.
        const Project reviewed = document.project();
        editRow(driver, gaps, 0, "compute links", typing("price", "500000"));
        QCOMPARE(gapOf(driver, GapKind::Optics), 500000.0);
        document.undoStack().undo();
        waitForReading(driver);
        auto* panel = driver.window.findChild<OfferPanel*>();
        driver.window.findChild<QTabBar*>("quoteTabs")->setCurrentIndex(1 + OfferPanel::Matches);
        editRow(driver, tableOf(driver, "matches"), 1, "deployment services", [](QDialog& dialog) -> QWidget* {
            auto* kinds = dialog.findChild<QComboBox*>("kind");
            kinds->setCurrentIndex(kinds->findData("licence"));
            dialog.findChild<QCheckBox*>()->setChecked(false);
            return &dialog;
        });
        QCOMPARE(gapOf(driver, GapKind::Licences), -1.0);
        QVERIFY(gapOf(driver, GapKind::Installation) > 0);
        document.undoStack().undo();
        waitForReading(driver);
        QVERIFY(document.project() == reviewed);

        QString letter;
        Driver::whenAsked([&](QDialog& dialog) {
            letter = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            dialog.reject();
        });
        driver.press(*panel, "Questions for the vendor…");
        VERIFY_CONTAINS(letter, "512 compute links");
        QVERIFY(!letter.contains(u'$'));

        auto* compare = driver.window.findChild<ComparePage*>();
        emit compare->wanted();
        QTRY_VERIFY_WITH_TIMEOUT(compare->comparisons().isCurrent(), 60000);
        const Ranking& ranking = compare->comparisons().standings()->comparison;
        for (int index = 0; const double cash : {11.92e6, 19.19e6, 13.87e6, 13.08e6}) {
            const Contender* entry = ranking.find(offers[index++]);
            VERIFY_NEAR(valueOf(entry->cost().cash), cash, 0.01 * cash);
        }
        QCOMPARE(ranking.find(offers[0])->standing, Standing::Sound);
        QCOMPARE(ranking.find(offers[1])->standing, Standing::Infeasible);
        VERIFY_CONTAINS(compare->headline(), ranking.leader().name());
    }
};

RACKRECKON_SUITE(MeetingTest)
#include "meetingtest.moc"
