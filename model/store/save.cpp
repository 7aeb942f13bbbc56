#include "model/catalog/fields.h"
#include "model/core/files.h"
#include "model/store/store.h"
#include "model/store/tables.h"

#include <QDir>

namespace rr {

namespace {

void writeSettings(Database& database, const char* statement, const QVariantList& owner, const Settings& settings) {
    for (auto entry = settings.cbegin(); entry != settings.cend(); ++entry) {
        database.run(statement, owner + QVariantList{entry.key(), cell(*entry)});
    }
}

void writePart(Database& database, const Part& part) {
    const QVariant id = cell(part.id);
    database.run("INSERT INTO part VALUES (?,?,?,?,?,?)",
                 {id, cell(part.kind), part.name, part.vendor, part.announced, part.notes});
    for (auto spec = part.specs.cbegin(); spec != part.specs.cend(); ++spec) {
        const Provenance& from = spec->provenance;
        database.run("INSERT INTO part_field VALUES (?,?,?,?,?,?,?,?)",
                     {id, parameterOf(spec.key()).key, cell(spec->value), spec->range ? spec->range->low : QVariant(),
                      spec->range ? spec->range->high : QVariant(), from.source, from.date, from.estimate});
    }
    for (int ordinal = 0; const PortGroup& group : part.ports) {
        const Provenance& from = group.provenance;
        database.run("INSERT INTO part_port_group VALUES (?,?,?,?,?,?,?,?,?,?,?)",
                     {id, ordinal++, cell(group.network), group.count, group.rate.value, cell(group.protocol),
                      group.portsPerCage, group.breakout, from.source, from.date, from.estimate});
    }
    for (int ordinal = 0; const QString& alias : part.aliases)
        database.run("INSERT INTO part_alias VALUES (?,?,?)", {id, ordinal++, alias});
}

void writeScenario(Database& database, const Scenario& scenario) {
    const QVariant id = cell(scenario.id);
    database.run("INSERT INTO scenario VALUES (?,?)", {id, scenario.name});
    writeSettings(database, "INSERT INTO assumption VALUES (?,?,?)", {id}, scenario.assumptions);
    for (const Network network : allValues<Network>()) {
        const FabricPolicy& policy = scenario.policy(network);
        database.run(
            "INSERT INTO fabric_policy VALUES (?,?,?,?,?,?)",
            {id, cell(network), policy.railOptimised, policy.oversubscription, policy.planes, cell(policy.protocol)});
    }
    for (const Pool& pool : scenario.pools)
        database.run("INSERT INTO pool VALUES (?,?,?,?)", {id, cell(pool.id), pool.name, cell(pool.part)});
    writeRacks(database, scenario);
    for (auto entry = scenario.assignments.cbegin(); entry != scenario.assignments.cend(); ++entry) {
        database.run("INSERT INTO assignment VALUES (?,?,?,?)",
                     {id, cell(entry.key()), cell(entry->pool), cell(entry->share)});
        writeSettings(database, "INSERT INTO pinned_layout VALUES (?,?,?,?)", {id, cell(entry.key())},
                      entry->pinnedLayout);
    }
    writeMoney(database, scenario);
    writeOffer(database, scenario);
    for (auto waiver = scenario.waivers.cbegin(); waiver != scenario.waivers.cend(); ++waiver) {
        database.run("INSERT INTO waiver VALUES (?,?,?,?)", {id, waiver.key().first, waiver.key().second, *waiver});
    }
}

} // namespace

Result<QByteArray> projectFileOf(const Project& project, const QString& name) {
    Database database;
    database.execute(qPrintable(
        QStringLiteral("PRAGMA application_id = %1; PRAGMA user_version = %2; PRAGMA foreign_keys = ON; BEGIN")
            .arg(projectApplicationId)
            .arg(projectFormatVersion)));
    for (const QFileInfo& topic : QDir(":/schema").entryInfoList(QDir::Files, QDir::Name)) {
        const Result<QByteArray> schema = readFile(topic.filePath(), 1 << 20);
        if (!schema) return fail(schema.error());
        database.execute(schema->constData());
    }

    database.run("INSERT INTO project VALUES (?,?,?)", {project.name, project.currency.code(), project.lastId});
    writeSettings(database, "INSERT INTO assumption VALUES (NULL,?,?)", {}, project.assumptions);
    for (const Part& part : project.parts) writePart(database, part);
    for (const Workload& workload : project.workloads) {
        database.run("INSERT INTO workload VALUES (?,?,?,?,?)", {cell(workload.id), workload.name, cell(workload.kind),
                                                                 workload.model.name, workload.model.config});
        writeSettings(database, "INSERT INTO workload_setting VALUES (?,?,?)", {cell(workload.id)}, workload.settings);
    }
    for (const Scenario& scenario : project.scenarios) writeScenario(database, scenario);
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

Result<void> saveProject(const Project& project, const QString& path) {
    return projectFileOf(project, path).and_then([&](const QByteArray& contents) { return writeFile(path, contents); });
}

} // namespace rr
