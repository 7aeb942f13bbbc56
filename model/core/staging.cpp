#include "model/core/staging.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QRandomGenerator>

namespace rr {

namespace {

/// Of a fixed length, since the target's name may be as long as the system allows.
QString stagingPrefixOf(const QFileInfo& target) {
    const QByteArray digest = QCryptographicHash::hash(target.fileName().toUtf8(), QCryptographicHash::Md5);
    return ".rackreckon-" + QString::fromLatin1(digest.toHex().left(12)) + u'-';
}

} // namespace

QString realPathOf(const QString& path) {
    constexpr int mostLinks = 40;
    QFileInfo file(path);
    for (int link = 0; link < mostLinks && !file.exists() && file.isSymbolicLink(); ++link)
        file.setFile(file.symLinkTarget());
    if (file.exists()) return file.canonicalFilePath();
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return folder.isEmpty() ? file.absoluteFilePath() : QDir(folder).filePath(file.fileName());
}

QString stagingPathFor(const QString& target) {
    const QFileInfo file(target);
    return file.dir().filePath(stagingPrefixOf(file) + QString::number(QRandomGenerator::system()->generate64(), 16));
}

void removeLeftoversOf(const QString& target) {
    const QFileInfo file(target);
    QDir folder = file.dir();
    for (const QString& name :
         folder.entryList({stagingPrefixOf(file) + u'*'}, QDir::Files | QDir::Hidden, QDir::Unsorted))
        folder.remove(name);
}

} // namespace rr
