
#include "model/plan/fabricassumptions.h"
#include "model/workload/models.h"
#include "tests/plans/plans.h"

#include <numeric>

using namespace rr;
using namespace rr::test;

namespace {

PartCounts computeCabling(const Results& results) {
    return results.cabling.byNetwork.at(static_cast<size_t>(Network::Compute));
}

/// Two nodes in one rack, and their switch in another, so many columns along the row.
Plan switchAtColumn(int column) {
    Plan plan;
    plan.addRack("rack-48u", {"dgx-h100", "dgx-h100"});
    plan.addRack("rack-48u", {"qm9700"});
    Rack far = plan.scenario().racks.last();
    far.slot.column = column;
    must(plan.attempt([&](PlanEditor& editor) { return editor.updateRack(far); }));
    return plan;
}

} // namespace

class CablingTest : public QObject {
    Q_OBJECT

private slots:
    void measuresTheTrayRoute() {
        const TrayRoute route{0.6, 2.4, 2.6, 1};
        // 20 U is 0.889 m.
        VERIFY_NEAR(route.metresBetween({{0, 0}, 10}, {{0, 0}, 50}), 0.889 + 1, 1e-9);
        VERIFY_NEAR(route.metresBetween({{0, 0}, 40}, {{2, 5}, 80}),
                    (2.6 - 0.889) + (2.6 - 1.778) + 5 * 0.6 + 2 * 2.4 + 1, 1e-9);
        QCOMPARE(stockLengths.at(stockFor(3)), 3);
        QCOMPARE(stockLengths.at(stockFor(3.01)), 5);
        QCOMPARE(stockLengths.at(stockFor(11.33)), 15);
    }

    void aNonBlockingFabricOf256LinksCanBeCabled() {
        const Results results = Plan::example().results({{assume::copper, 0.0}});
        QCOMPARE(computeCabling(results),
                 (PartCounts{{{"optic-2x400g-sr"}, 384}, {{"optic-400g-sr"}, 256}, {{"fibre-mpo12"}, 512}}));
    }

    void reachChoosesTheMedium() {
        Plan together;
        together.addRack("rack-48u", {"dgx-h100", "dgx-h100", "qm9700"});
        QCOMPARE(computeCabling(together.results()), (PartCounts{{{"dac-2x400g"}, 8}}));
        QCOMPARE(computeCabling(switchAtColumn(20).results()),
                 (PartCounts{{{"optic-2x400g-sr"}, 8}, {{"optic-400g-sr"}, 16}, {{"fibre-mpo12"}, 16}}));
        // 60 m along the row is past multimode's 50 m.
        const Results far = switchAtColumn(100).results();
        QCOMPARE(computeCabling(far),
                 (PartCounts{{{"optic-2x400g-dr"}, 8}, {{"optic-400g-dr"}, 16}, {{"fibre-mpo12-sm"}, 16}}));
        QCOMPARE(far.figure("fabric.optics_power").number(), 8 * 16.0);
        QVERIFY(switchAtColumn(1000).results().cost.capital->marks.incomplete());
    }

    void noSplitterJoinsTwoSwitches() {
        const Results results = Plan::example().results();
        int twinPort = 0;
        for (const LinkRun& run : results.cabling.links) {
            QVERIFY(run.cable.value != (run.hop == Hop::NodeToLeaf ? "dac-twin-400g" : "dac-2x400g"));
            twinPort += run.cable.value == "dac-twin-400g" ? run.links : 0;
        }
        QCOMPARE(twinPort, 256); // Leaves and spines share a rack.
    }

    void opticsReachTheTotalsOnce() {
        const Results near = switchAtColumn(20).results();
        const Results far = switchAtColumn(100).results();
        QCOMPARE(valueOf(far.cost.capital - near.cost.capital),
                 8 * (1500 - 1100) + 16 * (1000 - 700) + 16 * (120 - 100));
        QCOMPARE(valueOf(far.facility.power.peak), valueOf(near.facility.power.peak));
        VERIFY_NEAR(valueOf(far.facility.power.average - near.facility.power.average), 8 * (16 - 15), 1e-6);
    }

    void aQuotedMediumThatReachesIsUsed() {
        Plan plan;
        plan.addRack("rack-48u", {"dgx-h100", "dgx-h100", "qm9700"});
        for (const char* part : {"optic-2x400g-sr", "optic-400g-sr", "fibre-mpo12"}) {
            const auto id = plan.project.newId<LineId>();
            plan.project.scenarios[plan.id()].lines.insert(
                id, {.id = id, .part = {part}, .quantity = 16, .origin = LineOrigin::QuoteRow});
        }
        QCOMPARE(computeCabling(plan.results()).value({"fibre-mpo12"}), 16);
    }

    void aLargePlanHasACableForEveryLink() {
        // Rows of some 40 racks, and so many controllers that a 100G switch would be the cheaper by the port.
        QVERIFY(Plan::of("dgx-b300", 600).results().cabling.unmatched.empty());
    }

    void everyShippingSystemComesOutComplete() {
        for (const Part& system : Catalog::builtIn().parts()) {
            if (system.accelerators() == 0 || system.announced) continue;
            for (const int count : {3, 40}) {
                const Results results =
                    Plan::of(system.id.value, count, {.model = must(loadModel("qwen3-0.6b"))}).results();
                const QString where = QStringLiteral("%1 × %2").arg(count).arg(system.id.value);
                QVERIFY2(results.cabling.unmatched.empty() && !results.cost.of(Category::Network)->marks.incomplete(),
                         qPrintable(where));
                const Parts& parts = results.project.parts;
                for (const LinkRun& run : results.cabling.links) {
                    for (const PartId& id : {run.cable, run.upperOptic, run.lowerOptic}) {
                        if (!id) continue;
                        QVERIFY2(parts[id].number(Field::Reach) >= run.metres, qPrintable(where));
                        QCOMPARE(parts[id].word(Field::FibreMode), parts[run.cable].word(Field::FibreMode));
                    }
                }
                // No rack's switches get more modules than they have cages.
                QMap<RackId, int> cages;
                for (const NetworkWiring& network : results.wiring.networks) {
                    for (const WiredSwitch& each : network.leaves + network.spines + network.cores) {
                        if (network.network != Network::Management)
                            cages[each.rack] += each.ports.count / each.ports.portsPerCage;
                    }
                }
                for (const auto& [rack, modules] : results.cabling.inSwitches.asKeyValueRange())
                    QVERIFY2(std::accumulate(modules.begin(), modules.end(), 0) <= cages[rack], qPrintable(where));
            }
        }
    }
};

RACKRECKON_SUITE(CablingTest)
#include "cablingtest.moc"
