#include "model/core/files.h"
#include "model/decide/offer.h"
#include "model/plan/edits.h"
#include "tests/driver/driver.h"
#include "tests/safety/projectfiles.h"
#include "views/document/autosave.h"
#include "views/quotes/importer.h"
#include "views/widgets/banner.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProcess>
#include <QPushButton>
#include <QScopeGuard>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTextEdit>

using namespace rr;
using namespace rr::test;

/// The window, when it is not alone with its file or the file is not sound.
class SharingTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    QString m_path;

    static QString recoveryFolder() { return qEnvironmentVariable("XDG_DATA_HOME") + "/rackreckon/recovery"; }
    static Banner& bannerOf(Driver& driver) { return *driver.window.findChild<Banner*>(); }
    QString nameOnDisk() const { return must(loadProject(m_path)).name; }
    void saveAsAnother() const { must(saveProject(must(renameProject(smallProject(), "Theirs")), m_path)); }

    static void rename(Driver& driver, const QString& name) {
        must(driver.document.apply("Rename", renameProject(driver.document.project(), name)));
    }

    static void pressIn(QWidget& widget, const QString& text) {
        for (QPushButton* button : widget.findChildren<QPushButton*>()) {
            if (!button->isHidden() && button->isVisibleTo(&widget) && button->text().remove(u'&') == text)
                return button->click();
        }
        qFatal("No button %s", qUtf8Printable(text));
    }

    static void choose(const QString& text, const std::function<void()>& then = {}) {
        Driver::whenAsked([=](QDialog& dialog) {
            pressIn(dialog, text);
            if (then) then();
        });
    }

    static void save(Driver& driver) {
        driver.window.activateWindow();
        QCoreApplication::processEvents();
        driver.key(Qt::CTRL | Qt::Key_S);
    }

    /// Whatever would be drawn as markup and has `markup` in it, unescaped.
    static QStringList liveMarkupIn(const QWidget& window, const QString& markup) {
        QStringList live;
        const auto check = [&](const QString& text) {
            if (text.contains(markup) && Qt::mightBeRichText(text)) live.append(text);
        };
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            check(widget->toolTip());
            if (const auto* label = qobject_cast<const QLabel*>(widget); label && label->textFormat() != Qt::PlainText)
                check(label->text());
            if (const auto* edit = qobject_cast<const QTextEdit*>(widget)) check(edit->toHtml());
            if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
                for (int tab = 0; tab < tabs->count(); ++tab) check(tabs->tabToolTip(tab));
            }
            const auto* view = qobject_cast<const QAbstractItemView*>(widget);
            const QAbstractItemModel* model = view ? view->model() : nullptr;
            for (int column = 0; model && column < model->columnCount(); ++column) {
                check(model->headerData(column, Qt::Horizontal, Qt::ToolTipRole).toString());
                const QModelIndex top = model->index(0, column);
                if (!top.isValid()) continue;
                for (const QModelIndex& index :
                     model->match(top, Qt::ToolTipRole, markup, -1, Qt::MatchContains | Qt::MatchRecursive))
                    check(index.data(Qt::ToolTipRole).toString());
            }
        }
        return live;
    }

