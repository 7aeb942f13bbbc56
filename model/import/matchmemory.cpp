#include "model/core/bounds.h"
#include "model/core/files.h"
#include "model/import/match.h"

#include <QDir>
#include <QJsonDocument>

namespace rr {

namespace {

constexpr int matchesFormatVersion = 1;

QString correctionsPathOf(const PersonalLibrary& library) {
    const QFileInfo file(library.path());
    return file.dir().filePath(file.completeBaseName() + "-matches.json");
}

} // namespace

Result<Corrections> rememberedCorrections(const PersonalLibrary& library) {
    const QString path = correctionsPathOf(library);
    if (!QFileInfo::exists(path)) return Corrections();
    constexpr qint64 largest = 16 << 20;
    constexpr qsizetype mostValues = 1'000'000;
    const auto file = readFile(path, largest).and_then([&](const QByteArray& json) {
        return parseJsonWithin(json, path, mostValues);
    });
    if (!file) return fail(file.error());
    const double version = file->value("rackreckon_matches").toDouble();
    if (version > matchesFormatVersion)
        return fail(Text::tr("“%1” was saved by a newer version of Rackreckon.").arg(path));
    if (version != matchesFormatVersion || !file->value("lines").isObject())
        return fail(Text::tr("“%1” is not a Rackreckon list of remembered matches.").arg(path));
    const QJsonObject lines = file->value("lines").toObject();
    Corrections corrections;
    for (auto entry = lines.begin(); entry != lines.end(); ++entry) {
        const QJsonObject fields = entry->toObject();
        const std::optional<ItemKind> kind = enumWithId<ItemKind>(fields["kind"].toString());
        if (!kind) return fail(Text::tr("“%1” gives no known kind of line for “%2”.").arg(path).arg(entry.key()));
        const int accelerators = fields["accelerators"].toInt();
        corrections.insert(
            entry.key(),
            {*kind, {fields["part"].toString()}, accelerators > 0 ? std::optional(accelerators) : std::nullopt});
    }
    return corrections;
}

Result<void> rememberCorrection(const PersonalLibrary& library, const QString& key,
                                const std::optional<Correction>& correction) {
    return rememberedCorrections(library).and_then([&](Corrections all) {
        all.remove(key);
        if (correction) all.insert(key, *correction);
        QJsonObject lines;
        for (const auto& [line, each] : all.asKeyValueRange()) {
            QJsonObject fields{{"kind", nameOf(each.kind).id}, {"part", each.part.value}};
            if (each.accelerators) fields["accelerators"] = *each.accelerators;
            lines[line] = fields;
        }
        const QString path = correctionsPathOf(library);
        QDir().mkpath(QFileInfo(path).absolutePath());
        return writeFile(
            path, QJsonDocument(QJsonObject{{"rackreckon_matches", matchesFormatVersion}, {"lines", lines}}).toJson());
    });
}

} // namespace rr
