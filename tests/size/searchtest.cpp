#include "model/decide/examples.h"
#include "model/decide/growing.h"
#include "model/evaluate/evaluate.h"
#include "model/report/sizingtables.h"
#include "model/store/store.h"
#include "model/workload/pace.h"
#include "tests/size/questions.h"

#include <QTemporaryDir>

#include <random>

using namespace rr;
using namespace rr::test;

struct Built {
    double tco;
    double pace;
    QString name;
};

namespace {

QStringList threeSystems() {
    return {"dgx-h100", "smc-8u-mi300x", "smc-4u-b200-lc"};
}

/// Every count, fabric and packing of every system, judged by evaluate() alone.
QList<Built> bruteForce(const Project& project, const Catalog& catalog) {
    const Workload& workload = project.workloads.first();
    const SizingLimits limits(project, workload);
    QList<Built> feasible;
    for (const Hardware& hardware : hardwareFor(project, workload, limits, catalog)) {
        for (int units = 1; units <= hardware.mostUnits; ++units) {
            for (const FabricChoice& fabric : units == 1 ? QList{FabricChoice()} : fabricsFor(project, limits)) {
                for (const Packing& packing : hardware.packings) {
                    const auto results =
                        evaluateDesign(project, {{hardware.allotment(workload.id, units)}, fabric, packing}, catalog);
                    if (!results || !results->isFeasible() || results->cost.tco->marks.incomplete()) continue;
                    feasible.append({valueOf(results->cost.tco), paceOf(workload.kind, results->headline()->answer),
                                     results->scenario().name});
                }
            }
        }
    }
    return feasible;
}

const SystemVerdict& verdictOf(const Sizing& sizing, const QString& id) {
    return *std::ranges::find(sizing.systems, id,
                              [](const SystemVerdict& each) { return each.hardware.part.id.value; });
}

Part changed(const QString& original, const QString& id, Field field, std::optional<double> value) {
    Part part = *Catalog::builtIn().find({original});
    part.id = {id};
    part.name = id;
    if (value) {
        part.specs[field].value = *value;
    } else {
        part.specs.remove(field);
    }
    return part;
}

QString remarksOf(const Sizing& sizing) {
    return Text::joined(summaryOf(sizing).remarks, " ").toString();
}

} // namespace

class SizingTest : public QObject {
    Q_OBJECT

private slots:
    void bruteForceDoesNotBeatTheFront_data() {
        QTest::addColumn<bool>("serves");
        QTest::newRow("training, with water and 60 kW") << false;
        QTest::newRow("serving, in 25 kW racks") << true;
    }
    void bruteForceDoesNotBeatTheFront() {
        QFETCH(bool, serves);
        const Project project =
            serves ? questionOf({smallServing(30)}, {{"site.rack_kw", 25.0}, {"size.max_accelerators", 48.0}})
                   : questionOf({smallTraining(9)}, {{"site.water", 1.0},
                                                     {"site.kw", 75.0},
                                                     {"site.rack_kw", 30.0},
                                                     {"size.max_accelerators", 48.0}});
        const Catalog catalog = catalogOf(threeSystems());
        const Sizing sizing = sizeCluster(project, catalog);
        const QList<Built> all = bruteForce(project, catalog);
        QVERIFY(sizing.front.size() >= 3 && all.size() > 50);
        for (const Built& other : all) {
            const auto beats = [&](const TrialPtr& point) {
                return other.tco < point->footprint.tco && other.pace >= point->pace;
            };
            const auto matches = [&](const TrialPtr& point) {
                return point->footprint.tco <= other.tco && point->pace * (1 + 1e-6) >= other.pace;
            };
            QVERIFY2(std::ranges::none_of(sizing.front, beats), qPrintable(other.name));
            QVERIFY2(std::ranges::any_of(sizing.front, matches), qPrintable(other.name));
        }
    }

    void theBestOfALargerNeedIsTheBestOfAllCounts() {
        const Project project = questionOf({smallTraining(1.3)}, {{"size.max_accelerators", 240.0},
                                                                  {"size.fabric", QString("infiniband")},
                                                                  {"size.max_oversubscription", 1.0},
                                                                  {"site.rack_kw", 12.0}});
        const Catalog catalog = catalogOf({"dgx-h100", "smc-8u-h200"});
        const TrialPtr best = sizeCluster(project, catalog).best();
        QVERIFY(best->units > 8);
        QCOMPARE(best->footprint.tco, std::ranges::min(bruteForce(project, catalog), {}, &Built::tco).tco);
    }

