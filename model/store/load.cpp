#include "model/core/files.h"
#include "model/store/migration.h"
#include "model/store/reading.h"
#include "model/store/store.h"
#include "model/store/untrusted.h"

#include <QDir>

namespace rr {

namespace {

Result<Project> readOlderProject(Database& database, int format, std::span<const Migration> steps) {
    Database plain;
    if (const QMap<QString, QString> unread = copyPlainly(database, plain); !unread.isEmpty())
        return fail(sqliteReports(unread.first()));
    return migrate(plain, format, steps).and_then([&] { return readProject(plain); });
}

} // namespace

Result<Project> loadProject(const QString& path) {
    return readFile(path, largestProjectFile).and_then([&](const QByteArray& contents) {
        return projectInFile(contents, QDir::toNativeSeparators(path));
    });
}

Result<Project> projectInFile(const QByteArray& contents, const QString& name) {
    return projectInFile(contents, name, migrations());
}

Result<Project> projectInFile(const QByteArray& contents, const QString& name, std::span<const Migration> steps) {
    const int newest = static_cast<int>(steps.size()) + 1;
    const Result<int> format = formatOf(contents, name, newest);
    if (!format) return fail(format.error());
    Database database(contents);
    return checkSound(database)
        .and_then(
            [&] { return *format == newest ? readProject(database) : readOlderProject(database, *format, steps); })
        .map_error([&](const Error& error) {
            return Error{Text::tr("“%1” is damaged and was left as it is. %2").arg(name).arg(error.message)};
        });
}

} // namespace rr
