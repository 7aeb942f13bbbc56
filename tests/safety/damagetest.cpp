#include "model/catalog/fields.h"
#include "model/core/files.h"
#include "model/decide/offer.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/edits.h"
#include "model/store/repair.h"
#include "tests/safety/projectfiles.h"
#include "tests/support/programs.h"

#include <QTemporaryDir>

#include <random>

using namespace rr;
using namespace rr::test;

/// Files from strangers: each is refused by name or can be worked with, and so can its repaired copy.
class DamageTest : public QObject {
    Q_OBJECT

    /// Tries every case instead of a seeded few, and names each before it runs.
    const bool m_thorough = qEnvironmentVariableIsSet("RACKRECKON_THOROUGH");
    QByteArray m_loose;

    static QString lossesOf(const Repaired& repaired) { return Text::joined(repaired.losses, "\n").toString(); }

    static qsizetype devicesIn(const Project& project) {
        qsizetype count = 0;
        for (const Scenario& scenario : project.scenarios) {
            for (const Rack& rack : scenario.racks) count += rack.devices.size();
        }
        return count;
    }

    /// What opening, editing and saving it would do. Returns what went wrong.
    static QString faultInUsing(const Project& project) {
        for (const Scenario& scenario : project.scenarios) {
            for (const Figure& figure : evaluate(project, scenario.id).figures) {
                if (!std::isfinite(figure.number().value_or(0))) return figure->key + " is not finite";
            }
        }
        return refusal(checkedProjectFileOf(withGapsPriced(project, Catalog::builtIn()), "again"));
    }

    /// `refused` counts the files that did not open.
    static QString faultWith(const QByteArray& file, int& refused) {
        const Result<Project> project = projectInFile(file, "sent");
        if (project) return *project == smallProject() ? QString() : faultInUsing(*project);
        ++refused;
        if (!refusal(project).startsWith("“sent” ")) return "Not named: " + refusal(project);
        const Result<Repaired> repaired = repairedProjectIn(file, "sent");
        if (!repaired) return refusal(repaired).startsWith("“sent” ") ? QString() : refusal(repaired);
        if (repaired->losses.empty() && repaired->project != smallProject())
            return "A silent loss: " + refusal(project);
        return faultInUsing(repaired->project);
    }

private slots:
    void initTestCase() {
        m_loose = unconstrained(smallFile());
        QVERIFY(must(projectInFile(m_loose, "loose")) == smallProject());
    }

    void everyColumnMayHoldAnything() {
        const QStringList values{"NULL",
                                 "'words'",
                                 "''",
                                 "x'00ff'",
                                 "-1",
                                 "0",
                                 "1",
                                 "0.5",
                                 "1e-300",
                                 "1200",
                                 "999999",
                                 "1000000000",
                                 "9e999",
                                 "-9e999",
                                 "9e15",
                                 "-9e15",
                                 "9000000000000000",
                                 "9223372036854775807",
                                 "(SELECT max(%1) FROM %2)",
                                 "(SELECT min(%1) FROM %2)"};
        std::mt19937 random(1);
        int tried = 0;
        int refused = 0;
        for (const QString& table : tablesIn(m_loose)) {
            const QStringList rows = valuesOf(m_loose, "SELECT rowid FROM " + table);
            QVERIFY2(!rows.isEmpty(), qPrintable(table));
            for (const QString& column : valuesOf(m_loose, "SELECT name FROM pragma_table_info('" + table + "')")) {
                for (QString value : m_thorough ? values : QStringList{values[random() % values.size()]}) {
                    value.replace("%1", column).replace("%2", table);
                    QString damage = "UPDATE " + table + " SET " + column + " = " + value;
                    if (random() % 4 > 0) damage += " WHERE rowid = " + rows[random() % rows.size()];
                    if (m_thorough) qInfo("%s", qPrintable(damage));
                    const QString fault = faultWith(afterSql(m_loose, damage), refused);
                    if (!fault.isEmpty()) QTest::qFail(qUtf8Printable(damage + ": " + fault), __FILE__, __LINE__);
                    ++tried;
                }
            }
        }
        QVERIFY(refused > tried / 3 && refused < tried);
    }

    void everyTableMayLoseOrRepeatRows() {
        const QStringList damages{"DROP TABLE %1", "DELETE FROM %1", "DELETE FROM %1 WHERE rowid % 2 = 1",
                                  "INSERT INTO %1 SELECT * FROM %1"};
        std::mt19937 random(2);
        int refused = 0;
        for (const QString& table : tablesIn(m_loose)) {
            for (const QString& each : m_thorough ? damages : QStringList{damages[random() % damages.size()]}) {
                const QString damage = QString(each).replace("%1", table);
                if (m_thorough) qInfo("%s", qPrintable(damage));
                const QString fault = faultWith(afterSql(m_loose, damage), refused);
                if (!fault.isEmpty()) QTest::qFail(qUtf8Printable(damage + ": " + fault), __FILE__, __LINE__);
            }
        }
        QVERIFY(refused > 10);
    }

