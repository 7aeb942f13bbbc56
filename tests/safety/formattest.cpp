#include "model/catalog/fields.h"
#include "model/catalog/library.h"
#include "model/evaluate/evaluate.h"
#include "model/plan/assumptions.h"
#include "model/plan/edits.h"
#include "model/plan/offer.h"
#include "model/report/freeze.h"
#include "model/store/migration.h"
#include "tests/safety/projectfiles.h"

#include <array>
#include <numeric>

using namespace rr;
using namespace rr::test;

/// Every later version must open the files in data/ whole. They are never made anew: a new format adds its own.
class FormatTest : public QObject {
    Q_OBJECT

    const QByteArray m_file = bytesOf(keptFile("format-1.rackplan"));
    Project m_project;

    const Scenario& scenario(const QString& name) const {
        return m_project.scenario(must(findScenario(m_project, name)));
    }

    static void renameColumn(Database& database) { database.execute("ALTER TABLE project RENAME title TO name"); }
    static void markName(Database& database) { database.execute("UPDATE project SET name = name || '!'"); }
    static void stumble(Database& database) { database.execute("UPDATE nowhere SET name = 1"); }

    template <class... Enum> static QStringList idsOf() {
        QStringList ids;
        for (const QList<Name>& names : {namesOf<Enum>()...}) {
            QStringList ofOne;
            for (const Name& name : names) ofOne.append(name.id);
            ids.append(ofOne.join(u' '));
        }
        return ids;
    }

    /// Every key and fixed id that a file may hold.
    static QSet<QString> storedKeys() {
        QStringList keys =
            idsOf<Depth, Face, GapKind, ItemKind, LineOrigin, MatchBasis, Network, PartKind, Pricing, Protocol, Purpose,
                  Recurrence, Redundancy, RowRole, SwitchRole, Tray, Width, WorkloadKind>();
        const auto add = [&](const QString& owner, const QList<Parameter>& parameters) {
            for (const Parameter& parameter : parameters) {
                QString line = owner + u' ' + parameter.key;
                for (const Name& choice : parameter.choices) line += u' ' + choice.id;
                keys.append(line);
            }
        };
        for (const Assumption& each : allAssumptions()) add("assumption", {each.parameter});
        for (qsizetype kind = 0; kind < namesOf<PartKind>().size(); ++kind) {
            for (const Field field : fieldsOf(static_cast<PartKind>(kind))) add("field", {parameterOf(field)});
        }
        for (qsizetype index = 0; index < namesOf<WorkloadKind>().size(); ++index) {
            const auto kind = static_cast<WorkloadKind>(index);
            add(nameOf(kind).id, workloadParameters(kind) + layoutParameters(kind));
        }
        return {keys.cbegin(), keys.cend()};
    }

private slots:
    void initTestCase() { m_project = must(projectInFile(m_file, "kept")); }

    /// The totals that the quotes print, and the cash of a buyer's comparison on paper.
    void keepsTheOffers() {
        QStringList quoted;
        QStringList cash;
        for (const char* name : {"A · H200", "B · MI300X", "C · B200", "Cloud · H200"}) {
            const Money total = scenario(name).offer->quote.netTotal;
            quoted.append(QString::number(total.majorUnits(), 'f', 0) + total.currency.code());
            cash.append(
                QString::number(valueOf(evaluate(m_project, scenario(name).id).figure("cost.cash")) / 1e6, 'f', 1));
        }
        QCOMPARE(quoted.join(u' '), "11695576USD 8718930USD 14273498EUR 545060USD");
        QCOMPARE(cash.join(u' '), "13.9 11.9 19.2 13.1");

        const Scenario& b = scenario("B · MI300X");
        QCOMPARE(b.offer->quote.number, "3000184467.2");
        QCOMPARE(b.offer->previous.value().number, "3000184467.1");
        QVERIFY(b.offer->quote.source.startsWith("Brindlemesa") && b.offer->quote.choices.currency == Currency());
        QCOMPARE(b.offer->quote.expiry, QDate(2027, 1, 15));
        QCOMPARE(acceleratorsIn(b.offer->matches), 256);
        QCOMPARE(b.offer->corrections.first().kind, ItemKind::Installation);
        QCOMPARE(b.offer->overrides.value(GapKind::Optics).toDecimal(), "707661.00");
        QCOMPARE(b.waivers.value({"quote.missing.cables", ""}), "We have patch cables in stock");
    }

    /// Two servers of 8 accelerators and 10 kW, a third in a second rack from month 13, and 4 rented for 6 months.
    void keepsThePhasedPlan() {
        const Results results = evaluate(m_project, scenario("Own").id);
        const auto number = [&](const char* key) { return valueOf(results.figure(key)); };
        QCOMPARE(results.phases.size(), 3);
        QCOMPARE(valueOf(results.inMonth(12).figure("power.it_peak")), 20000);
        QCOMPARE(valueOf(results.inMonth(13).figure("power.it_peak")), 30000);
        QCOMPARE(number("cost.capital"), 3 * 200000 + 2 * 3000 + 5000);
        QCOMPARE(number("cost.rent"), 4 * 1000 * 6);
        QCOMPARE(number("cost.space"), (20 * 12 + 30 * 12) * 100);
        // 80% of the peak, at a PUE of 1.4 and $0.11 a kWh, paid to the cent in each of 24 months.
        VERIFY_NEAR(number("cost.energy"), (20 * 12 + 30 * 12) * 0.8 * 1.4 * 730 * 0.11, 0.12);
        QVERIFY(scenario("Own").assignments.first().pinnedLayout == Settings({{"tp", 8.0}}));
    }

