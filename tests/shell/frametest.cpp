#include "app/gui/scenariochooser.h"
#include "app/gui/workspace.h"
#include "model/core/language.h"
#include "model/plan/edits.h"
#include "model/store/store.h"
#include "tests/shell/shelldriver.h"
#include "views/cost/costpage.h"
#include "views/plan/planpage.h"

#include <QBoxLayout>
#include <QDialog>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QScrollBar>
#include <QSettings>
#include <QSplitter>
#include <QTemporaryDir>

using namespace rr;
using namespace rr::test;

/// The window around the pages: its size, what it remembers, and its language.
class FrameTest : public QObject {
    Q_OBJECT

    static QSplitter& catalogSplitter(const Driver& driver) {
        return *qobject_cast<QSplitter*>(driver.catalog.parentWidget());
    }

    static void widenCatalog(Driver& driver) {
        const QWidget* handle = catalogSplitter(driver).handle(1);
        const QPoint from = driver.inWindow(handle, handle->rect().center());
        driver.drag(from, from + QPoint(100, 0));
    }

private slots:
    void init() { QSettings().clear(); }

    void cleanup() {
        QSettings().clear();
        installTranslations("en");
        QLocale::setDefault(QLocale("en_US"));
    }

    void aSplitterIsRememberedUntilReset() {
        int first = 0;
        {
            Driver driver;
            first = driver.catalog.width();
            widenCatalog(driver);
            QCOMPARE(driver.catalog.width(), first + 100);
        }
        Driver driver;
        QCOMPARE(driver.catalog.width(), first + 100);
        runCommand(driver, "Reset layout");
        QVERIFY(driver.window.isMaximized());
        driver.window.showNormal();
        driver.window.resize(1366, 768);
        QTRY_COMPARE(driver.catalog.width(), first);
        QCOMPARE(Driver().catalog.width(), first);
    }

    void theWindowsSizeIsRemembered() {
        QVERIFY(Driver({790, 500}, {}).window.close());
        QCOMPARE(MainWindow().height(), 500);
    }

    void nonsenseInTheSettingsDoesNoHarm() {
        int first = 0;
        {
            Driver driver;
            first = driver.catalog.width();
            widenCatalog(driver);
            QVERIFY(driver.window.close());
        }
        const QStringList keys = QSettings().allKeys().filter("layout/");
        QCOMPARE(keys.size(), 2);
        const QVariantList nonsense{"0 900", "2000000000 2000000000", "500 500 500",
                                    QByteArray("\x01\xd9\xd0\xcb\xff\xff\xff\xff")};
        for (const QVariant& stored : nonsense) {
            for (const QString& key : keys) QSettings().setValue(key, stored);
            QCOMPARE(Driver().catalog.width(), first);
        }
    }

    void aWindowLeftOnAnotherScreenComesBack() {
        {
            Driver driver({790, 500}, {});
            driver.window.move(-9000, 12000);
            QCoreApplication::processEvents();
            QVERIFY(driver.window.close());
        }
        const MainWindow window;
        QVERIFY(window.screen()->geometry().contains(window.geometry().center()));
    }

    void theHeaderFits_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<int>("buttons");
        QTest::newRow("English laptop") << "en" << QSize(1366, 768) << 2;
        QTest::newRow("German laptop") << "de" << QSize(1366, 768) << 2;
        QTest::newRow("German at 200%") << "de" << QSize(960, 500) << 0;
    }

    void theHeaderFits() {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QFETCH(int, buttons);
        installTranslations(language);
        Driver driver(size);
        must(driver.document.apply("Rename", renameScenario(driver.document.project(), driver.document.scenarioId(),
                                                            QString("A long name ").repeated(8))));
        auto* workspace = driver.window.findChild<Workspace*>();
        for (Page* page : workspace->pages()) {
            emit page->wanted();
            QCoreApplication::processEvents();
            QCOMPARE(driver.window.size(), size);
            QVERIFY2(buttons == 0 || !(workspace->horizontalScrollBar()->isVisible() ||
                                       workspace->verticalScrollBar()->isVisible()),
                     qPrintable(page->title()));
        }
        const QWidget* scenarios = driver.window.findChild<ScenarioChooser*>();
        int right = 0;
        QList<QWidget*> parts = scenarios->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
        parts.removeIf([](const QWidget* part) { return !part->isVisible(); });
        std::ranges::sort(parts, {}, &QWidget::x);
        for (const QWidget* part : std::as_const(parts)) {
            QVERIFY(part->x() >= right);
            QVERIFY(part == scenarios || part->width() >= part->minimumSizeHint().width());
            right = part->x() + part->width();
        }
        QVERIFY(right <= size.width());
        QVERIFY(std::ranges::count_if(parts, [](const QWidget* part) { return part->inherits("QPushButton"); }) >=
                buttons);
    }

    void noTwoCommandsOfAMenuShareALetter() {
        QStringList clashes;
        for (const char* language : {"en", "de"}) {
            installTranslations(language);
            const MainWindow window;
            for (const QWidget* menu : window.menuBar()->findChildren<QWidget*>() + QList<QWidget*>{window.menuBar()}) {
                QMap<QKeySequence, QString> taken;
                for (const QAction* action : menu->actions()) {
                    const QKeySequence letter = QKeySequence::mnemonic(action->text());
                    if (!letter.isEmpty() && taken.contains(letter))
                        clashes.append(taken[letter] + " / " + action->text());
                    taken[letter] = action->text();
                }
            }
        }
        QVERIFY2(clashes.isEmpty(), qUtf8Printable(clashes.join("; ")));
    }

    void aDialogTooLargeForTheScreenScrolls() {
        QDialog dialog;
        auto* content = new QWidget;
        content->setMinimumSize(5000, 4000);
        (new QVBoxLayout(&dialog))->addWidget(content);
        dialog.show();
        QCoreApplication::processEvents();
        QVERIFY(dialog.screen()->geometry().contains(dialog.geometry()));
        QVERIFY(content->isVisible());
        QVERIFY(dialog.findChild<QScrollArea*>()->verticalScrollBar()->maximum() > 1000);
    }

    void aRestartKeepsTheProjectItsEditsAndItsPage() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("hall.rackplan");
        must(saveProject(emptyProject("Hall"), path));
        {
            Driver driver({1366, 768}, {});
            driver.window.start(path);
            must(driver.document.apply("Rename", renameProject(driver.document.project(), "Hall 2")));
            driver.key(Qt::CTRL | Qt::Key_7);
            for (const auto answer : {QMessageBox::Cancel, QMessageBox::Save}) {
                QVERIFY(!driver.window.restartArguments());
                runCommand(driver, "Deutsch (model-translated)");
                Driver::whenAsked(
                    [answer](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(answer)->click(); });
                clickButton(driver, "Restart now");
            }
            QCOMPARE(chosenLanguage(), "de");
            QCOMPARE(driver.window.restartArguments(), QStringList{path});
        }
        Driver again({1366, 768}, {});
        again.window.start(path);
        QCOMPARE(again.document.project().name, "Hall 2");
        QVERIFY(isShown<CostPage>(again));
    }

    void aRestartOpensTheSameExample() {
        Driver driver({1366, 768}, "l40s-serving");
        runCommand(driver, "English");
        clickButton(driver, "Restart now");
        QCOMPARE(driver.window.restartArguments(), (QStringList{"--example", "l40s-serving"}));
    }
};

RACKRECKON_SUITE(FrameTest)
#include "frametest.moc"
