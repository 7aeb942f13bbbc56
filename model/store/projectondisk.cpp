#include "model/store/projectondisk.h"

#include "model/core/files.h"
#include "model/core/staging.h"
#include "model/store/store.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QStandardPaths>

namespace rr {

namespace {

QByteArray fingerprintOfBytes(const QByteArray& contents) {
    // It tells accidents apart, not forgeries, and is the quickest that Qt has.
    return contents.isEmpty() ? QByteArray() : QCryptographicHash::hash(contents, QCryptographicHash::Md5).toHex();
}

QByteArray fingerprintOfFile(const QString& path) {
    if (!QFileInfo::exists(path)) return {};
    return readFile(path, largestProjectFile).map(fingerprintOfBytes).value_or("unreadable");
}

} // namespace

Result<Project> ProjectOnDisk::load() {
    const Result<QByteArray> contents = readFile(m_path, largestProjectFile);
    if (!contents) return fail(contents.error());
    Result<Project> project = projectInFile(*contents, QDir::toNativeSeparators(m_path));
    if (project) m_fingerprint = fingerprintOfBytes(*contents);
    return project;
}

ProjectOnDisk::Change ProjectOnDisk::change() const {
    if (fingerprintOfFile(m_path) == m_fingerprint) return Change::None;
    return QFileInfo::exists(m_path) ? Change::Changed : Change::Removed;
}

void ProjectOnDisk::acceptChange() {
    m_fingerprint = fingerprintOfFile(m_path);
}

Result<void> ProjectOnDisk::save(const Project& project) {
    const QString name = QDir::toNativeSeparators(m_path);
    const Result<QByteArray> contents = checkedProjectFileOf(project, name);
    if (!contents) return fail(contents.error());
    // Two of the user's programs must not both pass the check. Where no lock can be had, the check is all there is.
    constexpr int patienceMilliseconds = 10000;
    QLockFile turn(lockPath("save"));
    turn.setStaleLockTime(patienceMilliseconds / 2);
    turn.tryLock(patienceMilliseconds);
    switch (change()) {
    case Change::None: break;
    case Change::Changed:
        return fail(Text::tr("Another program has changed “%1” since it was read. Nothing was written.").arg(name));
    case Change::Removed:
        return fail(Text::tr("“%1” has been deleted or moved since it was read. Nothing was written.").arg(name));
    }
    return writeProjectFile(m_path, *contents).map([&] { m_fingerprint = fingerprintOfBytes(*contents); });
}

QString ProjectOnDisk::lockPath(const QString& kind) const {
    // Not beside the project, whose folder may be read-only, shared or synchronised.
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/rackreckon/locks");
    folder.mkpath(".");
    return folder.filePath(QString::fromLatin1(fingerprintOfBytes(realPathOf(m_path).toUtf8())) + u'.' + kind);
}

} // namespace rr
