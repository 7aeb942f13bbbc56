#include "model/decide/examples.h"
#include "tests/access/surroundings.h"
#include "tests/driver/driver.h"
#include "views/fabric/fabricpage.h"
#include "views/facility/facilitypage.h"
#include "views/growth/growthpage.h"
#include "views/growth/timelineview.h"
#include "views/size/frontview.h"
#include "views/size/sizepage.h"
#include "views/widgets/headline.h"
#include "views/widgets/nextsteps.h"
#include "views/workloads/workloadspage.h"

#include <QLabel>
#include <QSignalSpy>

namespace rr::test {

namespace {

template <class Kind> Kind& pageShownIn(Driver& driver) {
    Kind& page = *driver.window.findChild<Kind*>();
    emit page.wanted();
    driver.settle();
    catchUp();
    return page;
}

bool says(const QWidget& page, const QString& words) {
    return std::ranges::any_of(shownIn<QLabel>(page),
                               [&](const QLabel* label) { return label->text().contains(words); });
}

} // namespace

/// The next step from an empty page, and the charts by keyboard.
class PagesTest : public QObject {
    Q_OBJECT

private slots:
    void anEmptyProjectLeadsToAWorkloadAndThenToSizing() {
        Driver driver;
        driver.document.reset(emptyProject("Empty"));
        driver.press(pageShownIn<FabricPage>(driver), "Add servers on the Plan page");
        QVERIFY(driver.canvas.isVisible());
        driver.press(pageShownIn<GrowthPage>(driver), "Size a cluster");
        const SizePage& size = *driver.window.findChild<SizePage*>();
        QVERIFY(size.isVisible());
        driver.press(size, "Serve a model");
        QCOMPARE(driver.document.project().workloads.first().kind, WorkloadKind::Serving);
        QVERIFY(says(pageShownIn<WorkloadsPage>(driver), "No nodes run this workload"));
        driver.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(says(pageShownIn<WorkloadsPage>(driver), "What is the cluster to run?"));
    }

    void aRentalHasNoRoomButCanGrow() {
        Driver driver;
        driver.document.reset(must(exampleProject("meeting")));
        QVERIFY(shownIn<NoRacksState>(pageShownIn<FacilityPage>(driver)).isEmpty());
        for (const Scenario& scenario : driver.document.project().scenarios.values()) {
            if (scenario.racks.isEmpty()) driver.document.switchTo(scenario.id);
        }
        QVERIFY(says(pageShownIn<FacilityPage>(driver), "rents its capacity"));
        QVERIFY(shownIn<NoRacksState>(pageShownIn<GrowthPage>(driver)).isEmpty());
    }

    void theCardsAndTheirDerivationsFollowAFailedSwitch() {
        Driver driver;
        driver.document.reset(must(exampleProject("superpod-h100")));
        const FabricPage& page = pageShownIn<FabricPage>(driver);
        Headline* bisection = shownIn<Headline>(page).at(1);
        QCOMPARE(bisection->figure().number(), 128 * 400e9); // Half of 256 links.
        driver.press(page, "What if a switch fails?");
        QCOMPARE(bisection->figure().number(), 96 * 400e9); // Three of four spines.
        QVERIFY(says(page, "While spine-1 is down"));
        Explanation opened;
        connect(&driver.document, &Document::explanationRequested, this,
                [&](const Explanation& each) { opened = each; });
        bisection->click();
        QCOMPARE(opened.figures(driver.document.results()).first().number(), 96 * 400e9);
        driver.press(page, "What if this switch fails?");
        QCOMPARE(bisection->figure().number(), 128 * 400e9);
        QVERIFY(!says(page, "is down"));
    }

    void theTimelineAndTheDesignsWorkByKeyboard() {
        Driver driver;
        driver.document.reset(must(exampleProject("size-serving")));
        auto* timeline = pageShownIn<GrowthPage>(driver).findChild<TimelineView*>();
        QTRY_VERIFY_WITH_TIMEOUT(!timeline->timeline().demand.isEmpty(), 60000);
        const QSignalSpy months(timeline, &TimelineView::monthChosen);
        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Right, Qt::Key_Left, Qt::Key_Return})
            QTest::keyClick(timeline, key);
        QCOMPARE(months.first().first().toInt(), 23); // One before the 24th and last.

        const SizePage& size = pageShownIn<SizePage>(driver);
        QTRY_VERIFY_WITH_TIMEOUT(size.sizing(), 300000);
        auto* front = size.findChild<FrontView*>();
        QList<double> costs;
        connect(front, &FrontView::chosen, this, [&](const TrialPtr& trial) { costs.append(trial->footprint.tco); });
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_Return}) QTest::keyClick(front, key);
        QCOMPARE(costs.size(), 2);
        QVERIFY(costs[0] < costs[1]);
    }
};

RACKRECKON_SUITE(PagesTest)

} // namespace rr::test

#include "pagestest.moc"
