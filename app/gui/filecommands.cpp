#include "app/gui/filecommands.h"

#include "app/gui/repairdialog.h"
#include "model/decide/examples.h"
#include "model/decide/newplan.h"
#include "model/store/store.h"
#include "views/plan/newplandialog.h"
#include "views/widgets/basics.h"
#include "views/widgets/progress.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>
#include <QTimer>

namespace rr {

namespace {

constexpr char recentFilesKey[] = "recentFiles";
constexpr int recentFilesKept = 8;
constexpr int watchMilliseconds = 2000;

} // namespace

FileCommands::FileCommands(Document& document, Banner& banner, QWidget* window)
    : QObject(window), m_document(document), m_banner(banner), m_window(window), m_saver(ProjectSaver::of(document)),
      m_autosave(document, m_saver.file()) {
    connect(&m_saver, &ProjectSaver::fileUsed, this, &FileCommands::noteUse);
    // As a warning, since the next edit would clear an error away.
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& message) {
        warnOfFile(message, {tr("Save now"), [this] { m_saver.save(m_window); }});
    });
    // A file watcher would miss a shared folder's changes, and lose a file that is replaced.
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &FileCommands::noticeChange);
    watch->start(watchMilliseconds);
}

void FileCommands::fill(QMenu& menu, const QList<QAction*>& imports) {
    menu.addAction(makeAction(this, tr("&New plan…"), {QKeySequence::New}, [this] { newPlan(); }));
    menu.addAction(makeAction(this, tr("New e&mpty project"), {}, [this] {
        if (mayDiscard()) m_document.reset(emptyProject(tr("Untitled")));
    }));
    menu.addAction(makeAction(this, tr("&Open…"), {QKeySequence::Open}, [this] { askToOpen(); }));
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QMenu* examplesMenu = menu.addMenu(tr("Open an e&xample"));
    for (const Name& example : examples()) {
        examplesMenu->addAction(makeAction(this, example.label.toString(), {}, [this, id = example.id] {
            if (mayDiscard()) openExample(id);
        }));
    }
    QAction* recovery = makeAction(this, tr("Reco&ver unsaved work"), {}, [this] { offerRecovery(); });
    recovery->setVisible(false);
    menu.addAction(recovery);
    connect(&menu, &QMenu::aboutToShow, this, [recovery] { recovery->setVisible(!Autosave::orphans().isEmpty()); });
    menu.addSeparator();
    menu.addAction(makeAction(this, tr("&Save"), {QKeySequence::Save}, [this] { m_saver.save(m_window); }));
    menu.addAction(
        makeAction(this, tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { m_saver.saveAs(m_window); }));
    menu.addSeparator();
    menu.addActions(imports);
    menu.addSeparator();
    menu.addAction(makeAction(this, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { m_window->close(); }));
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this, [this, path] {
            if (mayDiscard()) open(path);
        });
    }
    if (menu.isEmpty()) menu.addAction(tr("No project has been opened yet"))->setEnabled(false);
}

QStringList FileCommands::recentFiles() {
    return QSettings().value(recentFilesKey).toStringList();
}

void FileCommands::forgetRecent(const QString& path) {
    QStringList recent = recentFiles();
    recent.removeAll(path);
    QSettings().setValue(recentFilesKey, recent);
}

void FileCommands::noteUse(const QString& path) {
    QStringList recent = QStringList{path} + recentFiles();
    recent.removeDuplicates();
    QSettings().setValue(recentFilesKey, recent.mid(0, recentFilesKept));
    m_seen = QFileInfo(path).lastModified();
    m_banner.clearError();
    if (!m_notice.isEmpty() && m_banner.message() == std::exchange(m_notice, {})) m_banner.hide();
}

void FileCommands::newPlan() {
    if (!mayDiscard()) return;
    if (const std::optional<Project> plan = askForNewPlan(m_document.catalog(), m_window))
        m_document.reset(*plan, {}, true);
}

void FileCommands::askToOpen() {
    if (!mayDiscard()) return;
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open a project"), QFileInfo(recentFiles().value(0)).absolutePath(),
                                     tr("Rackreckon projects (*.rackplan);;All files (*)"));
    if (!path.isEmpty()) open(path);
}

