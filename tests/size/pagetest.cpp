#include "model/store/store.h"
#include "tests/driver/driver.h"
#include "tests/size/questions.h"
#include "tests/support/programs.h"
#include "views/size/frontview.h"
#include "views/size/sizepage.h"
#include "views/widgets/field.h"
#include "views/widgets/modelpicker.h"
#include "views/workloads/workloadspage.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

namespace {

/// Long enough for a build without optimisation.
constexpr int searchTimeout = 300000;

void enter(const QWidget& within, const QString& key, const QString& text) {
    QCoreApplication::processEvents(); // New fields are shown by the event loop.
    for (ParameterField* field : within.findChildren<ParameterField*>(key)) {
        if (!field->isVisible()) continue;
        auto* line = qobject_cast<QLineEdit*>(field->editor());
        line->selectAll();
        QTest::keyClick(line, Qt::Key_Delete);
        QTest::keyClicks(line, text);
        must(field->flush());
    }
}

struct SizeDriver : Driver {
    SizePage& page = *window.findChild<SizePage*>();
    FrontView& front = *page.findChild<FrontView*>();

    const Sizing& found() {
        settle();
        if (!QTest::qWaitFor([this] { return page.sizing() != nullptr; }, searchTimeout))
            qFatal("The search never ended");
        QCoreApplication::processEvents();
        return *page.sizing();
    }

    /// File > New plan, on one of the tabs that size.
    void ask(const QString& tab, const QString& model, const QMap<QString, QString>& typed) {
        whenAsked([=](QDialog& dialog) {
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == tab) button->click();
            }
            for (const ModelPicker* picker : dialog.findChildren<ModelPicker*>()) {
                auto* choices = picker->findChild<QComboBox*>();
                choices->setCurrentIndex(choices->findText(model));
                if (picker->isVisible()) emit choices->activated(choices->currentIndex());
            }
            for (const QString& key : typed.keys()) enter(dialog, key, typed[key]);
            for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                if (button->text() == u"Make the plan") button->click();
            }
        });
        key(Qt::CTRL | Qt::Key_N);
    }

    void clickOn(const TrialPtr& trial) { click(inWindow(&front, front.positionOf(trial).value().toPoint())); }
    QString problemAt(const QString& key) const {
        const QLabel* line = page.findChildren<QLabel*>("problem:" + key).last();
        return line->isVisible() ? line->text() : QString();
    }
};

} // namespace

class SizePageTest : public QObject {
    Q_OBJECT

private slots:
    void trainsLlamaIn60DaysWithin450KilowattsAndNoWater() {
        SizeDriver driver;
        driver.ask("Size it for training", "Llama 3.1 70B",
                   {{"dataset_billion_tokens", "2000"}, {"deadline_days", "60"}, {"site.kw", "450"}});
        QVERIFY(driver.page.isVisible());
        const Sizing& sizing = driver.found();
        const TrialPtr second = sizing.front.at(1);
        driver.moveTo(driver.inWindow(&driver.front, driver.front.positionOf(second).value().toPoint()));
        VERIFY_CONTAINS(driver.front.accessibleDescription(), second->hardware.toString());

        const Project before = driver.document.project();
        driver.clickOn(second);
        driver.settle();
        const Results& results = driver.document.results();
        QVERIFY(results.isFeasible());
        QCOMPARE(results.cost.tco.number(), second->tco.number());
        QVERIFY(valueOf(results.figure("train.time")) <= 60 * 86400);
        QVERIFY(valueOf(results.figure("power.it_peak")) <= 450e3);
        QCOMPARE(results.figure("cooling.to_liquid").number(), 0.0);
        // 6 × 70.6e9 × 2e12 FLOP in 60 days is 163 PFLOP/s; no accelerator here has over 2.5 at its peak.
        QVERIFY(valueOf(results.accelerators) > 163 / 2.5);
        QCOMPARE(driver.page.sizing(), &sizing); // A new scenario is no new question.
        driver.document.undoStack().undo();
        QVERIFY(driver.document.project() == before);
    }

