#include "app/cli/outputs.h"

#include "model/core/staging.h"
#include "model/store/repair.h"
#include "model/store/store.h"

#include <QDir>
#include <QFileInfo>

namespace rr::cli {

namespace {

bool holdsRecords(const Project& project) {
    return !project.frozen.isEmpty() ||
           std::ranges::any_of(project.scenarios, [](const Scenario& each) { return static_cast<bool>(each.offer); });
}

Result<QString> keepCopyOf(const QString& path) {
    const QFileInfo file(path);
    QString copy;
    for (int number = 1; copy.isEmpty() || QFileInfo::exists(copy); ++number)
        copy = file.dir().filePath(file.completeBaseName() + ".replaced-" + QString::number(number) + ".rackplan");
    // The copy has the original's permissions, since prices are confidential.
    QFile original(path);
    if (original.copy(copy)) return QDir::toNativeSeparators(QDir::cleanPath(copy));
    return fail(Text::tr("Cannot write “%1”: %2.").arg(copy).arg(original.errorString()));
}

} // namespace

Result<void> checkOutput(const QString& path, const QStringList& inputs) {
    if (std::ranges::any_of(inputs, [&](const QString& input) { return realPathOf(input) == realPathOf(path); }))
        return fail(Text::tr("“%1” is an input of this command. Name another file to write.").arg(path));
    if (mayBeRepaired(path)) return fail(Text::tr("“%1” is a project. Name another file to write.").arg(path));
    return {};
}

Result<void> checkProjectOutput(const QString& path) {
    if (!QFileInfo(path).isFile() || QFileInfo(path).size() == 0 || loadProject(path)) return {};
    return fail(
        Text::tr("“%1” exists and is not a project that this version reads, so it is left as it is.").arg(path));
}

Result<Text> writeProjectOutput(const Project& project, const QString& path) {
    if (const Result<void> allowed = checkProjectOutput(path); !allowed) return fail(allowed.error());
    const Result<Project> earlier = loadProject(path);
    Text done = (earlier ? Text::tr("Replaced %1") : Text::tr("Wrote %1")).arg(path);
    if (earlier && *earlier != project && holdsRecords(*earlier)) {
        const Result<QString> copy = keepCopyOf(path);
        if (!copy) return fail(copy.error());
        done = Text::tr("Replaced %1. The earlier project is kept as %2").arg(path).arg(*copy);
    }
    return saveProject(project, path).map([&] { return done; });
}

} // namespace rr::cli
