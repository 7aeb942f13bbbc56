#include "views/widgets/projectsaver.h"

#include "model/core/staging.h"
#include "model/plan/edits.h"
#include "views/widgets/filedialogs.h"

#include <QFileInfo>
#include <QLockFile>
#include <QMessageBox>
#include <QPushButton>

namespace rr {

namespace {

std::unique_ptr<QLockFile> claimOn(const ProjectOnDisk& file) {
    auto claim = std::make_unique<QLockFile>(file.lockPath("open"));
    claim->setStaleLockTime(0); // Stale only if its process is gone, however old it is.
    claim->tryLock();
    return claim;
}

} // namespace

ProjectSaver& ProjectSaver::of(Document& document) {
    auto* saver = document.findChild<ProjectSaver*>();
    return saver ? *saver : *new ProjectSaver(document);
}

ProjectSaver::ProjectSaver(Document& document) : QObject(&document), m_document(document) {
    const auto follow = [this] {
        if (m_document.path() == m_file.path()) return;
        ProjectOnDisk file(m_document.path());
        file.acceptChange();
        attach(file);
    };
    connect(&document, &Document::fileStateChanged, this, follow);
    follow();
}

ProjectSaver::~ProjectSaver() = default;

void ProjectSaver::attach(const ProjectOnDisk& file) {
    const bool isAnother = file.path() != m_file.path();
    m_file = file;
    if (!isAnother) return;
    m_claim.reset();
    if (file.path().isEmpty()) return;
    m_claim = claimOn(file);
}

bool ProjectSaver::isOpenElsewhere() {
    return m_claim && !m_claim->isLocked() && !m_claim->tryLock() && m_claim->error() == QLockFile::LockFailedError;
}

Result<void> ProjectSaver::open(const QString& path) {
    ProjectOnDisk file(QFileInfo(path).absoluteFilePath());
    return file.load().map([&](const Project& project) {
        attach(file);
        m_document.reset(project, file.path());
        emit fileUsed(file.path());
    });
}

void ProjectSaver::resume(const Project& project, const ProjectOnDisk& file) {
    attach(file);
    m_document.reset(project, file.path(), true);
}

bool ProjectSaver::write(ProjectOnDisk file) {
    return m_document.report(file.save(m_document.project()).map([&] {
        attach(file);
        m_document.markSaved(file.path());
        emit fileUsed(file.path());
    }));
}

bool ProjectSaver::save(QWidget* parent) {
    commitTyping();
    if (m_file.path().isEmpty()) return saveAs(parent);
    const ProjectOnDisk::Change change = m_file.change();
    return change == ProjectOnDisk::Change::None ? write(m_file) : settleChange(change, parent);
}

bool ProjectSaver::saveAs(QWidget* parent) {
    commitTyping();
    return askForPath(parent, {});
}

bool ProjectSaver::askForPath(QWidget* parent, const QString& subject) {
    const QString path = askWhereToWrite(parent, m_document, tr("Save the project"),
                                         {tr("Rackreckon projects (*.rackplan)")}, "rackplan", subject);
    if (path.isEmpty()) return false;
    if (!m_file.path().isEmpty() && realPathOf(path) == realPathOf(m_file.path())) return save(parent);
    if (claimOn(ProjectOnDisk(path))->error() == QLockFile::LockFailedError) {
        QMessageBox question(
            QMessageBox::NoIcon, tr("The file is open"),
            tr("“%1” is open in another window. Replace it all the same?").arg(QFileInfo(path).fileName()),
            QMessageBox::Yes | QMessageBox::Cancel, parent);
        question.setTextFormat(Qt::PlainText);
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Yes) return false;
    }
    if (m_file.path().isEmpty() && m_document.project().name == Document::tr("Untitled")) {
        // A file's name may be no fit name for a project, which then keeps its own.
        std::ignore = m_document.apply(tr("Rename the project"),
                                       renameProject(m_document.project(), QFileInfo(path).completeBaseName()));
    }
    // The dialog has asked about replacing whatever is there.
    ProjectOnDisk file(path);
    file.acceptChange();
    return write(file);
}

bool ProjectSaver::settleChange(ProjectOnDisk::Change change, QWidget* parent) {
    const bool isGone = change == ProjectOnDisk::Change::Removed;
    // Only what the question is about may be overwritten, not what happens while it is open.
    ProjectOnDisk asItIs = m_file;
    asItIs.acceptChange();
    const QString message =
        isGone
            ? tr("“%1” has been deleted or moved since this window read it.")
            : tr("Another window or program has changed “%1” since this window read it.\n\nA copy keeps both versions. Overwriting drops the changes in the file; reloading drops those in this window.");
    QMessageBox question(QMessageBox::NoIcon, tr("The file has changed"),
                         message.arg(QFileInfo(m_file.path()).fileName()), QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    QPushButton* copy = question.addButton(tr("Save a &copy…"), QMessageBox::AcceptRole);
    const QPushButton* overwrite =
        question.addButton(isGone ? tr("Save it there &again") : tr("&Overwrite"), QMessageBox::ActionRole);
    const QPushButton* reload = isGone ? nullptr : question.addButton(tr("&Reload"), QMessageBox::ActionRole);
    question.setDefaultButton(copy);
    question.exec();
    if (question.clickedButton() == copy) return askForPath(parent, tr("copy", "ends a file's name"));
    if (question.clickedButton() == overwrite) return write(asItIs);
    if (reload && question.clickedButton() == reload) m_document.report(open(m_file.path()));
    return false;
}

bool ProjectSaver::mayDiscard(QWidget* parent) {
    commitTyping();
    const bool isOnlyHere = !m_file.path().isEmpty() && !QFileInfo::exists(m_file.path());
    if (!m_document.isModified() && !isOnlyHere) return true;
    const QString message = isOnlyHere ? tr("The file of “%1” has been deleted or moved. Save the project again?")
                                       : tr("Save the changes to “%1”?");
    QMessageBox question(QMessageBox::NoIcon, tr("Unsaved changes"), message.arg(m_document.project().name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save(parent));
}

} // namespace rr