    void everyProposalIsFeasibleAndEqualsItsScenario() {
        const QTemporaryDir folder;
        const Catalog catalog = catalogOf(threeSystems() << "gb200-nvl72" << "dell-r760xa-4xl40s");
        const Settings limits{{"size.rentals", 1.0}, {"site.water", 1.0}, {"size.max_accelerators", 72.0}};
        for (const QList<Workload>& workloads :
             {QList{smallTraining(9)}, QList{smallServing(30)}, QList{smallTraining(9), smallServing(30)}}) {
            const Project project = questionOf(workloads, limits);
            const QList<TrialPtr> proposals = sizeCluster(project, catalog).proposals();
            QVERIFY(proposals.size() > 5);
            for (const TrialPtr& trial : proposals) {
                const Project made = must(withDesign(project, trial->design, catalog));
                QCOMPARE(made.scenarios.size(), 1);
                must(saveProject(made, folder.filePath("design.rackplan")));
                QVERIFY(must(loadProject(folder.filePath("design.rackplan"))).scenarios == made.scenarios);
                const Results results = evaluate(made, made.scenarios.lastKey());
                QVERIFY2(results.isFeasible(), qPrintable(results.findings.value(0).message.toString()));
                QCOMPARE(results.jobs.size(), workloads.size());
                QCOMPARE(results.cost.tco.number(), trial->tco.number());
                QCOMPARE(results.figure("power.it_peak").number(), trial->peak.number());
                QCOMPARE(paceOf(workloads.first().kind, results.jobs.first().answer), trial->pace);
            }
        }
    }

    void looseningALimitNeverMakesTheBestWorse() {
        const Catalog catalog = catalogOf(threeSystems() << "pcie-4u-8xl40s");
        const QMap<QString, QList<Setting>> ladders{
            {"site.kw", {35.0, 50.0, 70.0, {}}},      {"site.rack_kw", {11.0, 17.0, 26.0, 41.0, 70.0, {}}},
            {"site.racks", {4.0, 5.0, 7.0, {}}},      {"site.water", {0.0, 1.0}},
            {"size.budget", {2.2e6, 2.6e6, 4e6, {}}}, {"size.margin", {0.6, 0.2, 0.0}},
            {"size.max_oversubscription", {1.0, 2.0}}};
        const auto bestTco = [&](const Settings& limits) {
            const Project project = questionOf({smallTraining(7)}, limits);
            const TrialPtr best = cheapestDesign(project, catalog);
            return best ? best->footprint.tco : std::numeric_limits<double>::infinity();
        };
        std::mt19937 random(7);
        int improvements = 0;
        for (int walk = 0; walk < 3; ++walk) {
            QMap<QString, QList<Setting>> left = ladders;
            Settings limits;
            for (const QString& key : ladders.keys()) limits[key] = left[key].takeFirst();
            for (double before = bestTco(limits); !left.isEmpty();) {
                const QString key = left.keys().at(static_cast<int>(random() % left.size()));
                limits[key] = left[key].takeFirst();
                if (left[key].isEmpty()) left.remove(key);
                const double after = bestTco(limits);
                QVERIFY2(after <= before, qPrintable(key));
                improvements += after < std::exchange(before, after);
            }
        }
        QVERIFY(improvements >= 6);
    }

    void trainingAndServingMayGetDifferentHardware() {
        // A tenth of the price, and too little memory and too slow links to train on.
        Catalog catalog = catalogOf({"dgx-h100"});
        catalog.put(changed("dell-r760xa-4xl40s", "bargain", Field::Price, 6000));
        const Workload large = workloadOf(WorkloadKind::Training, "llama-3.1-70b",
                                          {{"dataset_billion_tokens", 20.0}, {"deadline_days", 8.0}});
        const TrialPtr best = sizeCluster(questionOf({large, smallServing(1)}), catalog).best();
        QCOMPARE(best->design.allotments.first().part.value, "dgx-h100");
        QCOMPARE(best->design.allotments.last().part.value, "bargain");
    }

