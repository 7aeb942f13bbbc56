#include "model/core/files.h"
#include "model/handover/handover.h"

#include <QDir>
#include <QScopeGuard>

#include <filesystem>

namespace rr {

Result<void> writeFolder(const QString& folder, const QList<HandoverFile>& files) {
    if (folder.trimmed().isEmpty()) return fail(Text::tr("Name the folder to write into."));
    const auto refuse = [](const Text& cause) {
        return fail(Text::joined({cause, Text::tr("No earlier file was changed.")}, " "));
    };
    // Files refer to one another, so none takes its place until all are on the disk.
    const QString pending = ".pending";
    QStringList targets;
    const auto tidy = qScopeGuard([&] {
        for (const QString& target : std::as_const(targets)) QFile::remove(target + pending);
    });
    for (const HandoverFile& file : files) {
        const QFileInfo earlier(QDir(folder).filePath(file.name));
        if (!QDir().mkpath(earlier.path()))
            return refuse(Text::tr("Cannot make the folder “%1”.").arg(QDir::toNativeSeparators(earlier.path())));
        if (earlier.exists() && !(earlier.isFile() && earlier.isWritable())) {
            return refuse(Text::tr("Cannot replace “%1”: it is read-only, or not a plain file.")
                              .arg(QDir::toNativeSeparators(earlier.filePath())));
        }
        const QString target = earlier.exists() ? earlier.canonicalFilePath() : earlier.filePath();
        if (const auto written = writeFile(target + pending, file.contents); !written)
            return refuse(written.error().message);
        targets.append(target);
        if (earlier.exists()) QFile::setPermissions(target + pending, earlier.permissions());
    }
    for (const QString& target : std::as_const(targets)) {
        // Unlike QFile::rename(), this replaces the target in one step.
        std::error_code error;
        std::filesystem::rename((target + pending).toStdU16String(), target.toStdU16String(), error);
        if (error) {
            return fail(Text::tr("Cannot replace “%1”: %2. Each file is whole, but only some are new.")
                            .arg(QDir::toNativeSeparators(target))
                            .arg(QString::fromStdString(error.message())));
        }
    }
    return {};
}

QList<Text> leftoversIn(const QString& folder, const Handover& handover) {
    QList<Text> warnings;
    for (const QString& name : handover.unneeded) {
        if (QDir(folder).exists(name))
            warnings.append(Text::tr("%1 was already in the folder, and does not belong to this plan.").arg(name));
    }
    return warnings;
}

} // namespace rr
