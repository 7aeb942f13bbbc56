#include "model/decide/comparison.h"
#include "model/decide/remedy.h"
#include "model/decide/timeline.h"
#include "model/plan/phases.h"
#include "model/store/store.h"
#include "tests/growth/growthplans.h"
#include "tests/support/programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

#include <set>

using namespace rr;
using namespace rr::test;

class GrowingTest : public QObject {
    Q_OBJECT

    static Milestone milestoneOf(const Plan& plan, const QString& what, const Settings& whatIf = {}) {
        const Timeline timeline = must(timelineOf(plan.results(whatIf), plan.catalog));
        return *std::ranges::find(timeline.milestones, Name{what}, &Milestone::what);
    }

    static Plan grown(Plan plan, const PhaseRequest& request) {
        plan.project = must(addPhase(plan.project, plan.id(), request, plan.catalog)).edited.project;
        return plan;
    }

    /// One node cannot hold the training of a model of 70 B parameters.
    static Plan tooSmall() { return Plan::of("dgx-h100", 1, {.model = must(loadModel("llama-3.1-70b"))}); }

private slots:
    void findingsSayTheirMonthsAndLimitsShowTheWorst() {
        TwoRacks plan;
        setMonths(plan, plan.first, {1, 18});
        // 20.4 kW, then 51 kW in months 13 to 18, then 30.6 kW.
        const Results results = plan.results({{assume::sitePower, 40.0}});
        QCOMPARE(valueOf(results.figure("power.it_peak")), 51000);
        QCOMPARE(findingOf(results, "site.power.over-budget")->message.toString(),
                 "In months 13 to 18: The equipment draws 51 kW; the site has 40 kW.");
        QVERIFY(findingOf(results.inMonth(18), "site.power.over-budget"));
        QVERIFY(!findingOf(results.inMonth(19), "site.power.over-budget"));
        QCOMPARE(valueOf(results.inMonth(19).figure("power.it_peak")), 30600);
        QCOMPARE(results.facility.racks.size(), 2);
    }

    void aJobThatDoesNotFitAnEarlyPhaseIsTheHeadline() {
        const Plan plan = grown(tooSmall(), {.month = 7, .count = 15});
        const Results results = plan.results();
        QCOMPARE(results.inMonth(7).figure("memory.fits").truth(), true);
        QCOMPARE(results.figure("memory.fits").truth(), false);
        QVERIFY(!results.isFeasible());
        QCOMPARE(valueOf(results.figure("accelerators")), 128);
    }

    void aFixMendsThePhaseThatHasTheFinding() {
        Plan plan = grown(Plan::example(), {.month = 13, .count = 4});
        QStringList added;
        for (const Rack& rack : plan.scenario().racks) {
            for (const Device& device : rack.devices) {
                if (rack.period.first == 13 && device.name.startsWith("leaf-")) added.append(device.name);
            }
        }
        plan.remove(added);
        const Results results = plan.results();
        const Finding stranded = *findingOf(results, "fabric.stranded");
        VERIFY_CONTAINS(stranded.message.toString(), "In months 13 to 24");
        plan.project = remedyFor(results, stranded, plan.catalog).value().edited.project;
        QVERIFY(!findingOf(plan.results(), "fabric.stranded"));
    }

    void aPhaseIsJustEnoughAndLeavesTheFirstAlone() {
        Plan plan = servingPlan(4, 0.8);
        plan.project.assumptions.remove(assume::sitePower);
        plan.project.assumptions.remove(assume::siteRacks);
        QVERIFY(findingOf(plan.results(), "growth.capacity-short"));
        // 4 nodes × 0.8 × 2^(23/12) = 12.08 nodes, so 13.
        const AddedPhase phase = must(addPhase(plan.project, plan.id(), {.month = 5}, plan.catalog));
        QCOMPARE(phase.count, 9);
        QCOMPARE(must(addPhase(plan.project, plan.id(), {.month = 5, .until = 13}, plan.catalog)).count,
                 3); // 6.4 nodes
        const Results results = evaluate(phase.edited.project, plan.id());
        QCOMPARE(codesOf(results, Severity::Error), QStringList());
        QVERIFY(!findingOf(results, "growth.capacity-short"));
        QVERIFY(racksIn(results.scenario().racks, 4) == plan.scenario().racks);
        QCOMPARE(results.cost.cashFlow[0].total, plan.results().cost.cashFlow[0].total);
    }

