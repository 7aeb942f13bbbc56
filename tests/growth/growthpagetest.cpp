#include "views/growth/growthpage.h"

#include "tests/driver/driver.h"
#include "tests/growth/growthplans.h"
#include "views/plan/planpage.h"
#include "views/widgets/field.h"

#include <QDialog>
#include <QLineEdit>
#include <QSlider>

using namespace rr;
using namespace rr::test;

class GrowthPageTest : public QObject {
    Q_OBJECT

    static QLineEdit* fieldIn(const QWidget& within, const QString& name) {
        for (const ParameterField* field : within.findChildren<ParameterField*>()) {
            if (field->isVisible() && field->editor()->accessibleName() == name)
                return qobject_cast<QLineEdit*>(field->editor());
        }
        return nullptr;
    }

    static void enter(QLineEdit* line, const QString& text) {
        line->selectAll();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    }

    static void confirm(const QString& button) {
        Driver::whenAsked([button](QDialog& dialog) {
            for (QPushButton* each : dialog.findChildren<QPushButton*>()) {
                if (each->text() == button) each->click();
            }
            if (dialog.isVisible()) dialog.reject();
        });
    }

private slots:
    void aPhaseAndARefreshAreOneUndoStepEach() {
        Driver driver;
        driver.document.reset(servingPlan(4, 0.6).project);
        const Project before = driver.document.project();
        GrowthPage& page = *driver.window.findChild<GrowthPage*>();
        emit page.wanted();
        QTRY_VERIFY(!page.timeline().milestones.isEmpty());
        QCOMPARE(page.timeline().ofCapacity().month, 10);

        confirm("Add the phase");
        driver.press(page, "Add a phase…");
        driver.settle();
        QCOMPARE(driver.document.phases(), (QList<Period>{{1, 9}, {10, 24}}));
        QTRY_COMPARE(page.timeline().ofCapacity().state, Milestone::State::Lasts);
        driver.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(driver.document.project() == before);

        confirm("Add the scenario");
        driver.press(page, "Refresh…");
        driver.settle();
        QCOMPARE(driver.document.project().scenarios.size(), 2);
        QVERIFY(valueOf(driver.document.results().cost.of(Category::Resale)) < 0);
        driver.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(driver.document.project() == before);
    }

    void theSliderShowsOneMonthAndEditsKeepToIt() {
        Driver driver;
        const auto* slider = driver.window.findChild<PlanPage*>()->findChild<QSlider*>();
        QVERIFY(!slider->isVisible());
        const RackId late = driver.rack("A8").id;
        driver.document.select({.racks = {late}});
        QTRY_VERIFY(fieldIn(driver.window, "First month"));
        enter(fieldIn(driver.window, "First month"), "13");
        driver.settle();
        QCOMPARE(driver.rack("A8").period, Period{13});
        QVERIFY(slider->isVisible() && driver.document.selection().racks.contains(late));
        enter(fieldIn(driver.window, "Last month"), "12");
        QCOMPARE(driver.rack("A8").period, Period{13});

        const auto power = [&] { return valueOf(driver.answers.tiles()[2]->answer().compared); };
        const double later = power();
        QTest::keyClick(driver.window.findChild<PlanPage*>()->findChild<QSlider*>(), Qt::Key_Left);
        QCOMPARE(driver.document.month(), 12);
        QCOMPARE(later - power(), 40800);
        QCOMPARE(driver.answers.tiles()[2]->answer().title.toString(), "Power and cooling, month 12");
        QVERIFY(driver.document.selection().isEmpty());
        driver.click(driver.atDevice("gpu-32"));
        QVERIFY(driver.document.selection().isEmpty());

        // Deleting all that is in view leaves the later rack.
        driver.key(Qt::CTRL | Qt::Key_A);
        driver.key(Qt::Key_Delete);
        QCOMPARE(driver.document.scenario().racks.keys(), QList{late});
        driver.key(Qt::ALT | Qt::Key_PageDown);
        QCOMPARE(driver.document.month(), 13);
    }
};

RACKRECKON_SUITE(GrowthPageTest)
#include "growthpagetest.moc"