    void keepsTheRest() {
        // Five days of 12 hours at 16, and the other 108 hours at 8.
        QCOMPARE(std::accumulate(m_project.demand.hours.cbegin(), m_project.demand.hours.cend(), 0.0),
                 60 * 16 + 108 * 8);
        QCOMPARE(m_project.demand.measured.value().peakPower, Watts{700});
        QVERIFY(m_project.workloads.first().settings == Settings({{"seq_len", 8192.0}}));
        QVERIFY(m_project.letterhead.author == u"Purchasing" && m_project.letterhead.logo.startsWith("\x89PNG"));
        const FrozenDecision board = must(findFrozenDecision(m_project, "Board"));
        QCOMPARE(must(reportFrozenIn(board)).dossier.date, QDate(2026, 12, 18));
        QVERIFY(must(projectFrozenIn(board)).scenarios == m_project.scenarios);
    }

    void keepsTheLibrary() {
        const QList<Part> parts = must(PersonalLibrary(keptFile("library-1.json")).parts());
        QCOMPARE(parts.size(), 2);
        QCOMPARE(parts.first().number(Field::MaxPower), 10000.0);
        for (const Part& part : parts) QVERIFY(part == m_project.parts.value(part.id));
    }

    /// Amounts are stored in these, so a change would move them a hundredfold.
    void keepsTheMinorUnits() {
        QStringList whole;
        for (int index = 0; index < 26 * 26 * 26; ++index) {
            const QString code =
                QString() + QChar('A' + index / 676) + QChar('A' + index / 26 % 26) + QChar('A' + index % 26);
            const qint64 units = Currency::fromCode(code).value().minorUnitsPerMajor();
            if (units != 100) whole.append(code + QString::number(units));
        }
        QCOMPARE(whole.join(u' '), "ISK1 JPY1 KRW1");
    }

    /// Fails if the schema changes without a new format and a kept file for it.
    void savesTheNewestKeptFileAsItIs() {
        const QByteArray kept = bytesOf(keptFile(QStringLiteral("format-%1.rackplan").arg(projectFormatVersion)));
        const QByteArray again = must(projectFileOf(must(projectInFile(kept, "kept")), "again"));
        QCOMPARE(valuesOf(again, "PRAGMA foreign_key_check; PRAGMA integrity_check"), QStringList{"ok"});
        QCOMPARE(tablesIn(again), tablesIn(kept));
        for (const QString& table : tablesIn(kept)) {
            const QString columns = "SELECT name FROM pragma_table_info('" + table + "') WHERE name <> 'saved_by'";
            QCOMPARE(valuesOf(again, columns), valuesOf(kept, columns));
            const QString rows = "SELECT quote(" + valuesOf(kept, columns).join(") || quote(") + ") FROM " + table;
            QVERIFY2(!valuesOf(kept, rows).isEmpty() && valuesOf(again, rows) == valuesOf(kept, rows),
                     qPrintable(table));
        }
    }

    /// An older program takes a key that it does not know for damage.
    void knowsJustTheKeysOfItsFormat() {
        const QString listed =
            QString::fromUtf8(bytesOf(keptFile(QStringLiteral("format-%1.keys").arg(projectFormatVersion))));
        const QStringList lines = listed.split(u'\n', Qt::SkipEmptyParts);
        const QSet<QString> kept(lines.cbegin(), lines.cend());
        for (const QString& key : storedKeys() - kept) qWarning("Needs a new format: %s", qUtf8Printable(key));
        for (const QString& key : kept - storedKeys()) qWarning("Needs a migration: %s", qUtf8Printable(key));
        QVERIFY(storedKeys() == kept);
    }

    void takesAnOlderFileThroughTheStepsThatItLacks() {
        const std::array<Migration, 2> steps{renameColumn, markName};
        // Its trigger would undo the second step, and its check would refuse it.
        const QByteArray first =
            afterSql(smallFile(), "PRAGMA user_version = 1;"
                                  "ALTER TABLE project RENAME name TO title;"
                                  "ALTER TABLE project ADD trap CHECK (title NOT LIKE '%!');"
                                  "CREATE TRIGGER t AFTER UPDATE ON project BEGIN DELETE FROM project; END");
        Project expected = smallProject();
        expected.name += u'!';
        QVERIFY(must(projectInFile(first, "old", steps)) == expected);
        const auto inFormat = [&](int format) {
            return projectInFile(afterSql(smallFile(), "PRAGMA user_version = " + QString::number(format)), "old",
                                 steps);
        };
        QVERIFY(must(inFormat(2)) == expected);
        QVERIFY(must(inFormat(3)) == smallProject());
        VERIFY_CONTAINS(refusal(inFormat(4)),
                        "newer version of Rackreckon, in format 4; this one reads up to format 3");
    }

    void takesAllStepsOrNone() {
        Database database;
        database.execute("CREATE TABLE project (name); INSERT INTO project VALUES ('Before')");
        const std::array<Migration, 2> steps{markName, stumble};
        VERIFY_CONTAINS(refusal(migrate(database, 1, steps)), "from format 2 to the next: no such table: nowhere");
        QCOMPARE(database.query("SELECT name FROM project").value(0).value(0).toString(), "Before");
    }

    void theRankingFollowsARenamedWorkload() {
        Workload workload = m_project.workloads.first();
        const Project ranked = must(setAssumption(m_project, {}, "rank_workload", workload.name));
        workload.name = "Renamed";
        QVERIFY(must(putWorkload(ranked, workload)).assumptions["rank_workload"] == Setting(workload.name));
    }
};

RACKRECKON_SUITE(FormatTest)
#include "formattest.moc"
