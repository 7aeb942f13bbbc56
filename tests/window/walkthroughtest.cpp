#include "model/core/derivation.h"
#include "model/store/store.h"
#include "tests/driver/driver.h"
#include "tests/support/programs.h"
#include "views/document/autosave.h"
#include "views/widgets/banner.h"
#include "views/widgets/derivationview.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

class WalkthroughTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static QStringList shown(const Driver& driver) {
        QStringList texts;
        for (const AnswerTile* tile : driver.answers.tiles())
            texts += {tile->answer().headline.toString(), tile->answer().detail.toString()};
        return texts;
    }

    /// Each tile's figures in full, since one node in 32 can vanish in the three digits that it shows.
    static QStringList exactly(const Driver& driver) {
        QStringList texts;
        for (const AnswerTile* tile : driver.answers.tiles()) {
            texts.emplace_back();
            for (const Figure& figure : tile->answer().derivations)
                texts.last() += formatForMachines(figure->amount) + u' ';
        }
        return texts;
    }

    static void choose(QMessageBox::StandardButton button) {
        Driver::whenAsked([button](QDialog& dialog) { qobject_cast<QMessageBox*>(&dialog)->button(button)->click(); });
    }

private slots:
    void dragUndoSaveReopenAndExport() {
        Driver driver;
        const QList<AnswerTile*> tiles = driver.answers.tiles();
        // With a node taken out, the one dragged in gets wired, and so reaches memory and bottleneck too.
        driver.click(driver.atDevice("gpu-12"));
        driver.key(Qt::Key_Delete);
        const Project first = driver.document.project();
        const QStringList before = shown(driver);
        const QStringList exactlyBefore = exactly(driver);
        const double tcoBefore = valueOf(driver.document.results().cost.tco);

        const QPoint target = driver.atRack("A3", 28);
        driver.carry(driver.atPart("dgx-h100"), target);
        QTRY_COMPARE(tiles[2]->change(), "+10.2 kW");
        QVERIFY(tiles[3]->change().startsWith("+$"));
        QVERIFY(driver.document.project() == first);
        driver.release(target);
        driver.settle();

        QCOMPARE(driver.device("gpu-33").position->bottom, 48);
        QCOMPARE(tiles[0]->answer().headline.toString(), "Fits");
        VERIFY_CONTAINS(tiles[0]->answer().detail.toString(), "GiB a GPU · Llama 3.1 70B");
        QCOMPARE(tiles[1]->answer().headline.toString(), "Compute");
        QCOMPARE(tiles[2]->answer().headline.toString(), "≈ 361 kW");
        QCOMPARE(tiles[2]->change(), "");
        // Half of $270,000 is lost in 24 months, and 10.2 kW of space alone is $47,981.
        QVERIFY(valueOf(driver.document.results().cost.tco) > tcoBefore + 135000 + 47980);
        const QStringList after = shown(driver);
        for (int tile = 0; tile < 4; ++tile)
            QVERIFY2(exactly(driver)[tile] != exactlyBefore[tile], qUtf8Printable(exactlyBefore[tile]));

        driver.key(Qt::CTRL | Qt::Key_Z);
        QVERIFY(driver.document.project() == first);
        QCOMPARE(shown(driver), before);
        driver.key(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);
        QCOMPARE(shown(driver), after);

        Driver::answer(m_folder.filePath("plan"));
        driver.key(Qt::CTRL | Qt::Key_S);
        QVERIFY(!driver.document.isModified());
        const Project saved = driver.document.project();
        driver.document.reset(emptyProject("Other"));
        Driver::answer(m_folder.filePath("plan.rackplan"));
        driver.key(Qt::CTRL | Qt::Key_O);
        QVERIFY(driver.document.project() == saved);
        QCOMPARE(shown(driver), after);

        Driver::whenAsked([this](QDialog& preview) {
            Driver::answer(m_folder.filePath("report.pdf"));
            QTest::keyClick(&preview, Qt::Key_Return);
        });
        driver.key(Qt::CTRL | Qt::Key_E);
        Driver::answer(m_folder.filePath("report.csv"));
        driver.key(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        const QString pdf =
            QString::fromUtf8(runProgram("pdftotext", {"-raw", m_folder.filePath("report.pdf"), "-"}).output)
                .simplified();
        for (const QString& text : after + QStringList{"Rack elevations", "A1 + 7 alike", "Bill of materials",
                                                       "Cash paid so far", "Site and assumptions"})
            VERIFY_CONTAINS(pdf, text);
        const auto rows = rowsOfCsv(m_folder.filePath("report.csv"), "figures");
        QCOMPARE(rows.size(), driver.document.results().figures.size());
        for (const auto& row : rows) {
            const Figure figure = driver.document.results().figure(row["key"]);
            QCOMPARE(row["value"], formatForMachines(figure->amount));
            // Poppler closes up single characters, so "0 W" comes back as "0W".
            if (figure.number()) VERIFY_CONTAINS(QString(pdf).remove(u' '), formatFigure(figure).remove(u' '));
        }
    }

    void aTileOpensItsDerivationAndKeepsItLive() {
        Driver driver;
        driver.click(driver.atDevice("spine-1"));
        driver.click(driver.atDevice("spine-2"), Qt::ControlModifier);
        driver.click(driver.inWindow(driver.answers.tiles()[1], {40, 40}));
        const auto* view = driver.window.findChild<DerivationPanel*>()->findChild<DerivationView*>();
        QVERIFY(view->isVisible());
        VERIFY_CONTAINS(view->topLevelItem(1)->text(0), "Oversubscription 1:1");
        driver.canvas.setFocus();
        driver.key(Qt::Key_Delete);
        VERIFY_CONTAINS(view->topLevelItem(1)->text(0), "Oversubscription 2:1");
        VERIFY_CONTAINS(view->topLevelItem(1)->text(0), "Each rail of this job sits on one leaf");
    }

    void newPlanLaysOutWhatWasAsked() {
        Driver driver;
        Driver::whenAsked([](QDialog& dialog) {
            for (const auto& [field, text] : {std::pair("count", "6"), {"rack_kw", "21"}}) {
                dialog.findChild<QLineEdit*>(field)->selectAll();
                QTest::keyClicks(dialog.findChild<QLineEdit*>(field), text);
            }
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.key(Qt::CTRL | Qt::Key_N);
        QCOMPARE(valueOf(driver.document.results().accelerators), 48);
        QCOMPARE(driver.document.results().facility.racks[driver.rack("A3").id].peak.value, 20400);
    }

    void scenariosAreCopiedAndSwitched() {
        Driver driver;
        Driver::answer("Smaller");
        driver.key(Qt::CTRL | Qt::SHIFT | Qt::Key_D);
        driver.click(driver.atRack("A8", 49));
        driver.key(Qt::Key_Delete);
        QCOMPARE(valueOf(driver.document.results().accelerators), 224);
        driver.key(Qt::CTRL | Qt::Key_PageUp);
        QCOMPARE(valueOf(driver.document.results().accelerators), 256);
        driver.key(Qt::CTRL | Qt::Key_Z); // Undo shows the scenario that it changes.
        QCOMPARE(driver.document.scenario().name, "Smaller");
    }

    void closingAsksAboutUnsavedWork() {
        Driver driver;
        driver.click(driver.atDevice("gpu-01"));
        driver.key(Qt::Key_Delete);
        choose(QMessageBox::Cancel);
        QVERIFY(!driver.window.close());
        choose(QMessageBox::Discard);
        QVERIFY(driver.window.close());
        QVERIFY(Autosave::orphans().isEmpty());
    }

    void unsavedWorkOutlivesItsWindow() {
        Project lost;
        {
            Driver driver;
            driver.click(driver.atDevice("gpu-01"));
            driver.key(Qt::Key_Delete);
            lost = driver.document.project();
            const QDir recovery(qEnvironmentVariable("XDG_DATA_HOME") + "/rackreckon/recovery");
            QTRY_VERIFY_WITH_TIMEOUT(!recovery.entryList({"*.rackplan"}).isEmpty(), 60000);
            QVERIFY(Autosave::orphans().isEmpty()); // Its window is alive.
        }
        Driver driver;
        const auto* banner = driver.window.findChild<Banner*>();
        VERIFY_CONTAINS(banner->message(), "closed unexpectedly");
        banner->findChild<QPushButton*>()->click();
        QVERIFY(driver.document.project() == lost && driver.document.isModified());
        choose(QMessageBox::Discard);
        QVERIFY(driver.window.close());
    }

    void aFileThatCannotBeOpenedIsNamedAndNothingIsLost() {
        Driver driver;
        const Project before = driver.document.project();
        Driver::answer(RACKRECKON_SOURCE_DIR "/LICENSE");
        driver.key(Qt::CTRL | Qt::Key_O);
        VERIFY_CONTAINS(driver.window.findChild<Banner*>()->message(), "LICENSE” is not a Rackreckon project");
        QVERIFY(driver.document.project() == before);
    }
};

RACKRECKON_SUITE(WalkthroughTest)
#include "walkthroughtest.moc"