    void eachSystemSaysWhatRulesItOut() {
        const Catalog catalog = catalogOf({"dgx-h100", "dgx-b200", "smc-4u-b200-lc", "dgx-a100", "dell-r760xa-4xl40s"});
        const Sizing sizing =
            sizeCluster(questionOf({smallTraining(6)},
                                   {{"site.rack_kw", 12.0}, {"site.kw", 45.0}, {"size.max_accelerators", 56.0}}),
                        catalog);
        QVERIFY(verdictOf(sizing, "dgx-h100").isFeasible());
        QCOMPARE(verdictOf(sizing, "smc-4u-b200-lc").ruledOutBy, QList{SizingLimit::Water});
        QCOMPARE(verdictOf(sizing, "dgx-b200").why.toString(), "One takes 14.3 kW of a rack; the site allows 12 kW.");
        QCOMPARE(verdictOf(sizing, "dgx-a100").ruledOutBy, QList{SizingLimit::SitePower});
        QCOMPARE(verdictOf(sizing, "dell-r760xa-4xl40s").ruledOutBy, QList{SizingLimit::Speed});

        Workload hasty = smallServing(1);
        hasty.settings["tpot_target_ms"] = 0.5;
        QCOMPARE(verdictOf(sizeCluster(questionOf({hasty}), catalog), "dgx-h100").ruledOutBy,
                 QList{SizingLimit::Latency});
        const Workload huge = workloadOf(WorkloadKind::Training, "llama-3.1-405b", {});
        QCOMPARE(verdictOf(sizeCluster(questionOf({huge}, {{"size.max_accelerators", 16.0}}), catalog), "dgx-h100")
                     .ruledOutBy,
                 QList{SizingLimit::Memory});
    }

    void partsInDoubtStandApart() {
        Part announced = changed("dgx-h100", "announced", Field::Price, 1000);
        announced.announced = true;
        for (const Part& doubtful : {announced, changed("dgx-h100", "unpriced", Field::Price, {}),
                                     changed("dgx-h100", "unrated", Field::MaxPower, {})}) {
            Catalog catalog = catalogOf({"dgx-h100"});
            catalog.put(doubtful);
            const Sizing sizing = sizeCluster(questionOf({smallTraining(9)}), catalog);
            for (const TrialPtr& trial : sizing.proposals())
                QCOMPARE(trial->design.allotments.first().part.value, "dgx-h100");
            QVERIFY(verdictOf(sizing, doubtful.id.value).isInDoubt());
            VERIFY_CONTAINS(remarksOf(sizing), "× " + doubtful.name);
        }
    }

    void adviceIsJustEnough_data() {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<double>("value");
        QTest::addColumn<QString>("advised");
        QTest::addColumn<double>("less");
        QTest::newRow("power") << "site.kw" << 30.0 << "site.kw" << 0.98;
        QTest::newRow("time for power") << "site.kw" << 30.0 << "deadline_days" << 0.98;
        QTest::newRow("budget") << "size.budget" << 1.5e6 << "size.budget" << 0.98;
        QTest::newRow("racks") << "site.racks" << 2.0 << "site.racks" << 0.8;
        QTest::newRow("a rack") << "site.rack_kw" << 5.0 << "site.rack_kw" << 0.9;
        QTest::newRow("size") << "size.max_accelerators" << 16.0 << "size.max_accelerators" << 0.9;
    }
    void adviceIsJustEnough() {
        QFETCH(QString, limit);
        QFETCH(double, value);
        QFETCH(QString, advised);
        QFETCH(double, less);
        const Catalog catalog = catalogOf({"dgx-h100", "dgx-h200"});
        const Project project = questionOf({smallTraining(6)}, {{limit, value}});
        const Sizing sizing = sizeCluster(project, catalog);
        QVERIFY(!sizing.best());
        const auto advice = std::ranges::find(sizing.relaxations, QStringList{advised},
                                              [](const Relaxation& each) { return each.changes.keys(); });
        QVERIFY(advice != sizing.relaxations.end());
        const WorkloadId id = project.workloads.firstKey();
        QVERIFY(cheapestDesign(must(relaxed(project, id, *advice)), catalog));
        const double lower = std::get<double>(advice->changes.first()) * less;
        const bool isWhole = advised == u"site.racks" || advised == u"size.max_accelerators";
        QVERIFY(
            !cheapestDesign(must(relaxed(project, id, {{{advised, isWhole ? std::floor(lower) : lower}}})), catalog));
    }

    void twoLimitsThatBothBindAreNamedTogether() {
        const Catalog catalog = catalogOf({"smc-4u-b200-lc"});
        const Project project = questionOf({smallTraining(6)}, {{"site.kw", 5.0}});
        const QList<Relaxation> advice = sizeCluster(project, catalog).relaxations;
        QCOMPARE(advice.size(), 1);
        QCOMPARE(advice.first().changes.keys(), (QStringList{"site.add_water", "site.kw"}));
        QVERIFY(cheapestDesign(must(relaxed(project, project.workloads.firstKey(), advice.first())), catalog));
    }

    void growthAndMarginRaiseTheNeed() {
        const Project project =
            questionOf({smallServing(20)}, {{"demand_growth", 1.0}, {"size.month", 13.0}, {"size.margin", 0.25}});
        const Sizing sizing = sizeCluster(project, catalogOf({"dgx-h100"}));
        VERIFY_NEAR(sizing.pace, 20 * 2 * 1.25, 1e-9);
        QVERIFY(valueOf(sizing.best()->speed) >= 50);
    }