    void aSearchForTheCountEndsWhenNobodyWaits() {
        const Plan plan = servingPlan(4, 0.8);
        int asked = 0;
        QVERIFY(
            !addPhase(plan.project, plan.id(), {.month = 5, .isWanted = [&] { return ++asked < 2; }}, plan.catalog));
        QCOMPARE(asked, 2);
    }

    void aRefreshFitsTheSameRoomAndIsSaved() {
        for (const QString system : {"dgx-h100", "gb200-nvl72"}) {
            const Plan plan = Plan::of(system, 4);
            const int racks = static_cast<int>(plan.scenario().racks.size());
            const PhaseRequest request{.month = 13, .count = 4, .retired = racksToRetire(plan.scenario(), 13, true)};
            Project project =
                must(addRefresh(plan.project, plan.id(), "Refresh", request, plan.catalog)).edited.project;
            project.assumptions[assume::siteRacks] = static_cast<double>(racks);
            QVERIFY(project.scenario(plan.id()) == plan.scenario());
            std::set<FloorSlot> positions;
            for (const Rack& rack : project.scenarios.last().racks) positions.insert(rack.slot);
            QCOMPARE(positions.size(), racks);
            // The same nodes again lose as much value a month as those kept, so only the cash differs.
            const Ranking ranking = compare(project);
            const Contender& refreshed = *ranking.find(project.scenarios.lastKey());
            QCOMPARE(codesOf(*refreshed.results, Severity::Error), QStringList());
            VERIFY_NEAR(valueOf(refreshed.cost().tco), plan.number("cost.tco"), 1);
            QVERIFY(valueOf(refreshed.cost().cash) > plan.number("cost.cash"));

            const QTemporaryDir folder;
            must(saveProject(project, folder.filePath("plan.rackplan")));
            QVERIFY(must(loadProject(folder.filePath("plan.rackplan"))) == project);
        }
    }

    void racksThatComeToServeTogetherArePartedOrRefused() {
        Plan plan = Plan::of("dgx-h100", 4);
        const QSet<RackId> old = racksToRetire(plan.scenario(), 13, true);
        plan = grown(plan, {.month = 13, .count = 4, .retired = old});
        Project clashing = plan.project;
        clashing.scenarios[plan.id()].racks[*old.begin()].period = {};
        VERIFY_CONTAINS(refusal(checkRacks(clashing)), "stand in one place");
        setMonths(plan, *old.begin(), {1, 14});
        QCOMPARE(refusal(checkRacks(plan.project)), "");
    }

    void refusesWhatCannotBe() {
        const Plan plan = Plan::example();
        const auto refused = [&](const PhaseRequest& request) {
            return refusal(addPhase(plan.project, plan.id(), request, plan.catalog));
        };
        VERIFY_CONTAINS(refused({.month = 0}), "from 1 to");
        VERIFY_CONTAINS(refused({.month = 9, .until = 8}), "before the first");
        VERIFY_CONTAINS(refused({.month = 9}), "already meets");
        VERIFY_CONTAINS(refused({.month = 9, .count = 0}), "The count must be");
        VERIFY_CONTAINS(refused({.month = 9, .count = 1, .system = {"qm9700"}}), "Unknown system");
        VERIFY_CONTAINS(refusal(setAssumption(plan.project, {}, assume::goLive, QString("2027-02-30"))),
                        "go-live date");
    }

