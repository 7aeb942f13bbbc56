#include "app/gui/filecommands.h"

#include "model/decide/examples.h"
#include "model/decide/newplan.h"
#include "model/store/store.h"
#include "views/plan/newplandialog.h"
#include "views/widgets/basics.h"
#include "views/widgets/filedialogs.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QSettings>

namespace rr {

namespace {

constexpr char recentFilesKey[] = "recentFiles";
constexpr int recentFilesKept = 8;

} // namespace

FileCommands::FileCommands(Document& document, Banner& banner, QWidget* window)
    : QObject(window), m_document(document), m_banner(banner), m_window(window), m_autosave(document) {}

void FileCommands::fill(QMenu& menu, const QList<QAction*>& imports) {
    menu.addAction(makeAction(this, tr("&New plan…"), {QKeySequence::New}, [this] { newPlan(); }));
    menu.addAction(makeAction(this, tr("New e&mpty project"), {}, [this] {
        if (mayDiscard()) m_document.reset(emptyProject(tr("Untitled")));
    }));
    menu.addAction(makeAction(this, tr("&Open…"), {QKeySequence::Open}, [this] {
        if (!mayDiscard()) return;
        const QString folder = QFileInfo(QSettings().value(recentFilesKey).toStringList().value(0)).absolutePath();
        const QString path = QFileDialog::getOpenFileName(m_window, tr("Open a project"), folder,
                                                          tr("Rackreckon projects (*.rackplan);;All files (*)"));
        if (!path.isEmpty()) open(path);
    }));
    QMenu* recent = menu.addMenu(tr("Open &recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    QMenu* examplesMenu = menu.addMenu(tr("Open an e&xample"));
    for (const Name& example : examples()) {
        examplesMenu->addAction(makeAction(this, example.label.toString(), {}, [this, id = example.id] {
            if (mayDiscard()) openExample(id);
        }));
    }
    menu.addSeparator();
    menu.addAction(makeAction(this, tr("&Save"), {QKeySequence::Save}, [this] { save(); }));
    menu.addAction(makeAction(this, tr("Save &as…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, [this] { saveAs(); }));
    menu.addSeparator();
    menu.addActions(imports);
    menu.addSeparator();
    menu.addAction(makeAction(this, tr("&Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { m_window->close(); }));
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value(recentFilesKey).toStringList()) {
        menu.addAction(QDir::toNativeSeparators(path).replace(u'&', "&&"), this, [this, path] {
            if (mayDiscard()) open(path);
        });
    }
    if (menu.isEmpty()) menu.addAction(tr("No project has been opened yet"))->setEnabled(false);
}

void FileCommands::remember(const QString& path) {
    QSettings settings;
    QStringList recent = QStringList{path} + settings.value(recentFilesKey).toStringList();
    recent.removeDuplicates();
    settings.setValue(recentFilesKey, recent.mid(0, recentFilesKept));
}

void FileCommands::newPlan() {
    if (!mayDiscard()) return;
    if (const std::optional<Project> plan = askForNewPlan(m_document.catalog(), m_window))
        m_document.reset(*plan, {}, true);
}

bool FileCommands::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    return m_document.report(loadProject(absolute).map([&](const Project& project) {
        m_document.reset(project, absolute);
        remember(absolute);
    }));
}

void FileCommands::openExample(const QString& id) {
    m_document.report(exampleProject(id).map([this](const Project& project) { m_document.reset(project); }));
    if (id.startsWith("size-")) emit sizingExampleOpened();
}

void FileCommands::offerRecovery() {
    const QList<Autosave::Orphan> orphans = Autosave::orphans();
    if (orphans.isEmpty()) return;
    const Autosave::Orphan& orphan = orphans.first();
    const QString time = QLocale().toString(orphan.time, QLocale::ShortFormat);
    const QString message =
        orphan.original.isEmpty()
            ? tr("Rackreckon closed unexpectedly. A project that was never saved was kept at %1.").arg(time)
            : tr("Rackreckon closed unexpectedly. Unsaved changes to “%1” were kept at %2.")
                  .arg(QFileInfo(orphan.original).fileName(), time);
    const auto recover = [this, orphan] {
        if (mayDiscard()) m_document.report(m_autosave.recover(orphan));
    };
    const auto discard = [this, orphan] {
        Autosave::discard(orphan);
        offerRecovery();
    };
    m_banner.say(Answer::Status::Warning, message, {{tr("Recover"), recover}, {tr("Discard"), discard}});
}

bool FileCommands::mayDiscard() {
    commitTyping();
    if (!m_document.isModified()) return true;
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved changes"),
                         tr("Save the changes to “%1”?").arg(m_document.project().name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::save() {
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool FileCommands::saveAs() {
    const QString path = askWhereToWrite(m_window, m_document, tr("Save the project"),
                                         {tr("Rackreckon projects (*.rackplan)")}, "rackplan");
    return !path.isEmpty() && saveTo(path);
}

bool FileCommands::saveTo(const QString& path) {
    commitTyping();
    return m_document.report(m_document.saveAs(path).map([&] {
        m_banner.clearError();
        remember(path);
    }));
}

} // namespace rr