    void theProjectsOwnPriceOfAPartIsUsed() {
        Project project = questionOf({smallTraining(9)});
        const Catalog catalog = catalogOf({"dgx-h100"});
        const TrialPtr listed = cheapestDesign(project, catalog);
        project.parts.insert({"dgx-h100"}, changed("dgx-h100", "dgx-h100", Field::Price, 170000));
        project.parts.insert({"h100-sxm"}, *catalog.find({"h100-sxm"}));
        VERIFY_NEAR(valueOf(listed->capital) - valueOf(sizeCluster(project, catalog).best()->capital),
                    listed->units * 100000, 0.02);
    }

    void aRentalIsBilledForAllTheHoursOfItsRun() {
        const Project project = questionOf({smallTraining(30)}, {{"size.rentals", 1.0}, {"horizon_months", 1.0}});
        int longRuns = 0;
        for (const SystemVerdict& system : sizeCluster(project, catalogOf({})).systems) {
            if (!system.isFeasible()) continue;
            const Project made = must(withDesign(project, system.trial->design, Catalog::builtIn()));
            const Rental rental = made.scenarios.first().rentals.first();
            const double hours = valueOf(system.trial->speed) / 3600;
            QVERIFY(valueOf(system.trial->cash) >= rental.count * hours * *rental.hourlyRate);
            longRuns += hours > 0.8 * 730;
        }
        QVERIFY(longRuns > 0);
    }

    void theServingExampleGrowsAndRefreshesWithoutWaste() {
        const Project project = must(exampleProject("size-serving"));
        const ScenarioId id = project.scenarios.firstKey();
        const Results results = evaluate(project, id, {{"site.air_cooling", QString("contained")}});
        QCOMPARE(results.phases.size(), 2);
        QVERIFY2(results.isFeasible(), qPrintable(results.findings.value(0).message.toString()));
        QCOMPARE(std::ranges::count(results.findings, "growth.capacity-short", &Finding::code), 0);
        QVERIFY(!results.inMonth(24).wiring.of(Network::Compute).hasSwitches());

        const PhaseRequest request{
            .month = 13, .system = {"dgx-b300"}, .retired = racksToRetire(project.scenario(id), 13, true)};
        const Project both = must(addRefresh(project, id, "Refresh", request, Catalog::builtIn())).edited.project;
        const Results refreshed = evaluate(both, both.scenarios.lastKey());
        QVERIFY(!countParts(refreshed.inMonth(13).scenario().racks).contains(results.headline()->pool.part));
    }

    void anIdlePoolDoesNoWork() {
        const Project project = must(exampleProject("size-serving"));
        const ScenarioId id = project.scenarios.firstKey();
        const Project mixed =
            must(addPhase(project, id, {.month = 19, .count = 1, .system = {"dgx-h100"}}, Catalog::builtIn()))
                .edited.project;
        const Results before = evaluate(project, id), after = evaluate(mixed, id);
        // The same work for a higher TCO.
        const char* key = "serve.cost_per_million_tokens";
        VERIFY_NEAR(valueOf(after.figure(key) / before.figure(key)), valueOf(after.cost.tco / before.cost.tco), 1e-6);
    }

    void aCancelledSearchBuildsNothing() {
        SizingProgress progress;
        progress.cancelled = true;
        QVERIFY(!sizeCluster(questionOf({smallTraining(9)}), Catalog::builtIn(), {}, &progress).best());
        QCOMPARE(progress.designsBuilt.load(), 0);
    }

    void missingAndContradictoryLimitsNameTheirField() {
        const auto blamed = [](const Project& project) {
            QStringList keys;
            for (const Finding& finding : checkSizingLimits(project, project.workloads.firstKey()))
                keys.append(finding.subject);
            return keys;
        };
        QCOMPARE(blamed(questionOf({smallTraining(9)})), QStringList());
        QCOMPARE(
            blamed(questionOf({smallTraining(800)}, {{"site.kw", 20.0}, {"site.rack_kw", 30.0}, {"size.month", 25.0}})),
            (QStringList{"site.rack_kw", "size.month", "deadline_days"}));
        QCOMPARE(blamed(questionOf({workloadOf(WorkloadKind::Serving, "qwen3-32b", {})})),
                 (QStringList{"request_rate", "tpot_target_ms"}));
        Project euros = questionOf({smallTraining(9)});
        euros.currency = *Currency::fromCode(u"EUR");
        QCOMPARE(blamed(euros), QStringList{"fx.USD"});
    }
};

RACKRECKON_SUITE(SizingTest)
#include "searchtest.moc"
