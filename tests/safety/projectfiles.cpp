#include "tests/safety/projectfiles.h"

#include "model/core/files.h"
#include "model/plan/edits.h"

#include <QDir>

#include <sqlite3.h>

namespace rr::test {

namespace {

using Connection = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;

Connection connectionTo(const QByteArray& file) {
    sqlite3* database = nullptr;
    sqlite3_open(":memory:", &database);
    auto* bytes = static_cast<unsigned char*>(sqlite3_malloc64(file.size()));
    std::ranges::copy(file, bytes);
    sqlite3_deserialize(database, "main", bytes, file.size(), file.size(),
                        SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE);
    return {database, sqlite3_close};
}

} // namespace

QString keptFile(const QString& name) {
    return RACKRECKON_SOURCE_DIR "/tests/safety/data/" + name;
}

QByteArray bytesOf(const QString& path) {
    return must(readFile(path, largestProjectFile));
}

QStringList filesIn(const QString& folder) {
    return QDir(folder).entryList(QDir::Files | QDir::Hidden | QDir::System);
}

const Project& smallProject() {
    static const Project small = [] {
        Project project = must(loadProject(keptFile("format-1.rackplan")));
        for (const char* name : {"A · H200", "C · B200", "Cloud · H200"})
            project = must(removeScenario(project, must(findScenario(project, name))));
        project.frozen.first().report = "{}";
        project.frozen.first().project = "Not read until it is used";
        return project;
    }();
    return small;
}

const QByteArray& smallFile() {
    static const QByteArray file = must(projectFileOf(smallProject(), "small"));
    return file;
}

QByteArray afterSql(const QByteArray& file, const QString& statements) {
    const Connection database = connectionTo(file);
    if (sqlite3_exec(database.get(), qUtf8Printable(statements), nullptr, nullptr, nullptr) != SQLITE_OK) {
        qWarning("%s", sqlite3_errmsg(database.get()));
        return {};
    }
    sqlite3_int64 size = 0;
    const unsigned char* bytes = sqlite3_serialize(database.get(), "main", &size, SQLITE_SERIALIZE_NOCOPY);
    return {reinterpret_cast<const char*>(bytes), size};
}

QByteArray unconstrained(const QByteArray& file) {
    QString statements;
    for (const QString& table : tablesIn(file)) {
        const QString columns = valuesOf(file, "SELECT name FROM pragma_table_info('" + table + "')").join(u',');
        statements += QStringLiteral("CREATE TABLE loose (%2); INSERT INTO loose SELECT * FROM %1; DROP TABLE %1;"
                                     "ALTER TABLE loose RENAME TO %1;")
                          .arg(table, columns);
    }
    return afterSql(file, statements);
}

QStringList valuesOf(const QByteArray& file, const QString& query) {
    const Connection database = connectionTo(file);
    QStringList values;
    const auto keep = [](void* into, int, char** cells, char**) {
        static_cast<QStringList*>(into)->append(QString::fromUtf8(cells[0]));
        return 0;
    };
    if (sqlite3_exec(database.get(), qUtf8Printable(query), keep, &values, nullptr) != SQLITE_OK)
        qFatal("%s", sqlite3_errmsg(database.get()));
    return values;
}

QStringList tablesIn(const QByteArray& file) {
    return valuesOf(file, "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name");
}

} // namespace rr::test