private slots:
    void init() {
        m_path = m_folder.emplace().filePath("plan.rackplan");
        must(saveProject(must(renameProject(smallProject(), "First")), m_path));
    }

    void cleanup() {
        for (const Autosave::Orphan& orphan : Autosave::orphans()) Autosave::discard(orphan);
    }

    /// Not a test by itself: the window that the next test kills.
    void editUntilKilled() {
        if (!qEnvironmentVariableIsSet("RACKRECKON_KILLED_FILE")) return;
        qputenv("XDG_DATA_HOME", qgetenv("RACKRECKON_KILLED_DATA"));
        Driver driver;
        driver.window.start(qEnvironmentVariable("RACKRECKON_KILLED_FILE"));
        rename(driver, "Unsaved");
        QTest::qWait(120000);
    }

    void theNextStartOffersWhatAKilledWindowHeld() {
        const QDir recovery(recoveryFolder());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("RACKRECKON_KILLED_FILE", m_path);
        environment.insert("RACKRECKON_KILLED_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert("TMPDIR", m_folder->path());
        QProcess other;
        other.setProcessEnvironment(environment);
        other.start(QCoreApplication::applicationFilePath(), {"SharingTest", "editUntilKilled"});
        QTRY_VERIFY_WITH_TIMEOUT(!recovery.entryList({"*.rackplan"}).isEmpty(), 100000);
        {
            Driver driver;
            driver.window.start(m_path);
            QVERIFY(bannerOf(driver).message().startsWith("“plan.rackplan” is open in another window"));
        }
        other.kill();
        QVERIFY(other.waitForFinished() && other.exitStatus() == QProcess::CrashExit);
        saveAsAnother();

        Driver driver;
        driver.window.start(m_path);
        VERIFY_CONTAINS(bannerOf(driver).message(), "Unsaved changes to “plan.rackplan”");
        QVERIFY(!bannerOf(driver).message().contains("another window"));
        pressIn(bannerOf(driver), "Recover");
        QVERIFY(driver.document.project() ==
                withGapsPriced(must(renameProject(smallProject(), "Unsaved")), Catalog::builtIn()));
        QVERIFY(driver.document.isModified() && Autosave::orphans().isEmpty());
        // The recovered work is older than the file.
        choose("Cancel");
        save(driver);
        QCOMPARE(nameOnDisk(), "Theirs");
        choose("Overwrite");
        save(driver);
        QCOMPARE(nameOnDisk(), "Unsaved");
        QVERIFY(recovery.entryList({"*.rackplan", "*.origin"}).isEmpty());
    }

    void unsavedWorkIsOfferedBesideAnErrorAndGoesOnlyWhenConfirmed() {
        QVERIFY(QDir().mkpath(recoveryFolder()));
        must(saveProject(smallProject(), recoveryFolder() + "/left.rackplan"));
        Driver driver;
        driver.window.start(m_path + ".missing");
        VERIFY_CONTAINS(bannerOf(driver).message(), "there is no such file");
        choose("Cancel");
        pressIn(bannerOf(driver), "Discard");
        QCOMPARE(Autosave::orphans().size(), 1);
        Driver::whenAsked(
            [](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Discard)->click(); });
        pressIn(bannerOf(driver), "Discard");
        QVERIFY(Autosave::orphans().isEmpty());
    }

    void aFailingAutosaveIsStillToldAfterTheNextEdit() {
        QDir(recoveryFolder()).removeRecursively();
        QVERIFY(QDir().mkpath(QFileInfo(recoveryFolder()).path()));
        must(writeFile(recoveryFolder(), "A file in the folder's place"));
        const auto clear = qScopeGuard([] { QFile::remove(recoveryFolder()); });
        Driver driver;
        driver.window.start(m_path);
        rename(driver, "Second");
        QTRY_VERIFY_WITH_TIMEOUT(bannerOf(driver).message().startsWith("Autosave is not working"), 60000);
        rename(driver, "Third");
        pressIn(bannerOf(driver), "Save now");
        QCOMPARE(nameOnDisk(), "Third");
    }

    void aChangeIsToldBeforeAnySave() {
        Driver driver;
        driver.window.start(m_path);
        saveAsAnother();
        QFile file(m_path);
        QVERIFY(file.open(QIODevice::ReadWrite) &&
                file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFile::FileModificationTime));
        QTRY_VERIFY_WITH_TIMEOUT(bannerOf(driver).message().contains("has changed"), 60000);
        pressIn(bannerOf(driver), "Reload");
        QCOMPARE(driver.document.project().name, "Theirs");
    }

    void aQuoteWaitsForAnOpenDialog() {
        Driver driver;
        const qsizetype before = driver.document.project().scenarios.size();
        QDialog dialog(&driver.window);
        dialog.open();
        QuoteImporter importer(driver.document);
        importer.start(
            {.path = RACKRECKON_SOURCE_DIR "/tests/samples/ostravix_l40s_clean.csv", .fileName = "offer.csv"});
        QVERIFY(!QTest::qWaitFor([&] { return !importer.isBusy(); }, 1500));
        dialog.reject();
        QTRY_COMPARE_WITH_TIMEOUT(driver.document.project().scenarios.size(), before + 1, 60000);
    }

    void aSecondWindowIsNoticedThroughALink() {
        const QString link = m_folder->filePath("link.rackplan");
        QVERIFY(QFile::link(m_path, link));
        Driver first;
        first.window.start(m_path);
        QCOMPARE(bannerOf(first).message(), "");
        Driver second;
        second.window.start(link);
        VERIFY_CONTAINS(bannerOf(second).message(), "open in another window");
        rename(second, "Second");
        save(second);
        rename(first, "Mine");
        choose("Reload");
        save(first);
        QCOMPARE(first.document.project().name, "Second");
        QVERIFY(!first.document.isModified());
        QCOMPARE(nameOnDisk(), "Second");
    }

    void savingOverAnotherWindowsFileIsAskedAbout() {
        Driver first;
        first.window.start(m_path);
        Driver second;
        QString asked;
        Driver::whenAsked([&](QDialog& dialog) {
            auto& files = dynamic_cast<QFileDialog&>(dialog);
            files.setOption(QFileDialog::DontConfirmOverwrite);
            files.findChild<QLineEdit*>()->setText(m_path);
            dialog.accept();
            Driver::whenAsked([&](QDialog& question) {
                asked = dynamic_cast<QMessageBox&>(question).text();
                pressIn(question, "Cancel");
            });
        });
        save(second);
        VERIFY_CONTAINS(asked, "open in another window");
        QCOMPARE(nameOnDisk(), "First");
    }

    void aCopyKeepsBothVersions() {
        Driver driver;
        driver.window.start(m_path);
        rename(driver, "Mine");
        saveAsAnother();
        const QString copy = m_folder->filePath("copy.rackplan");
        choose("Save a copy…", [=] { Driver::answer(copy); });
        save(driver);
        QCOMPARE(nameOnDisk(), "Theirs");
        QCOMPARE(must(loadProject(copy)).name, "Mine");
        QCOMPARE(driver.document.path(), copy);
    }

    void aDeletedFileIsNoticedOnClosing() {
        Driver driver;
        driver.window.start(m_path);
        QVERIFY(QFile::remove(m_path));
        choose("Save", [] { choose("Save it there again"); });
        QVERIFY(driver.window.close());
        QCOMPARE(nameOnDisk(), "First");
    }

    void aDamagedFileIsRepairedOnACopy() {
        const QByteArray damaged = afterSql(smallFile(), "UPDATE device SET bottom = 'high' WHERE name = 'paper-2'");
        must(writeFile(m_path, damaged));
        Driver driver;
        driver.window.start(m_path);
        VERIFY_CONTAINS(bannerOf(driver).message(), "is damaged and was left as it is");
        QString listed;
        Driver::whenAsked([&](QDialog& dialog) {
            listed = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            pressIn(dialog, "Open the copy");
        });
        pressIn(bannerOf(driver), "Repair a copy…");
        VERIFY_CONTAINS(listed, "“paper-2” was dropped");
        QVERIFY(driver.document.project().name.endsWith("(repaired)"));
        QVERIFY(driver.document.isModified() && driver.document.path().isEmpty());
        QCOMPARE(bytesOf(m_path), damaged);
    }

    /// An image in a name would make Qt load the file that it names.
    void noTextOfAFileBecomesMarkup() {
        const QString markup = "<img src=x>";
        const QStringList worded{"name", "vendor",  "notes",       "source",      "model_name", "reason", "title",
                                 "text", "section", "description", "part_number", "file_name",  "files",  "unit"};
        QString statements;
        for (const QString& table : tablesIn(smallFile())) {
            for (const QString& column : valuesOf(smallFile(), "SELECT name FROM pragma_table_info('" + table + "')")) {
                if (worded.contains(column))
                    statements += QStringLiteral("UPDATE %1 SET %2 = '%3' || %2;").arg(table, column, markup);
            }
        }
        must(writeFile(m_path, afterSql(smallFile(), statements)));
        Driver driver;
        driver.window.start(m_path);
        QVERIFY(driver.document.project().name.startsWith(markup));
        for (const Scenario& scenario : Project(driver.document.project()).scenarios) {
            driver.document.switchTo(scenario.id);
            driver.document.select({.racks = {scenario.racks.firstKey()}});
            for (int page = 0; page < 9; ++page) {
                driver.key(Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page));
                driver.settle();
                QTest::qWait(60);
                QCOMPARE(liveMarkupIn(driver.window, markup).value(0), "");
            }
        }
    }
};

RACKRECKON_SUITE(SharingTest)
#include "sharingtest.moc"
