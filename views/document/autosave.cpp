#include "views/document/autosave.h"

#include "model/core/files.h"
#include "model/core/staging.h"
#include "model/store/store.h"

#include <QDir>
#include <QSet>
#include <QStandardPaths>
#include <QUuid>

namespace rr {

namespace {

/// Longer for a large project, whose copies would take the processor from its figures.
int autosaveMilliseconds(const Project& project) {
    constexpr qsizetype perRack = 3;
    qsizetype racks = 0;
    for (const Scenario& scenario : project.scenarios) racks += scenario.racks.size();
    return static_cast<int>(std::clamp<qsizetype>(racks * perRack, 2000, 30000));
}

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rackreckon/recovery"};
}

/// Not read back as a save is: a copy that needs repair is better than none.
Result<void> writeCopy(const Project& project, const QString& copy, const ProjectOnDisk& original) {
    return writeFile(copy + ".origin", original.fingerprint() + '\n' + original.path().toUtf8())
        .and_then([&] { return projectFileOf(project, copy); })
        .and_then([&](const QByteArray& contents) { return writeFile(copy, contents); });
}

ProjectOnDisk originOfCopy(const QString& copy) {
    const QString origin = QString::fromUtf8(readFile(copy + ".origin", 1 << 16).value_or(QByteArray()));
    return ProjectOnDisk(origin.section(u'\n', 1), origin.section(u'\n', 0, 0).toLatin1());
}

} // namespace

Autosave::Autosave(Document& document, const ProjectOnDisk& file)
    : m_document(document), m_file(file),
      m_copy(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".rackplan")),
      m_lock(m_copy + ".lock"), m_writer([this](const Result<void>& outcome) {
          if (!std::exchange(m_warned, !outcome) && !outcome)
              emit failed(Text::tr("Autosave is not working. %1").arg(outcome.error().message).toString());
      }) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    // Not restarted by each edit, or steady work would never be saved.
    connect(&document, &Document::projectChanged, this, [this] {
        if (!m_timer.isActive()) m_timer.start(autosaveMilliseconds(m_document.project()));
    });
    connect(&document, &Document::fileStateChanged, this, [this] {
        if (!m_document.isModified()) discardOwn();
    });
}

void Autosave::claim() {
    if (!recoveryFolder().exists() && recoveryFolder().mkpath(".")) {
        // Prices are confidential, and the copies must not be more open than the project.
        QFile::setPermissions(recoveryFolder().path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    if (!m_lock.isLocked()) m_lock.tryLock();
}

void Autosave::write() {
    if (!m_document.isModified()) return;
    claim();
    m_writer.request([project = m_document.project(), copy = m_copy, original = m_file] {
        return writeCopy(project, copy, original);
    });
}

void Autosave::discardOwn() {
    m_timer.stop();
    m_writer.cancel();
    m_writer.waitForDone();
    discard({m_copy});
}

QList<Autosave::Orphan> Autosave::orphans() {
    QList<Orphan> found;
    // A window that died with nothing unsaved has left only its lock.
    QSet<QString> copies;
    for (const QFileInfo& file : recoveryFolder().entryInfoList({"*.rackplan", "*.rackplan.lock"}, QDir::Files))
        copies.insert(recoveryFolder().filePath(file.baseName() + ".rackplan"));
    for (const QString& copy : std::as_const(copies)) {
        QLockFile lock(copy + ".lock");
        lock.setStaleLockTime(0); // Stale only if its process is gone, however old it is.
        // On a full disk no lock can be made, but none is in the way either.
        if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError) continue;
        if (QFileInfo::exists(copy)) {
            found.append({copy, originOfCopy(copy), QFileInfo(copy).lastModified()});
        } else {
            discard({copy});
        }
    }
    std::ranges::sort(found, [](const Orphan& a, const Orphan& b) { return a.time > b.time; });
    return found;
}

void Autosave::takeOver(const Orphan& orphan) {
    claim();
    m_writer.cancel();
    m_writer.waitForDone();
    if (writeCopy(m_document.project(), m_copy, m_file)) discard(orphan);
}

void Autosave::discard(const Orphan& orphan) {
    for (const QString& path : QStringList{orphan.copy, orphan.copy + ".origin"}) {
        QFile::remove(path);
        removeLeftoversOf(path);
    }
}

} // namespace rr