bool FileCommands::open(const QString& path) {
    const Result<void> opened = m_saver.open(path);
    if (!opened) {
        offerRepair(opened.error(), path);
    } else if (m_saver.isOpenElsewhere()) {
        warnOfFile(sharingNotice(), {tr("Work on a copy"), [this] { m_saver.saveAs(m_window); }});
    }
    return opened.has_value();
}

QString FileCommands::sharingNotice() const {
    return tr("“%1” is open in another window too. Each will ask before it overwrites what the other has saved.")
        .arg(QFileInfo(m_document.path()).fileName());
}

void FileCommands::warnOfFile(const QString& message, const Banner::Choice& choice) {
    m_notice = message;
    m_banner.say(Answer::Status::Warning, message, {choice});
}

void FileCommands::noticeChange() {
    std::ignore = m_saver.isOpenElsewhere(); // Claims the file if the other window has closed.
    const QFileInfo file(m_document.path());
    // The time only spares reading the file at every look. A save compares the contents.
    if (m_document.path().isEmpty() || std::exchange(m_seen, file.lastModified()) == file.lastModified()) return;
    if (m_saver.file().change() != ProjectOnDisk::Change::Changed) return;
    const auto reload = [this, path = m_document.path()] {
        if (mayDiscard()) open(path);
    };
    warnOfFile(tr("Another window or program has changed “%1”. This window still shows what it read before.")
                   .arg(file.fileName()),
               {tr("Reload"), reload});
}

void FileCommands::offerRepair(const Error& error, const QString& path, const std::function<void()>& afterwards) {
    if (!mayBeRepaired(path)) {
        m_document.report(fail(error));
        return;
    }
    const auto repair = [this, path, afterwards] {
        m_document.report(repairProject(path).map([&](const Repaired& repaired) {
            // With no path, so that saving it cannot touch the original.
            if (!confirmRepair(repaired, QFileInfo(path).fileName(), m_window) || !mayDiscard()) return;
            m_document.reset(repaired.project, {}, true);
            if (afterwards) afterwards();
        }));
    };
    m_banner.say(Answer::Status::Error, error.message.toString(), {{tr("Repair a copy…"), repair}});
}

void FileCommands::openExample(const QString& id) {
    // Some are sized or built first, which can take a second.
    Result<Project> made;
    const auto make = [&](const Proceed& proceed) {
        made = exampleProject(id);
        return proceed(1) ? Result<void>() : fail(Text());
    };
    if (!withProgress(m_window, tr("Making the example"), make)) return;
    if (!m_document.report(made.map([this](const Project& project) { m_document.reset(project); }))) return;
    emit exampleOpened(id);
}

void FileCommands::offerRecovery(const QString& trouble) {
    const QList<Autosave::Orphan> orphans = Autosave::orphans();
    if (orphans.isEmpty()) return;
    const Autosave::Orphan& orphan = orphans.first();
    const QString time = QLocale().toString(orphan.time, QLocale::ShortFormat);
    QString message =
        orphan.original.path().isEmpty()
            ? tr("Rackreckon closed unexpectedly. A project that was never saved was kept at %1.").arg(time)
            : tr("Rackreckon closed unexpectedly. Unsaved changes to “%1” were kept at %2.")
                  .arg(QFileInfo(orphan.original.path()).fileName(), time);
    if (m_saver.isOpenElsewhere()) message += u'\n' + sharingNotice();
    // What went wrong at this start must not hide the offer, nor be hidden by it.
    if (!trouble.isEmpty()) message = trouble + u'\n' + message;
    const auto discard = [this, orphan] {
        QMessageBox question(QMessageBox::NoIcon, tr("Unsaved work"),
                             tr("This is the only copy of that work. Discard it?"),
                             QMessageBox::Discard | QMessageBox::Cancel, m_window);
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() == QMessageBox::Discard) Autosave::discard(orphan);
        offerRecovery();
    };
    m_banner.say(Answer::Status::Warning, message,
                 {{tr("Recover"), [this, orphan] { recover(orphan); }}, {tr("Discard"), discard}});
}

void FileCommands::recover(const Autosave::Orphan& orphan) {
    if (!mayDiscard()) return;
    const Result<Project> project = loadProject(orphan.copy);
    if (!project) return offerRepair(project.error(), orphan.copy, [this, orphan] { m_autosave.takeOver(orphan); });
    m_saver.resume(*project, orphan.original);
    m_autosave.takeOver(orphan);
}

} // namespace rr