    void servesQwenTo200RequestsWithDemandDoubling() {
        SizeDriver driver;
        driver.ask("Size it for serving", "Qwen3-32B", {{"request_rate", "200"}, {"tpot_target_ms", "50"}});
        enter(driver.page, "demand_growth", "100");
        enter(driver.page, "size.month", "13");
        driver.found();
        driver.press(driver.page, "Add as a scenario");
        driver.settle();
        const Results& results = driver.document.results();
        QVERIFY(results.isFeasible());
        QVERIFY(valueOf(results.figure("serve.requests_per_s") * results.figure("serve.replicas")) >= 400);
    }

    void limitsAreCheckedWhereTheyAreTypedAndRelaxedInOneClick() {
        SizeDriver driver;
        driver.document.reset(questionOf({smallTraining(6)}, {{"size.max_accelerators", 32.0}}));
        enter(driver.page, "site.kw", "12");
        enter(driver.page, "site.rack_kw", "30");
        QVERIFY(!driver.found().best());
        QCOMPARE(driver.problemAt("site.rack_kw"), "30 kW for one rack is more than the whole site’s 12 kW.");
        QCOMPARE(driver.problemAt("deadline_days"), QString());
        driver.press(driver.page, "Change");
        QVERIFY(driver.found().best());
        enter(driver.page, "deadline_days", "");
        driver.settle();
        VERIFY_CONTAINS(driver.problemAt("deadline_days"), "No deadline");
    }

    void theWorkloadsPageStartsASearchThatCanBeStopped() {
        SizeDriver driver;
        auto* workloads = driver.window.findChild<WorkloadsPage*>();
        emit workloads->wanted();
        emit workloads->sizingWanted(driver.document.project().workloads.firstKey());
        QVERIFY(driver.page.isVisible());
        // No event is delivered in between, so the search cannot have reported.
        const QList<QPushButton*> buttons = driver.page.findChildren<QPushButton*>();
        (*std::ranges::find(buttons, "Stop", &QPushButton::text))->click();
        QVERIFY(!driver.page.sizing());
        QCoreApplication::processEvents();
        driver.press(driver.page, "Search again");
        QVERIFY(driver.found().best());
    }

    void theCommandListsDesignsThatPassStrictEvaluation() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("need.rackplan"), picked = folder.filePath("picked.rackplan");
        must(saveProject(questionOf({smallTraining(30)}, {{"size.max_accelerators", 24.0}}), path));
        const QStringList size{"size", path, "--deadline-days", "9", "--set", "site.kw=40", "--format", "json"};
        const QJsonArray designs = QJsonDocument::fromJson(runCli(size).output)["tables"]["designs"].toArray();
        QVERIFY(designs.size() > 2);
        for (const qsizetype rank : {qsizetype{1}, designs.size()}) {
            const QJsonObject design = designs[rank - 1].toObject();
            QVERIFY(design["it_peak"].toDouble() <= 40e3 && design["speed"].toDouble() <= 9 * 86400);
            QVERIFY(Catalog::builtIn().find({design["system"].toString()}) && design["nodes"].toInt() > 0);
            QCOMPARE(runCli(size + QStringList{"--pick", QString::number(rank), "-o", picked}).status, 0);
            const Run run = runCli({"evaluate", picked, "--strict", "--format", "json"});
            QCOMPARE(run.status, 0);
            const QJsonValue figures = QJsonDocument::fromJson(run.output)["figures"];
            QCOMPARE(figures["cost.tco"]["value"], design["tco"]);
            QCOMPARE(figures["racks"]["value"], design["racks"]);
        }
        const Run none = runCli({"size", path, "--set", "site.kw=3", "--strict"});
        QCOMPARE(none.status, 1);
        VERIFY_CONTAINS(none.output, "Site power: ");
        VERIFY_CONTAINS(runCli({"size", path, "--request-rate", "5"}).errors, "--request-rate does not apply");
        VERIFY_CONTAINS(runCli({"size", path, "-o", path}).errors, "must not name");
    }
};

RACKRECKON_SUITE(SizePageTest)
#include "pagetest.moc"