    /// Values that pass every check, at the ends of their ranges.
    void everySettingMayBeExtreme() {
        QStringList damages;
        const auto add = [&](const Parameter& parameter, const QString& statement) {
            if (parameter.type != Parameter::Type::Number && parameter.type != Parameter::Type::Integer) return;
            for (const double value : {parameter.allowed.low, parameter.allowed.high})
                damages.append(statement.arg(parameter.key, QString::number(value, 'g', 17)));
        };
        for (const Assumption& each : allAssumptions())
            add(each.parameter, "REPLACE INTO assumption VALUES ('%1', %2)");
        for (const Parameter& each : workloadParameters(WorkloadKind::Training))
            add(each, "REPLACE INTO workload_setting SELECT id, '%1', %2 FROM workload");
        for (const QString& key : valuesOf(m_loose, "SELECT DISTINCT key FROM part_field"))
            add(parameterOf(fieldWithKey(key).value()), "UPDATE part_field SET value = %2 WHERE key = '%1'");
        std::mt19937 random(3);
        std::ranges::shuffle(damages, random);
        int refused = 0;
        for (const QString& damage : m_thorough ? damages : damages.first(40)) {
            if (m_thorough) qInfo("%s", qPrintable(damage));
            const QString fault = faultWith(afterSql(smallFile(), damage), refused);
            if (!fault.isEmpty()) QTest::qFail(qUtf8Printable(damage + ": " + fault), __FILE__, __LINE__);
        }
    }

    void bytesMayBeCutOffOrOverwritten() {
        std::mt19937 random(4);
        int refused = 0;
        for (int round = 0; round < (m_thorough ? 300 : 15); ++round) {
            const QByteArray cut = smallFile().first(random() % smallFile().size());
            QVERIFY(!projectInFile(cut, "cut"));
            QCOMPARE(faultWith(cut, refused), "");
            QByteArray spoilt = smallFile();
            for (int count = 0; count < 8; ++count) spoilt[random() % spoilt.size()] = static_cast<char>(random());
            QCOMPARE(faultWith(spoilt, refused), "");
        }
    }

    void runsNothing_data() {
        QTest::addColumn<QString>("trap");
        QTest::addColumn<QString>("cause");
        const QString endless = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i FROM n";
        // Put into the schema without being run. Evaluating it is an error, so a file that opens has not done so.
        const QString bomb = "abs(-9223372036854775807 - 1 + 0 * length(reason))";
        const auto rewritten = [](const QString& from, const QString& to) {
            return "PRAGMA writable_schema = ON; UPDATE sqlite_master SET sql = replace(sql, '" + from + "', '" + to +
                   "') WHERE tbl_name = 'waiver'";
        };
        QTest::newRow("view") << "DROP TABLE waiver; CREATE VIEW waiver(scenario_id, code, subject, reason) AS SELECT "
                                 "i, i, i, i FROM (" +
                                     endless + ")"
                              << "SQLite reports";
        QTest::newRow("unused view") << "CREATE VIEW mine AS " + endless << "";
        QTest::newRow("trigger") << "CREATE TRIGGER t AFTER UPDATE ON project BEGIN " + endless + "; END" << "";
        QTest::newRow("check") << rewritten("reason TEXT", "reason TEXT CHECK (" + bomb + ")") << "";
        QTest::newRow("generated") << rewritten("reason TEXT NOT NULL",
                                                "reason TEXT NOT NULL, x NOT NULL AS (" + bomb + ")")
                                   << "“waiver” computes";
        QTest::newRow("index") << "CREATE INDEX i ON waiver (length(reason));" + rewritten("length(reason)", bomb)
                               << "“waiver” computes";
        QTest::newRow("partial index") << "CREATE INDEX i ON waiver (code) WHERE length(reason);" +
                                              rewritten("length(reason)", bomb)
                                       << "“waiver” computes";
        QTest::newRow("virtual") << "DROP TABLE waiver; PRAGMA writable_schema = ON; INSERT INTO sqlite_master VALUES "
                                    "('table', 'waiver', 'waiver', 0, 'CREATE VIRTUAL TABLE waiver USING dbstat')"
                                 << "“waiver” computes";
        QTest::newRow("statistics") << "ANALYZE" << "";
    }

    void runsNothing() {
        QFETCH(QString, trap);
        QFETCH(QString, cause);
        const QByteArray file = afterSql(smallFile(), trap);
        const Result<Project> project = projectInFile(file, "sent");
        if (cause.isEmpty()) {
            QVERIFY(must(project) == smallProject());
        } else {
            VERIFY_CONTAINS(refusal(project), cause);
            QCOMPARE(devicesIn(must(repairedProjectIn(file, "sent")).project), devicesIn(smallProject()));
        }
    }

