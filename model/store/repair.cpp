#include "model/store/repair.h"

#include "model/core/files.h"
#include "model/store/migration.h"
#include "model/store/store.h"
#include "model/store/tables.h"
#include "model/store/untrusted.h"

#include <QDir>
#include <QFileInfo>

namespace rr {

bool mayBeRepaired(const QString& path) {
    const Result<QByteArray> contents = readFile(path, largestProjectFile);
    return contents && formatOf(*contents, path, projectFormatVersion);
}

Result<Repaired> repairProject(const QString& path) {
    return readFile(path, largestProjectFile).and_then([&](const QByteArray& contents) {
        return repairedProjectIn(contents, QDir::toNativeSeparators(path));
    });
}

Result<Repaired> repairedProjectIn(const QByteArray& contents, const QString& name) {
    const auto giveUp = [&](const Text& cause) {
        return fail(Text::tr("“%1” cannot be repaired. %2").arg(name).arg(cause));
    };
    const Result<int> format = formatOf(contents, name, projectFormatVersion);
    if (!format) return fail(format.error());
    Database database(withHeaderFitted(contents));
    if (!database.failure().isEmpty()) return giveUp(sqliteReports(database.failure()));

    std::vector<Text> losses;
    Database plain;
    const QMap<QString, QString> unread = copyPlainly(database, plain);
    for (auto table = unread.cbegin(); table != unread.cend(); ++table) {
        losses.push_back(lossIn(
            table.key(),
            Text::tr("The table “%1” could not be read to its end, so entries may be missing.").arg(table.key()), {}));
    }
    Result<Project> project =
        migrate(plain, *format, migrations()).and_then([&] { return readProject(plain, &losses); });
    if (!project) return giveUp(project.error().message);
    // Damaged pages can hide rows from a reading that meets no error.
    if (const Result<void> sound = losses.empty() ? checkSound(database) : Result<void>(); !sound) {
        losses.push_back(lossIn("project", Text::tr("All entries that were found are kept, but others may be missing."),
                                sound.error().message));
    }
    // Its reports must not pass for those of the whole project.
    constexpr int longestStem = 180;
    if (!losses.empty()) project->name = Text::tr("%1 (repaired)").arg(project->name.left(longestStem)).toString();
    return Repaired{std::move(*project), std::move(losses)};
}

Result<Repaired> saveRepairedCopy(const QString& path, const QString& copy) {
    if (QFileInfo::exists(copy)) {
        return fail(Text::tr("“%1” exists already. Name a new file for the repaired copy.")
                        .arg(QDir::toNativeSeparators(copy)));
    }
    return repairProject(path).and_then(
        [&](const Repaired& repaired) { return saveProject(repaired.project, copy).map([&] { return repaired; }); });
}

} // namespace rr
