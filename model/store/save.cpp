#include "model/core/files.h"
#include "model/core/staging.h"
#include "model/store/store.h"
#include "model/store/tables.h"

#include <QDir>

namespace rr {

Result<QByteArray> projectFileOf(const Project& project, const QString& name) {
    Database database;
    // The constraints are for other tools. Reading checks the same and more, so enforcing them here only takes time.
    database.execute(qPrintable(
        QStringLiteral(
            "PRAGMA application_id = %1; PRAGMA user_version = %2; PRAGMA ignore_check_constraints = ON; BEGIN")
            .arg(projectApplicationId)
            .arg(projectFormatVersion)));
    for (const QFileInfo& topic : QDir(":/schema").entryInfoList(QDir::Files, QDir::Name)) {
        const Result<QByteArray> schema = readFile(topic.filePath(), 1 << 20);
        if (!schema) return fail(schema.error());
        database.execute(schema->constData());
    }

    database.run("INSERT INTO project VALUES (1,?,?,?,?)",
                 {project.name, project.currency.code(), project.lastId, QStringLiteral(RACKRECKON_VERSION)});
    writeSettings(database, "INSERT INTO assumption VALUES (?,?)", {}, project.assumptions);
    writeParts(database, project.parts);
    writeWorkloads(database, project);
    for (const Scenario& scenario : project.scenarios) {
        for (const auto write : {writeScenario, writeRacks, writeMoney, writeRentals, writeAssignments, writeOffer})
            write(database, scenario);
    }
    writeDemand(database, project.demand);
    writeReports(database, project);
    database.execute("COMMIT");

    const QByteArray contents = database.serialized();
    if (!database.failure().isEmpty()) {
        return fail(Text::tr("Cannot save “%1”: %2. Nothing was written.").arg(name).arg(database.failure()));
    }
    if (contents.size() > largestProjectFile) {
        return fail(
            Text::tr("Cannot save “%1”: it would be too large to open again. Remove a frozen decision.").arg(name));
    }
    return contents;
}

Result<QByteArray> checkedProjectFileOf(const Project& project, const QString& name) {
    return projectFileOf(project, name).and_then([&](const QByteArray& contents) -> Result<QByteArray> {
        Database database(contents);
        const Result<Project> again = readProject(database);
        if (again) return contents;
        return fail(Text::tr("Cannot save “%1”: it would not open again. %2 Nothing was written.")
                        .arg(name)
                        .arg(again.error().message));
    });
}

Result<void> writeProjectFile(const QString& path, const QByteArray& contents) {
    for (const char* ending : {"-wal", "-journal"}) {
        const QFileInfo journal(realPathOf(path) + ending);
        if (journal.size() == 0) continue;
        return fail(
            Text::tr(
                "Another program has unfinished changes to “%1” in “%2”. Nothing was written. Open and close the project in that program, or save under another name.")
                .arg(QDir::toNativeSeparators(path))
                .arg(journal.fileName()));
    }
    return writeFile(path, contents);
}

Result<void> saveProject(const Project& project, const QString& path) {
    return checkedProjectFileOf(project, QDir::toNativeSeparators(path)).and_then([&](const QByteArray& contents) {
        return writeProjectFile(path, contents);
    });
}

} // namespace rr
