#include "model/store/store.h"

#include "model/core/files.h"
#include "tests/plans/plans.h"

#include <QTemporaryDir>

#include <sqlite3.h>

using namespace rr;
using namespace rr::test;

class StoreTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("plan.rackplan");

    QByteArray contents() const { return must(readFile(m_path, 1 << 24)); }

    /// Runs SQL on the file as another tool would, and returns the last value.
    QString sql(const QString& statements) const {
        sqlite3* database = nullptr;
        sqlite3_open(qUtf8Printable(m_path), &database);
        QString last;
        const auto keep = [](void* into, int, char** values, char**) {
            *static_cast<QString*>(into) = values[0];
            return 0;
        };
        if (sqlite3_exec(database, qUtf8Printable(statements), keep, &last, nullptr) != SQLITE_OK)
            qFatal("%s", sqlite3_errmsg(database));
        sqlite3_close(database);
        return last;
    }

private slots:
    void init() { must(saveProject(Plan::example().project, m_path)); }

    void isOrdinaryTables() {
        QCOMPARE(sql("PRAGMA application_id"), "1380008779");
        QCOMPARE(sql("PRAGMA user_version"), "1");
        QCOMPARE(sql("PRAGMA foreign_key_check"), "");
        QCOMPARE(
            sql("SELECT count(*) FROM device JOIN rack ON rack.id = rack_id WHERE device.part_id = 'dgx-h100' AND rack.name = 'A1'"),
            "4");
        QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files), QStringList{"plan.rackplan"});
    }

    void keepsTheMonthsOfRacksAndRentals() {
        Plan plan = Plan::example();
        Scenario& scenario = plan.project.scenarios[plan.id()];
        scenario.racks.first().period = {7, 18};
        const auto rental = plan.project.newId<RentalId>();
        scenario.rentals.insert(rental,
                                {rental, "Burst", {"h100-sxm"}, 64, {150000, *Currency::fromCode(u"EUR")}, {1, 6}});
        must(saveProject(plan.project, m_path));
        QVERIFY(must(loadProject(m_path)) == plan.project);
    }

    void opensAfterAnotherToolSwitchedItToWal() {
        sql("PRAGMA journal_mode = WAL; UPDATE project SET name = 'Edited'");
        QCOMPARE(must(loadProject(m_path)).name, "Edited");
    }

    void refusesByNameAndLeavesTheFile_data() {
        QTest::addColumn<QString>("damage");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "PRAGMA user_version = 99" << "newer version";
        QTest::newRow("foreign") << "PRAGMA application_id = 7" << "another program";
        QTest::newRow("no table") << "DROP TABLE device" << "no such table: device";
        QTest::newRow("dangling id") << "DELETE FROM rack WHERE name = 'A1'" << "“device”";
        QTest::newRow("wrong type") << "UPDATE device SET bottom = 'high' WHERE name = 'gpu-01'" << "“high”";
        QTest::newRow("overlap") << "UPDATE device SET bottom = 0 WHERE name = 'gpu-02'" << "is in the way";
        QTest::newRow("absurd value") << "INSERT INTO assumption VALUES ('horizon_months', 1e9)" << "Horizon";
        QTest::newRow("no accelerator") << "DELETE FROM part_field WHERE key = 'accelerator_id'" << "Accelerator";
        QTest::newRow("endless view")
            << "DROP TABLE waiver; CREATE VIEW waiver AS WITH RECURSIVE n(scenario_id, code, subject, reason) AS (SELECT 1, 1, 1, 1 UNION ALL SELECT * FROM n) SELECT * FROM n"
            << "damaged";
    }

    void refusesByNameAndLeavesTheFile() {
        QFETCH(QString, damage);
        QFETCH(QString, cause);
        sql(damage);
        const QByteArray before = contents();
        const QString message = refusal(loadProject(m_path));
        VERIFY_CONTAINS(message, cause);
        VERIFY_CONTAINS(message, "plan.rackplan");
        QCOMPARE(contents(), before);
    }

    void refusesWhatIsNotWhole() {
        const QByteArray whole = contents();
        const std::pair<QByteArray, const char*> cases[] = {{"", "empty"},
                                                            {"name,watts\n", "not a SQLite file"},
                                                            {whole.left(50), "damaged"},
                                                            {whole.left(whole.size() / 2), "damaged"}};
        for (const auto& [bytes, cause] : cases) {
            must(writeFile(m_path, bytes));
            VERIFY_CONTAINS(refusal(loadProject(m_path)), cause);
        }
    }

    void keepsTheLetterheadAndFrozenDecisions() {
        Project project = Plan::example().project;
        project.letterhead = {"Title", "Zoë", "two\nlines", QByteArray("\x89PNG\0", 5)};
        project.frozen = {{"Z", {2027, 1, 4}, "report", QByteArray(3, '\0')}, {"A", {2026, 5, 1}, {}, {}}};
        must(saveProject(project, m_path));
        QVERIFY(must(loadProject(m_path)) == project);
        sql("UPDATE frozen_decision SET date = 'soon'");
        VERIFY_CONTAINS(refusal(loadProject(m_path)), "frozen_decision");
    }
};

RACKRECKON_SUITE(StoreTest)
#include "storetest.moc"
