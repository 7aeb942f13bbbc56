#include "model/decide/examples.h"
#include "model/decide/remedy.h"
#include "model/workload/models.h"
#include "tests/plans/plans.h"

using namespace rr;
using namespace rr::test;

class ExampleTest : public QObject {
    Q_OBJECT

private slots:
    void isThePublishedSuperPodUnit() {
        const Plan plan = Plan::example();
        const Results results = plan.results();
        QCOMPARE(codesOf(results, Severity::Error) + codesOf(results, Severity::Warning), QStringList());
        QCOMPARE(valueOf(results.accelerators), 256);
        QCOMPARE(results.figure("memory.fits").truth(), true);
        QCOMPARE(results.headline()->workload.model.name, "Llama 3.1 70B");
        QCOMPARE(results.figure("fabric.leaf_switches").number(), 8.0);
        QCOMPARE(results.figure("fabric.spine_switches").number(), 4.0);
        for (int number = 1; number <= 8; ++number) {
            const Rack rack = plan.rack("A" + QString::number(number));
            QCOMPARE(countParts(rack), (PartCounts{{{"dgx-h100"}, 4}, {{"pdu-415v-32a-3p"}, 3}, {{"rack-48u"}, 1}}));
            QCOMPARE(results.facility.racks[rack.id].peak.value, 40800);
            QCOMPARE(results.facility.racks[rack.id].feedLimit->value, 43600);
        }
    }

    void theLargestHasThePaperCounts() {
        const Plan plan{must(exampleProject(largestExample))};
        const Results results = plan.results();
        QCOMPARE(codesOf(results, Severity::Error) + codesOf(results, Severity::Warning), QStringList());
        QCOMPARE(valueOf(results.accelerators), 12500 * 8);
        QCOMPARE(results.figure("memory.fits").truth(), true);
        QCOMPARE(results.headline()->plan.nodesUsed, 12500);

        // A leaf gives 72 of its 144 ports to nodes, so 12,500 nodes need 174 leaves on each of 8 rails. A spine has
        // 72 links down and 72 up, and a core 144 down.
        const int leaves = 174 * 8;
        QCOMPARE(results.figure("fabric.leaf_switches").number(), leaves);
        QCOMPARE(results.figure("fabric.spine_switches").number(), leaves);
        QCOMPARE(results.figure("fabric.core_switches").number(), leaves / 2);
        QCOMPARE(results.figure("fabric.node_leaf_links").number(), 100000);
        QCOMPARE(results.figure("fabric.leaf_spine_links").number(), leaves * 72);
        QCOMPARE(results.figure("fabric.spine_core_links").number(), leaves * 72);
        QCOMPARE(results.figure("fabric.bisection").number(), 100000 * 800e9 / 2);
        QCOMPARE(results.oversubscription.number(), 1);
        QVERIFY(results.cabling.unmatched.empty());

        // Four nodes of 14.5 kW are more than air takes from a rack, so each rack of them has a door. There is one
        // working storage unit for 64 GPUs and one cold unit for 1,024, rounded up.
        const PartCounts parts = countParts(plan.scenario().racks);
        const auto holdsFour = [](const Rack& rack) { return countParts(rack).value({"dgx-b300"}) == 4; };
        QCOMPARE(std::ranges::count_if(plan.scenario().racks, holdsFour), 12500 / 4);
        QCOMPARE(parts[{"rdhx-dcd35"}], 12500 / 4);
        QCOMPARE(parts[{"q3400"}], leaves * 5 / 2);
        QCOMPARE(parts[{"ddn-ai400x2"}], 1563);
        QCOMPARE(parts[{"object-4u60"}], 98);
    }

    void eachHasItsOwnDescription() {
        QSet<QString> sentences{QString()};
        for (const Name& example : examples()) sentences.insert(exampleDescription(example.id).toString());
        QCOMPARE(sentences.size(), examples().size() + 1);
        QVERIFY(exampleDescription("none").isEmpty());
    }

