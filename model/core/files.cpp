#include "model/core/files.h"

#include "model/core/amount.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>
#include <QStringDecoder>

namespace rr {

Result<QByteArray> readFile(const QString& path, qint64 limit) {
    const auto refuse = [&](const Text& cause) {
        return fail(Text::tr("Cannot read “%1”: %2.").arg(QDir::toNativeSeparators(path)).arg(cause));
    };
    const QFileInfo info(path);
    if (!info.exists()) return refuse(Text::tr("there is no such file"));
    if (!info.isFile()) return refuse(info.isDir() ? Text::tr("it is a folder") : Text::tr("it is not a plain file"));
    if (info.size() > limit) {
        return refuse(Text::tr("it is larger than %1").arg(Amount(Bytes{static_cast<double>(limit)})));
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) return refuse(Text::plain(file.errorString()));
    QByteArray contents = file.readAll();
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
    if (!QFileInfo(path).absoluteDir().exists()) return refuse(Text::tr("its folder does not exist"));
    QSaveFile file(path);
    // commit() alone reports success after a short write, and replaces the good file with the truncated one.
    if (file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size() && file.flush() && file.commit()) {
        return {};
    }
    const Text cause = file.error() == QFile::NoError ? Text::tr("only a part could be written; the disk may be full")
                                                      : Text::plain(file.errorString());
    file.cancelWriting();
    return refuse(cause);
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
