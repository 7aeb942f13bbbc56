#include "model/core/files.h"

#include "model/core/amount.h"
#include "model/core/staging.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>

namespace rr {

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    const auto refuse = [&](const Text& cause) {
        return fail(Text::tr("Cannot read “%1”: %2.").arg(QDir::toNativeSeparators(path)).arg(cause));
    };
    const QFileInfo info(path);
    if (!info.exists()) return refuse(Text::tr("there is no such file"));
    if (!info.isFile()) return refuse(info.isDir() ? Text::tr("it is a folder") : Text::tr("it is not a plain file"));
    const auto refuseSize = [&] {
        return refuse(Text::tr("it is larger than %1").arg(Amount(Bytes{static_cast<double>(limit)})));
    };
    if (info.size() > limit) return refuseSize();
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return refuse(Text::plain(file.errorString()));
    // A file may be longer than it says, or grow.
    constexpr qint64 piece = 1 << 14;
    QByteArray contents = file.read(info.size());
    for (QByteArray more = file.read(piece); !more.isEmpty(); more = file.read(piece)) {
        contents += more;
        if (contents.size() > limit) return refuseSize();
    }
    if (file.error() != QFile::NoError) return refuse(Text::plain(file.errorString()));
    return contents;
}

Result<void> writeFile(const QString& path, const QByteArray& contents) {
    const auto refuse = [&](const Text& cause) {
        const Text message = QFileInfo(path).isFile()
                                 ? Text::tr("Cannot write “%1”: %2. The earlier file is unchanged.")
                                 : Text::tr("Cannot write “%1”: %2.");
        return fail(message.arg(QDir::toNativeSeparators(path)).arg(cause));
    };
    const QFileInfo target(realPathOf(path));
    if (!target.dir().exists()) return refuse(Text::tr("its folder does not exist"));
    if (target.isDir()) return refuse(Text::tr("it is a folder"));
    if (target.exists() ? !target.isFile() : target.isSymbolicLink()) return refuse(Text::tr("it is not a plain file"));
    if (target.exists() && !target.isWritable()) return refuse(Text::tr("it is read-only"));

    // QSaveFile is here to flush to the disk. It does not write the target itself, since what it leaves when it is
    // killed is named like a user's own "plan.rackplan.backup", and so could never be cleared away.
    removeLeftoversOf(target.filePath());
    const QFileInfo staging(stagingPathFor(target.filePath()));
    QSaveFile file(staging.filePath());
    const bool isOpen = file.open(QIODevice::WriteOnly);
    if (isOpen && target.exists()) {
        // The user's bits say what this process may do, and would be written as the owner's.
        if (!file.setPermissions(target.permissions() & ~(QFile::ReadUser | QFile::WriteUser | QFile::ExeUser)))
            file.unsetError(); // Some file systems have none.
    }
    // commit() alone reports success after a short write.
    if (!isOpen || file.write(contents) != contents.size() || !file.flush() || !file.commit()) {
        const Text cause = file.error() == QFile::NoError
                               ? Text::tr("only a part could be written; the disk may be full")
                               : Text::plain(file.errorString());
        file.cancelWriting();
        return refuse(cause);
    }
    std::error_code error;
    std::filesystem::rename(staging.filesystemFilePath(), target.filesystemFilePath(), error);
    if (!error) return {};
    QFile::remove(staging.filePath());
    return refuse(Text::plain(QString::fromLocal8Bit(error.message().c_str())));
}

Result<QJsonObject> parseJsonObject(const QByteArray& contents, const QString& fileName) {
    QStringDecoder decoder(QStringConverter::encodingForData(contents, u'{').value_or(QStringConverter::Utf8));
    const QByteArray utf8 = QString(decoder.decode(contents)).toUtf8();
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const qint64 line = utf8.left(error.offset).count('\n') + 1;
        return fail(
            Text::tr("“%1” is not valid JSON: %2 on line %3.").arg(fileName).arg(error.errorString()).arg(line));
    }
    if (!document.isObject()) return fail(Text::tr("“%1” holds a JSON list, not an object.").arg(fileName));
    return document.object();
}

} // namespace rr