    void aFifthNodeOverloadsItsFeeds() {
        Plan plan = Plan::example();
        must(plan.attempt(
            [&](PlanEditor& editor) { return editor.addNear({.part = {"dgx-h100"}}, plan.rack("A3").id); }));
        const Results results = plan.results();
        const Finding finding = *findingOf(results, "rack.power.over-budget");
        QVERIFY(finding.isOpenError());
        QCOMPARE(finding.message.toString(), "Rack A3 draws 51 kW; with one feed lost, 43.6 kW remain. "
                                             "Also exceeded: Power a rack (41 kW), Air cooling (41 kW).");
        QCOMPARE(codesOf(results, Severity::Error), QStringList{finding.code});
        QCOMPARE(finding.racks, QList{plan.rack("A3").id});
        QCOMPARE(remedyFor(results, finding, plan.catalog)->label.toString(), "Move gpu-33 to a new rack");

        // A waiver of one limit is no waiver of the next.
        for (const char* code :
             {"rack.power.over-budget", "rack.power.over-site-limit", "rack.cooling.over-air-limit"}) {
            const Finding worst = plan.results().findings.first();
            QVERIFY(worst.isOpenError() && worst.code == code);
            plan.project = must(setWaiver(plan.project, plan.id(), worst, "Power-capped"));
        }
        QVERIFY(plan.results().isFeasible());
        VERIFY_CONTAINS(refusal(setWaiver(plan.project, plan.id(), finding, " ")), "reason");
    }

    void twoSpinesFewerDoNotSlowThisJob() {
        Plan plan = Plan::example();
        const Results before = plan.results();
        plan.remove({"spine-3", "spine-4"});
        const Results after = plan.results();
        QCOMPARE(after.oversubscription.number(), 2.0);
        QCOMPARE(codesOf(after, Severity::Warning), QStringList{"fabric.oversubscribed"});
        QCOMPARE(after.headline()->answer.stepTime.number(), before.headline()->answer.stepTime.number());
        VERIFY_CONTAINS(after.oversubscription->note.toString(), "Each rail of this job sits on one leaf");
        QCOMPARE(remedyFor(after, *findingOf(after, "fabric.oversubscribed"), plan.catalog)->label.toString(),
                 "Add 2 spines");
    }

    void everySystemComesOutWithoutAnError() {
        for (const Part& system : Catalog::builtIn().parts()) {
            if (!system.isNode()) continue;
            for (const int count : {1, 5, 33}) {
                const Results results =
                    Plan::of(system.id.value, count, {.model = must(loadModel("qwen3-0.6b"))}).results();
                const QString where = QStringLiteral("%1 × %2: ").arg(count).arg(system.id.value);
                QVERIFY2(results.isFeasible(), qPrintable(where + results.findings.value(0).message.toString()));
                QVERIFY2(!findingOf(results, "fabric.stranded") && !findingOf(results, "fabric.oversubscribed"),
                         qPrintable(where));
                QCOMPARE(valueOf(results.accelerators), count * system.accelerators());
            }
        }
    }

    void staffGrowsWithANewPlan() {
        VERIFY_NEAR(Plan::of("dgx-h100", 128).number("cost.staff"), 4 * 250000 * 2, 0.12); // Half a cent a month.
    }

    void keepsToThePowerOfARack() {
        for (const double kilowatts : {15.0, 25.0, 60.0}) {
            const Results results = Plan::of("dgx-b300", 9, {.rackPower = Watts{kilowatts * kilo}}).results();
            QVERIFY2(results.isFeasible(), qPrintable(results.findings.value(0).message.toString()));
            QCOMPARE(std::ranges::count(
                         results.facility.racks, 0.0,
                         [&](const RackLoad& load) { return load.peak.value > kilowatts * kilo ? 0.0 : 1.0; }),
                     0);
        }
    }

    void namesWhyAPlanCannotBeMade() {
        const auto why = [](PlanRequest request) {
            request.model = must(loadModel("llama-3.1-8b"));
            return refusal(newPlan(request, Catalog::builtIn()));
        };
        VERIFY_CONTAINS(why({.system = {"gb200-nvl72"}, .rackPower = Watts{41000}}), "132 kW");
        VERIFY_CONTAINS(why({.system = {"dell-xe9680-gaudi3"}, .count = 4, .switchPart = {"qm9700"}}), "Ethernet");
        VERIFY_CONTAINS(why({.system = {"dgx-h100"}, .count = 2000, .switchPart = {"sn4700"}}), "three tiers");
        VERIFY_CONTAINS(why({.system = {"dgx-h101"}}), "dgx-h100");
    }
};

RACKRECKON_SUITE(ExampleTest)
#include "exampletest.moc"
