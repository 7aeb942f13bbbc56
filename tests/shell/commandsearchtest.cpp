#include "tests/shell/shelldriver.h"
#include "views/compare/comparepage.h"
#include "views/cost/costpage.h"
#include "views/help/helpwindow.h"
#include "views/help/manualview.h"
#include "views/help/searchlist.h"
#include "views/widgets/derivationview.h"

#include <QApplication>
#include <QDialog>
#include <QLineEdit>

using namespace rr;
using namespace rr::test;

class CommandSearchTest : public QObject {
    Q_OBJECT

    static QList<SearchEntry> search(Driver& driver, const QString& query) {
        driver.key(Qt::CTRL | Qt::Key_K);
        if (!QApplication::activePopupWidget()) qFatal("The search did not open");
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), query);
        return QApplication::activePopupWidget()->findChild<SearchList*>()->entries();
    }

    static void press(Qt::Key key) {
        QTest::keyClick(QApplication::activePopupWidget()->focusWidget(), key);
        QTest::qWait(5);
    }

    static QStringList titlesMatching(const QList<SearchEntry>& entries, const QString& query) {
        QStringList titles;
        for (const SearchEntry& entry : entriesMatching(entries, query)) titles.append(entry.title);
        return titles;
    }

private slots:
    void ranksWholeTitlesThenStartsThenPartsThenText() {
        const QList<SearchEntry> entries{
            {.title = "Other", .text = "about the plan"}, {"Floorplan"}, {"New plan…"}, {"Plan"}, {"Cost"}};
        QCOMPARE(titlesMatching(entries, "plan"), (QStringList{"Plan", "New plan…", "Floorplan", "Other"}));
        QCOMPARE(titlesMatching(entries, "PLAN  ne"), QStringList{"New plan…"});
        QCOMPARE(titlesMatching(entries, "plan cost"), QStringList());
        QCOMPARE(titlesMatching({{"Überbuchung"}, {"Größe"}}, "uberb"), QStringList{"Überbuchung"});
        QCOMPARE(titlesMatching({{"Überbuchung"}, {"Größe"}}, "grosse"), QStringList{"Größe"});
    }

    void runsACommandAndShowsItsKeys() {
        Driver driver;
        const SearchEntry first = search(driver, "compare").first();
        QCOMPARE(first.place, "View");
        QCOMPARE(first.aside, QKeySequence(Qt::CTRL | Qt::Key_9).toString(QKeySequence::NativeText));
        press(Qt::Key_Return);
        QVERIFY(!QApplication::activePopupWidget());
        QVERIFY(isShown<ComparePage>(driver));
    }

    void aDisabledCommandIsExplainedAndNotRun() {
        Driver driver({1366, 768}, {});
        const SearchEntry first = search(driver, "export report").first();
        QVERIFY(!first.run);
        VERIFY_CONTAINS(first.place, "start page");
        press(Qt::Key_Return);
        QVERIFY(QApplication::activePopupWidget());
        press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void findsACommandByWhatItIsFor() {
        Driver driver;
        VERIFY_CONTAINS(search(driver, "german").value(0).title, "Deutsch");
        press(Qt::Key_Escape);
        QVERIFY(std::ranges::count(search(driver, "exchange rate"), QString("Currency and rates…"),
                                   &SearchEntry::title) > 0);
        press(Qt::Key_Escape);
    }

    void opensAnExample() {
        Driver driver({1366, 768}, {});
        search(driver, "example roce");
        press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.document.project().name, "L40S");
    }

    void reachesATabWithinATab() {
        Driver driver;
        QCOMPARE(search(driver, "ways to rent").first().place, "On the page Cost");
        press(Qt::Key_Return);
        QVERIFY(isShown<CostPage>(driver));
        const QAbstractButton* tab = visibleButton(driver.window, "Ways to rent");
        QVERIFY(tab && tab->isChecked());
    }

    void opensAFiguresDerivation() {
        Driver driver;
        search(driver, "24-month tco");
        press(Qt::Key_Return);
        const auto* panel = driver.window.findChild<DerivationPanel*>();
        QVERIFY(panel->isVisible());
        VERIFY_CONTAINS(panel->findChild<DerivationView*>()->topLevelItem(0)->text(0), "24-month TCO");
    }

    void opensAnAssumptionsField() {
        Driver driver;
        search(driver, "electricity_price");
        QString focused;
        Driver::whenAsked([&](QDialog& dialog) {
            QCoreApplication::processEvents();
            focused = dialog.focusWidget()->objectName();
            dialog.accept();
        });
        press(Qt::Key_Return);
        QCOMPARE(focused, "electricity_price");
    }

    void opensTheFieldOfEveryAssumptionThatAPageSets() {
        Driver driver;
        int opened = 0;
        for (const Assumption& assumption : allAssumptions()) {
            if (assumption.group != Assumption::Group::Sizing && assumption.group != Assumption::Group::Growth)
                continue;
            search(driver, assumption.parameter.key + " on the page");
            press(Qt::Key_Return);
            QTRY_COMPARE(driver.window.focusWidget()->objectName(), assumption.parameter.key);
            QVERIFY(!driver.window.focusWidget()->visibleRegion().isEmpty());
            ++opened;
        }
        QVERIFY(opened > 0);
    }

    void explainsATermAndOpensTheGlossary() {
        Driver driver({1366, 768}, {});
        const SearchEntry first = search(driver, "pdu").first();
        VERIFY_CONTAINS(first.place, "Power distribution unit");
        press(Qt::Key_Return);
        QCOMPARE(driver.window.findChild<ManualView*>()->page(), glossaryPage);
    }
};

RACKRECKON_SUITE(CommandSearchTest)
#include "commandsearchtest.moc"
