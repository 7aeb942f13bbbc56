#include "model/catalog/library.h"

#include "model/catalog/fields.h"
#include "model/catalog/libraryfile.h"
#include "model/catalog/partsfile.h"
#include "model/core/files.h"

#include <QDir>
#include <QStandardPaths>

namespace rr {

Result<void> writeLibrary(const QString& path, const QList<Part>& parts) {
    const QByteArray contents = writeParts(parts);
    if (contents.size() > largestLibrary || parts.size() > mostLibraryParts) {
        return fail(Text::tr("The part library is full: it holds up to %1 parts in %2 MiB. Remove some first.")
                        .arg(mostLibraryParts)
                        .arg(largestLibrary >> 20));
    }
    QDir().mkpath(QFileInfo(path).absolutePath());
    return readParts(contents, path).and_then([&](const QList<Part>&) { return writeFile(path, contents); });
}

QString PersonalLibrary::defaultPath() {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return qEnvironmentVariable("RACKRECKON_LIBRARY", folder + "/rackreckon/library.json");
}

Result<QList<Part>> PersonalLibrary::parts() const {
    if (!QFileInfo::exists(m_path)) return QList<Part>();
    return readFile(m_path, largestLibrary).and_then([&](const QByteArray& json) { return readParts(json, m_path); });
}

Result<Catalog> PersonalLibrary::catalog() const {
    return parts().map([](const QList<Part>& own) {
        Catalog all = Catalog::builtIn();
        for (const Part& part : own) all.put(part);
        return all;
    });
}

Result<void> PersonalLibrary::put(const Part& part) const {
    return checkPart(part).and_then([&] { return parts(); }).and_then([&](QList<Part> own) {
        const auto existing = std::ranges::find(own, part.id, &Part::id);
        if (existing == own.end()) {
            own.append(part);
        } else {
            *existing = part;
        }
        return write(own);
    });
}

Result<void> PersonalLibrary::remove(const PartId& id) const {
    return parts().and_then([&](QList<Part> own) {
        own.removeIf([&](const Part& part) { return part.id == id; });
        return write(own);
    });
}

Result<void> PersonalLibrary::write(const QList<Part>& parts) const {
    return writeLibrary(m_path, parts);
}

} // namespace rr
