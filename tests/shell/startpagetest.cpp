#include "views/start/startpage.h"

#include "model/decide/examples.h"
#include "model/plan/edits.h"
#include "model/store/store.h"
#include "tests/shell/shelldriver.h"
#include "views/compare/comparepage.h"
#include "views/plan/planpage.h"
#include "views/widgets/banner.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

class StartPageTest : public QObject {
    Q_OBJECT

    static constexpr QSize laptop{1366, 768};

    static QString offer(const QString& name) { return RACKRECKON_SOURCE_DIR "/tests/samples/" + name; }

private slots:
    void init() { QSettings().clear(); }

    void showsEveryExampleAndNoProject() {
        Driver driver(laptop, {});
        QVERIFY(isShown<StartPage>(driver));
        QVERIFY(!isShown<PlanPage>(driver));
        QVERIFY(!visibleButton(driver.window, "Back to the project"));
        for (const Name& example : examples()) {
            const QAbstractButton* choice = visibleButton(driver.window, example.label.toString());
            QVERIFY2(choice, qPrintable(example.id));
            QVERIFY(choice->accessibleDescription().endsWith(u'.'));
        }
    }

    void theMeetingExampleLandsOnTheComparison() {
        Driver driver(laptop, {});
        clickButton(driver, std::ranges::find(examples(), "meeting", &Name::id)->label.toString());
        QVERIFY(!isShown<StartPage>(driver));
        QVERIFY(isShown<ComparePage>(driver));
        QCOMPARE(driver.document.project().scenarios.size(), 4);
    }

    void anUnknownExampleIsNamed() {
        const Driver driver(laptop, "no-such-plan");
        QVERIFY(isShown<StartPage>(driver));
        VERIFY_CONTAINS(driver.window.findChild<Banner*>()->message(), "no-such-plan");
    }

    void chosenQuotesEndOnTheComparison() {
        Driver driver(laptop, {});
        Driver::whenAsked([](QDialog& dialog) {
            dynamic_cast<QFileDialog&>(dialog).setDirectory(offer({}));
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(R"("ostravix_l40s_clean.csv" "brindlemesa_mi300x_roce.csv")");
            QTest::keyClick(name, Qt::Key_Return);
        });
        // It has the focus from the start.
        driver.key(Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(isShown<ComparePage>(driver), 60000);
        QCOMPARE(driver.document.project().scenarios.size(), 2);
    }

    void droppedQuotesStartANewProject() {
        Driver driver;
        runCommand(driver, "Start page");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(offer("ostravix_l40s_clean.csv")),
                       QUrl::fromLocalFile(offer("quorvane_h200_infiniband.xlsx"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(driver.window.windowHandle(), &enter);
        QDropEvent drop({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(driver.window.windowHandle(), &drop);
        QTRY_VERIFY_WITH_TIMEOUT(isShown<ComparePage>(driver), 60000);
        // The example's own scenario is not among them.
        QCOMPARE(driver.document.project().scenarios.size(), 2);
    }

    void aVisitLosesNoWork() {
        Driver driver;
        must(driver.document.apply("Rename", renameProject(driver.document.project(), "Hall <b>2</b>")));
        driver.key(Qt::ALT | Qt::Key_Home);
        QVERIFY(isShown<StartPage>(driver));
        // The keys of a hidden project do nothing.
        driver.key(Qt::CTRL | Qt::Key_Z);
        Driver::whenAsked(
            [](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Cancel)->click(); });
        clickButton(driver, examples()[2].label.toString());
        QVERIFY(isShown<StartPage>(driver));
        driver.key(Qt::Key_Escape);
        QVERIFY(isShown<PlanPage>(driver));
        QCOMPARE(driver.document.project().name, "Hall <b>2</b>");
    }

    void recentFilesOpenOrAreForgotten() {
        const QTemporaryDir folder;
        const QString kept = folder.filePath("kept.rackplan");
        must(saveProject(emptyProject("Kept"), kept));
        QSettings().setValue("recentFiles", QStringList{folder.filePath("gone.rackplan"), kept});
        Driver driver(laptop, {});
        VERIFY_CONTAINS(visibleButton(driver.window, "gone")->accessibleDescription(), "Not found");
        clickButton(driver, "gone");
        clickButton(driver, "Remove from the list");
        QVERIFY(!visibleButton(driver.window, "gone"));
        QCOMPARE(QSettings().value("recentFiles").toStringList(), QStringList{kept});
        clickButton(driver, "kept");
        QCOMPARE(driver.document.path(), kept);
        QVERIFY(isShown<PlanPage>(driver));
    }

    void unsavedWorkIsOfferedThere() {
        const QDir recovery(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                            "/rackreckon/recovery");
        QVERIFY(recovery.mkpath("."));
        must(saveProject(emptyProject("Left behind"), recovery.filePath("dead.rackplan")));
        Driver driver(laptop, {});
        QVERIFY(isShown<StartPage>(driver));
        driver.key(Qt::Key_F6);
        QCOMPARE(driver.window.focusWidget(), visibleButton(driver.window, "Recover"));
        driver.key(Qt::Key_Space);
        QCOMPARE(driver.document.project().name, "Left behind");
        QVERIFY(isShown<PlanPage>(driver));
        Driver::whenAsked(
            [](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click(); });
        QVERIFY(driver.window.close());
    }
};

RACKRECKON_SUITE(StartPageTest)
#include "startpagetest.moc"
