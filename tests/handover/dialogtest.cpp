#include "model/core/files.h"
#include "tests/driver/driver.h"
#include "tests/handover/exported.h"
#include "views/handover/devicetypedialog.h"
#include "views/handover/handoverdialog.h"
#include "views/widgets/banner.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace rr;
using namespace rr::test;

class HandoverDialogTest : public QObject {
    Q_OBJECT

    static QPushButton* buttonOf(const QDialog& dialog, const QString& text) {
        const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
        return *std::ranges::find(buttons, text, &QPushButton::text);
    }

private slots:
    void previewsAndWritesFromTheMenu() {
        const QTemporaryDir folder;
        Driver driver;
        driver.document.reset(plannedWith("dgx-h100", 4));
        must(writeFolder(folder.path(), {{"nccl/nccl.conf", "filled in"}}));
        Driver::whenAsked([&](QDialog& dialog) {
            const auto close = qScopeGuard([&] { dialog.close(); });
            const auto* preview = dialog.findChild<QPlainTextEdit*>();
            QTRY_VERIFY(preview->toPlainText().contains("NodeName=gpu-[01-04]"));
            QTest::keyClick(dialog.findChild<QListWidget*>("formats"), Qt::Key_Down);
            QTRY_VERIFY(preview->toPlainText().contains("NCCL_IB_HCA"));

            auto* path = dialog.findChild<QLineEdit*>("folder");
            path->setText(folder.filePath("nccl/nccl.conf"));
            buttonOf(dialog, "&Write these files")->click();
            VERIFY_CONTAINS(dialog.findChild<QLabel*>("error")->text(), "Cannot make the folder");

            path->setText(folder.path());
            Driver::whenAsked([](QDialog& question) { question.reject(); });
            buttonOf(dialog, "&Write these files")->click();
            QCOMPARE(must(readFile(folder.filePath("nccl/nccl.conf"), 99)), "filled in");

            QFile::remove(folder.filePath("nccl/nccl.conf"));
            buttonOf(dialog, "Write &all formats")->click();
            QTRY_VERIFY(!dialog.isVisible());
        });
        driver.window.findChild<QAction*>("handOver")->trigger();
        QCOMPARE(QDir(folder.path()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size(), 6);
        QCOMPARE(must(readFile(folder.filePath("slurm/gres.conf"), 9999)),
                 exported(driver.document.project(), HandoverFormat::Slurm, "gres.conf").toUtf8());
        VERIFY_CONTAINS(driver.window.findChild<Banner*>()->message(), "Wrote ");
    }

    void offersEachPhase() {
        Document document;
        document.reset(inTwoPhases());
        HandoverDialog dialog(document, nullptr);
        const auto* preview = dialog.findChild<QPlainTextEdit*>();
        QTRY_VERIFY(preview->toPlainText().contains("NodeName=gpu-[01-04]"));
        dialog.findChild<QComboBox*>()->setCurrentText("Months 7 to 24");
        QTRY_VERIFY(preview->toPlainText().contains("NodeName=gpu-[01-08]"));
    }

    void saysWhyThereIsNothing() {
        Document document;
        document.reset(emptyProject("Empty"));
        HandoverDialog dialog(document, nullptr);
        QTRY_VERIFY(dialog.findChild<QLabel*>("message")->text().contains("no racks yet"));
        QVERIFY(!buttonOf(dialog, "&Write these files")->isEnabled());
    }

    void importsAPartWithItsPowerUnknown() {
        Driver driver;
        Driver::whenAsked([](QDialog& dialog) { buttonOf(dialog, "Save to my parts")->click(); });
        QCOMPARE(must(importDeviceTypes(driver.document, {samplePath("switch.yaml")}, &driver.window)), 1);
        const Part* part = driver.document.catalog().find({"my-examplon-sw-12"});
        QVERIFY(part && part->kind == PartKind::Switch && !part->number(Field::MaxPower));
        QCOMPARE(driver.catalog.list()->currentItem()->text(0), "SW-12");
    }
};

RACKRECKON_SUITE(HandoverDialogTest)
#include "dialogtest.moc"
