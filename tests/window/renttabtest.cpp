#include "views/cost/renttab.h"

#include "model/core/files.h"
#include "model/plan/edits.h"
#include "tests/driver/driver.h"
#include "views/cost/costpage.h"
#include "views/cost/rentdemandchart.h"
#include "views/cost/rentdialogs.h"
#include "views/widgets/headline.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

/// The SuperPOD example, with 256 accelerators, on the "Own or rent" tab.
struct RentDriver : Driver {
    CostPage& page = *window.findChild<CostPage*>();
    RentTab& tab = *page.findChild<RentTab*>();

    RentDriver() {
        emit page.wanted();
        settle();
        press("Own or rent");
    }

    void press(const QString& text) {
        QCoreApplication::processEvents();
        for (QPushButton* button : page.findChildren<QPushButton*>()) {
            if (button->text() == text && button->isVisible()) return button->click();
        }
        qFatal("No button %s", qPrintable(text));
    }

    static void fill(const QDialog& dialog, const QMap<QString, QString>& fields) {
        for (auto entry = fields.cbegin(); entry != fields.cend(); ++entry) {
            auto* field = dialog.findChild<QLineEdit*>(entry.key());
            field->selectAll();
            QTest::keyClicks(field, *entry);
        }
        emit dialog.findChild<QDialogButtonBox*>()->accepted();
    }

    void describeWeek(const QString& day, const QString& night) {
        whenAsked([=](QDialog& dialog) { fill(dialog, {{"day", day}, {"night", night}}); });
        press("Describe a week…");
        settle();
    }
};

class RentTabTest : public QObject {
    Q_OBJECT

private slots:
    void aWeekIsDescribedAndDrawnWithUndo() {
        RentDriver driver;
        const Project before = driver.document.project();
        driver.describeWeek("200", "100");
        QCOMPARE(driver.document.project().demand.hours[8], 200.0);
        QTRY_VERIFY_WITH_TIMEOUT(driver.tab.isCurrent(), 60000);
        QVERIFY(driver.tab.findChild<Headline*>("saving.right_sizing")->figure().number() > 0.0);

        const DemandChart& chart = *driver.tab.findChild<DemandChart*>();
        const auto at = [&](int hour) { return driver.inWindow(&chart, chart.pointOf(hour, 50).toPoint()); };
        driver.drag(at(125), at(160));
        VERIFY_NEAR(driver.document.project().demand.hours[140], 50, 3);
        QCOMPARE(driver.document.project().demand.hours[8], 200.0);
        driver.document.undoStack().undo();
        QCOMPARE(driver.document.project().demand.hours[140], 100.0);
        driver.document.undoStack().undo();
        QVERIFY(driver.document.project() == before);
    }

    void theWeekThatIsOfferedKeepsThePlannedUtilization() {
        // Working days are 60 of 168 hours, so 20% does not even fill those.
        for (const double planned : {0.8, 0.2}) {
            RentDriver driver;
            must(driver.document.apply("Use", setAssumption(driver.document.project(), {}, "utilization", planned)));
            driver.settle();
            Driver::whenAsked([](QDialog& dialog) { RentDriver::fill(dialog, {}); });
            driver.press("Describe a week…");
            driver.settle();
            QVERIFY(driver.document.project().demand.hasProfile());
            VERIFY_NEAR(valueOf(driver.document.results().assumptions().figure("utilization")), planned, 0.0001);
        }
    }

    void aRentalIsAddedChangedAndRemoved() {
        RentDriver driver;
        const Rental listed = rentalAt(must(cloudPriceWithId("coreweave/h200-sxm/spot")), 64);
        Driver::whenAsked([](QDialog& dialog) { RentDriver::fill(dialog, {}); });
        editRental(driver.document, listed, &driver.tab, true);
        driver.settle();
        QVERIFY(driver.document.scenario().racks.isEmpty());
        QCOMPARE(driver.document.scenario().rentals.first().origin, LineOrigin::Catalog);

        driver.press("Rentals");
        Driver::whenAsked([](QDialog& dialog) { RentDriver::fill(dialog, {{"price", "2.25"}}); });
        driver.press("Change…");
        driver.settle();
        QCOMPARE(driver.document.scenario().rentals.first().hourlyRate, 2.25);
        QCOMPARE(driver.document.scenario().rentals.first().origin, LineOrigin::TypedIn);
        driver.press("Remove");
        QVERIFY(driver.document.scenario().rentals.isEmpty());
        driver.document.undoStack().undo();
        QCOMPARE(driver.document.scenario().rentals.first().count, 64);
    }

    void rentUntilDeliveryJoinsTheScenariosCash() {
        RentDriver driver;
        Driver::whenAsked(
            [](QDialog& dialog) { RentDriver::fill(dialog, {{"wait_rent_price", "2"}, {"wait_weeks", "10"}}); });
        editRentUntilDelivery(driver.document, &driver.tab);
        driver.settle();
        QCOMPARE(valueOf(driver.document.results().figure("cost.rent")), 860160.0); // 256 × 10 × 168 × 2
    }

    void telemetryIsImportedInOneStep() {
        RentDriver driver;
        const QTemporaryDir folder;
        const QString path = folder.filePath("log.csv");
        QVERIFY(writeFile(path, "timestamp, index, utilization.gpu [%]\n2026/10/26 09:00:01.000, 0, 25 %\n"));
        const Project before = driver.document.project();
        Driver::whenAsked([](QDialog& dialog) {
            if (!QTest::qWaitFor([&] { return dialog.findChild<QLabel*>("status")->text() == u"log.csv"; }))
                return dialog.reject();
            RentDriver::fill(dialog, {});
        });
        importTelemetry(driver.document, {path}, &driver.tab);
        driver.settle();
        QCOMPARE(driver.document.project().demand.hours.value(9), 64.0);
        QVERIFY(std::ranges::count(driver.document.results().findings, QString("demand.idle-capacity"),
                                   &Finding::code) == 1);
        driver.document.undoStack().undo();
        QVERIFY(driver.document.project() == before);
    }
};

RACKRECKON_SUITE(RentTabTest)
#include "renttabtest.moc"