    void refusesTheAbsurd_data() {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("cause");
        const QString count = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 600) ";
        QString tables;
        for (int table = 0; table < 1500; ++table) tables += QStringLiteral("CREATE TABLE t%1 (a);").arg(table);
        QTest::newRow("tables") << tables << "SQLite reports";
        QTest::newRow("scenarios") << count + "INSERT INTO scenario SELECT i + 9000, i FROM n" << "at most 500 rows";
        QTest::newRow("name") << "UPDATE scenario SET name = name || hex(zeroblob(500000))" << "too long";
        QTest::newRow("infinity") << "UPDATE cost_line SET quantity = 9e999" << "“quantity”";
        QTest::newRow("rentals") << count +
                                        "INSERT INTO rental SELECT scenario_id, i + 9000, name, part_id, 1000000, 1,"
                                        "'USD', 1, NULL, origin, '', pricing, NULL, 0 FROM rental, n"
                                 << "accelerators; the limit";
        QTest::newRow("phases") << count + "INSERT INTO rack SELECT scenario_id, i + 9000, part_id, i, 50, i, 0,"
                                           "redundancy, i, NULL FROM (SELECT * FROM rack LIMIT 1), n"
                                << "phases; the limit";
        // A few bytes a row in the file, and ten kilobytes a row when it is read.
        QTest::newRow("default") << "DROP TABLE part_alias; CREATE TABLE part_alias (part_id, ordinal);" + count +
                                        "INSERT INTO part_alias SELECT id, i FROM part, n; ALTER TABLE part_alias ADD "
                                        "alias DEFAULT '" +
                                        QString(10000, u'x') + "'"
                                 << "too big";
    }

    void refusesTheAbsurd() {
        QFETCH(QString, damage);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(refusal(projectInFile(afterSql(smallFile(), damage), "sent")), cause);
    }

    void aRepairDropsOnlyWhatIsDamagedAndSaysSo() {
        const Project& whole = smallProject();
        const ScenarioId own = must(findScenario(whole, "Own"));
        const Repaired repaired =
            must(repairedProjectIn(afterSql(m_loose, "UPDATE device SET bottom = 'high' WHERE name = 'paper-2';"
                                                     "UPDATE assumption SET value = 9e999 WHERE key = 'pue';"
                                                     "UPDATE rental SET name = NULL"),
                                   "sent"));
        Project expected = whole;
        expected.name += " (repaired)";
        expected.assumptions.remove("pue");
        expected.scenarios[own].rentals.first().name = "?";
        expected.scenarios[own].racks.first().devices.removeIf(
            [](QMap<DeviceId, Device>::iterator device) { return device->name == u"paper-2"; });
        QVERIFY(repaired.project == expected);
        QCOMPARE(repaired.losses.size(), 3U);
        VERIFY_CONTAINS(lossesOf(repaired), "Devices: “paper-2” was dropped from “Own”. Column “bottom”");
        VERIFY_CONTAINS(lossesOf(repaired), "Assumptions: “pue” was dropped");
        QVERIFY(must(repairedProjectIn(smallFile(), "sent")).project == whole);
    }

    void aDroppedLineLeavesTheOthersTheirMatches() {
        const auto offerIn = [](const Project& project) { return *project.scenarios.first().offer; };
        const QByteArray file = afterSql(m_loose, "DELETE FROM quote_line WHERE revision = 0 AND position = 1");
        VERIFY_CONTAINS(refusal(projectInFile(file, "sent")), "lacks the position 1");
        Offer expected = offerIn(smallProject());
        expected.quote.lines.removeAt(1);
        expected.matches.removeAt(1);
        const Offer repaired = offerIn(must(repairedProjectIn(file, "sent")).project);
        QVERIFY(repaired.quote == expected.quote && repaired.matches == expected.matches);
    }

    void aFileCutShortKeepsItsBeginning() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("cut.rackplan");
        const QString copy = folder.filePath("copy.rackplan");
        // The frozen decision is written last, and is a third of the file.
        const QByteArray whole = bytesOf(keptFile("format-1.rackplan"));
        const QByteArray cut = whole.first(whole.size() * 9 / 10 + 17);
        must(writeFile(path, cut));
        const Run run = runCli({"repair", path, "-o", copy});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.output, "“frozen_decision” could not be read");
        QVERIFY(must(loadProject(copy)).scenarios == must(projectInFile(whole, "whole")).scenarios);
        QCOMPARE(runCli({"repair", path, "-o", path}).status, 2);
        QCOMPARE(bytesOf(path), cut);
    }
};

RACKRECKON_SUITE(DamageTest)
#include "damagetest.moc"