    void theTimelineMatchesThePaper() {
        // At 60% of 4 nodes, demand needs 2.4 × 2^((m − 1)/12) nodes: 3.81 in month 9 and 4.04 in month 10; 5.09 in
        // month 14; 5.71 in month 16 and 6.05 in month 17.
        Plan plan = servingPlan(4, 0.6);
        const auto racks = static_cast<double>(plan.scenario().racks.size());
        plan.project.assumptions.insert({{assume::leadTime, 10.0},
                                         {assume::siteRacks, racks + 1},
                                         {assume::sitePower, plan.number("power.it_peak") / kilo + 28}});
        const Milestone capacity = milestoneOf(plan, "capacity");
        QCOMPARE(capacity.month, 10);
        QCOMPARE(capacity.orderMonth, 7);               // 10 weeks are 2.3 months.
        QCOMPARE(milestoneOf(plan, "power").month, 17); // A third node of 10.2 kW is more than the 28 kW left.
        QCOMPARE(milestoneOf(plan, "space").month, 22); // A rack holds four, and 8.07 nodes need a fifth more.
        QCOMPARE(milestoneOf(plan, "ports").month, 22); // Eight nodes fill one switch of 64 ports.
        QCOMPARE(milestoneOf(plan, "cooling").state, Milestone::State::NoLimit);
        const double air = plan.number("cooling.to_air") / kilo + 15;
        QCOMPARE(milestoneOf(plan, "cooling", {{assume::siteRowAir, air}}).month, 14);

        const Milestone dated = milestoneOf(plan, "capacity", {{assume::goLive, QString("2027-03-01")}});
        QCOMPARE(dated.date, QDate(2027, 12, 1));
        QCOMPARE(dated.orderDate, QDate(2027, 9, 22)); // 70 days before.
        QCOMPARE(dated.orderMonth, 7);
        QCOMPARE(milestoneOf(plan, "capacity", {{assume::demandGrowth, 0.1}}).state, Milestone::State::Lasts);

        Quote quote;
        quote.leadTimeWeeks = 52;
        holdQuote(plan.project.scenarios[plan.id()], quote);
        QCOMPARE(milestoneOf(plan, "capacity").orderMonth, 7);
        plan.project.assumptions.remove(assume::leadTime);
        QCOMPARE(milestoneOf(plan, "capacity").orderMonth, -2);
    }

    void theTimelineCountsThePowerThatThePhaseWouldDraw() {
        // Month 10 takes a fifth node; its optics alone break this limit.
        const Plan plan = servingPlan(4, 0.6);
        const double drawn = grown(plan, {.month = 10, .count = 1}).number("power.it_peak") / kilo;
        QCOMPARE(milestoneOf(plan, "power", {{assume::sitePower, drawn - 0.001}}).month, 10);
        QCOMPARE(milestoneOf(plan, "power", {{assume::sitePower, drawn + 0.001}}).month, 14);
    }

    void trainingGrowsFromItsPlannedUse() {
        // 0.8 × 1.5^((m − 1)/12) passes 1 when m − 1 is over 6.6.
        QCOMPARE(milestoneOf(Plan::example(), "capacity", {{assume::demandGrowth, 0.5}}).month, 8);
        QCOMPARE(milestoneOf(tooSmall(), "capacity").state, Milestone::State::Unknown);
        QCOMPARE(milestoneOf(Plan(), "capacity").state, Milestone::State::Unknown);
    }

    void theCommandLineGivesTheTimelineAndOneMonth() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("plan.rackplan");
        must(saveProject(TwoRacks().project, path));
        const auto json = [&](const QStringList& arguments) {
            return QJsonDocument::fromJson(runCli(arguments + QStringList{path, "--format", "json"}).output);
        };
        QCOMPARE(json({"evaluate", "--month", "12"})["figures"]["power.it_peak"]["value"].toDouble(), 20400);
        QCOMPARE(json({"evaluate", "--month", "12"})["figures"]["cost.tco"]["value"].toString(), "1017602.40");
        QCOMPARE(json({"evaluate"})["tables"]["phases"][1]["bought"].toString(), "739296.00");
        // 8 busy of 16 accelerators, tripling in a year: 16.6 in month 9.
        const QJsonDocument timeline = json({"timeline", "--set", "demand_growth=2", "--set", "go_live=2027-01-01"});
        QCOMPARE(timeline["figures"]["growth.capacity_month"]["value"].toInt(), 9);
        QCOMPARE(timeline["figures"]["growth.order_date"]["value"].toString(),
                 "2027-05-12"); // 112 days before September.
        QCOMPARE(timeline["tables"]["timeline"].toArray().size(), 24);
        for (const QStringList& bad : {QStringList{"evaluate", "--month", "25"},
                                       {"timeline", "--set", "go_live=soon"},
                                       {"timeline", "--workload", "None"}})
            QCOMPARE(runCli(bad + QStringList{path}).status, 2);
    }
};

RACKRECKON_SUITE(GrowingTest)
#include "growingtest.moc"
