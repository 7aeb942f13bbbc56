#include "tests/fuzz/target.h"

#include "model/core/files.h"

#include <QDir>

namespace rr::fuzz {

namespace {

QMap<QString, Target>& addedTargets() {
    static QMap<QString, Target> all;
    return all;
}

} // namespace

const QMap<QString, Target>& targets() {
    return addedTargets();
}

bool addTarget(const char* name, Target target) noexcept {
    addedTargets().insert(name, target);
    return true;
}

QByteArrayList filesIn(const QString& folder, const QStringList& patterns) {
    QByteArrayList files;
    for (const QFileInfo& file :
         QDir(QDir(RACKRECKON_SOURCE_DIR).filePath(folder)).entryInfoList(patterns, QDir::Files))
        files.append(readFile(file.filePath(), 1 << 24).value());
    return files;
}

QByteArrayList keptInputs(const QString& name) {
    return filesIn("tests/fuzz/inputs/" + name);
}

void require(bool holds, const char* promise) {
    if (!holds) qFatal("Broken promise: %s.", promise);
}

} // namespace rr::fuzz
