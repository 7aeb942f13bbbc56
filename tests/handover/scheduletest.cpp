#include "model/handover/schedule.h"

#include "model/decide/examples.h"
#include "tests/handover/exported.h"

#include <random>

using namespace rr;
using namespace rr::test;

class CableScheduleTest : public QObject {
    Q_OBJECT

    /// Each link is listed once, on ports of its own, with a cable that reaches and that the cable list counts.
    static void verifySound(const Results& results, bool isAsBought) {
        const Inventory inventory = inventoryOf(results, nullptr);
        const CableSchedule schedule = scheduleOf(inventory);
        const TrayRoute route = cablingRulesOf(inventory.parts(), results.scenario(), results.assumptions()).route;
        const auto spotOf = [&](DeviceId id) {
            const PlacedDevice placed = inventory.devices[id];
            const int height = halfUnitsOf(*placed.device, partOf(inventory.parts(), placed.device->part));
            return Spot{placed.rack->slot, placed.device->position->bottom + height / 2};
        };
        QHash<const LinkRun*, int> counts;
        QHash<DeviceId, int> ends;
        QSet<QString> used;
        QMap<PartId, QSet<QString>> cables;
        for (const ScheduledLink& link : schedule.links) {
            ++counts[link.run];
            QVERIFY(link.run->metres >= route.metresBetween(spotOf(link.lower.device), spotOf(link.upper.device)));
            used += link.label;
            for (const LinkEnd& end : {link.lower, link.upper}) {
                ++ends[end.device];
                used += inventory.hostName(end.device) + u' ' + end.port;
            }
            if (link.run->cable) cables[link.run->cable] += link.label.section(u'.', 0, 0);
        }
        QCOMPARE(used.size(), 3 * schedule.links.size());
        for (const LinkRun& run : results.cabling.links) QCOMPARE(counts[&run], run.links);
        for (const NetworkWiring& network : results.wiring.networks) {
            for (const WiredSwitch& each : network.leaves + network.spines + network.cores)
                QCOMPARE(ends[each.device], totalLinks(each.down) + totalLinks(each.up));
        }
        if (!isAsBought) return;
        for (const PartId& id : cables.keys()) QCOMPARE(cables[id].size(), results.cabling.counts[id]);
        const QString notes = notesOf({.notes = schedule.notes});
        QVERIFY2(!notes.contains("more cages"), qUtf8Printable(notes));
    }

private slots:
    void aSuperPodUnitHasItsLinks() {
        // 32 nodes of 8 rails, and as many links again to the spines.
        const Project project = must(exampleProject("superpod-h100"));
        QMap<QString, int> hops;
        for (const auto& row : rowsIn(exported(project, HandoverFormat::Cables, "cables.csv"))) {
            if (row["network"] != u"compute") continue;
            ++hops[row["hop"]];
            QCOMPARE(row["gbps"], "400");
            if (row["hop"] == u"node-leaf") QCOMPARE(row["b_device"], "leaf-" + row["a_port"].mid(7));
        }
        QCOMPARE(hops, (QMap<QString, int>{{"node-leaf", 256}, {"leaf-spine", 256}}));
    }

    void theScheduleMatchesTheBill() {
        for (const Name& example : examples()) {
            if (example.id == largestExample) continue;
            const Project project = must(exampleProject(example.id));
            for (const Scenario& scenario : project.scenarios) verifySound(evaluate(project, scenario.id), true);
        }
        verifySound(resultsOf(plannedWith("dgx-b300", 20, {.switchPart = {"sn5600"}, .planes = 2})), true);
        verifySound(resultsOf(plannedWith("dgx-a100", 130, {.switchPart = {"qm8700"}})), true);
    }

    void damagedPlansAreStillSound() {
        std::mt19937 random(11);
        const QStringList systems{"dgx-h100", "dgx-a100", "dgx-b300", "pcie-4u-8xl40s", "dell-xe9680-gaudi3"};
        for (int round = 0; round < 15 && !QTest::currentTestFailed(); ++round) {
            Project project = plannedWith(systems[round % systems.size()], 1 + static_cast<int>(random() % 70));
            removeDevices(project, [&](const Device&) { return random() % 12 == 0; });
            verifySound(resultsOf(project), true);
        }
    }

    void netboxCountsUnitsAsTheRackDoes() {
        Project project = plannedWith("dgx-h100", 2);
        const auto positionOfFirstNode = [&] {
            for (const auto& row : rowsIn(exported(project, HandoverFormat::Netbox, "6-devices.csv"))) {
                if (row["name"] == u"gpu-01") return row["position"];
            }
            return QString();
        };
        QCOMPARE(positionOfFirstNode(), "1");
        // The lowest 8 of 48 units are 41 to 48 from the top.
        for (Rack& rack : onlyScenario(project).racks) rack.numberedFromTop = true;
        QCOMPARE(positionOfFirstNode(), "41");
        QCOMPARE(rowsIn(exported(project, HandoverFormat::Netbox, "5-racks.csv")).first()["desc_units"], "true");
    }
};

RACKRECKON_SUITE(CableScheduleTest)
#include "scheduletest.moc"
