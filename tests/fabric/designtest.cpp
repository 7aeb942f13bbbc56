#include "model/fabric/design.h"

#include "model/fabric/metrics.h"
#include "model/fabric/trunks.h"
#include "tests/plans/plans.h"
#include "tests/support/programs.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace rr;
using namespace rr::test;

namespace {

Result<NetworkWiring> treeOf(const QString& switchId, const FabricRequest& request) {
    return fatTree(request, *Catalog::builtIn().find({switchId}), Catalog::builtIn());
}

/// A fabric of any size and policy, with some of its switches taken away.
NetworkWiring randomFabric(std::mt19937& random) {
    const auto upTo = [&](int most) { return 1 + static_cast<int>(random() % most); };
    const FabricRequest request{upTo(120), 1 << (upTo(4) - 1), {}, {upTo(2) == 1, 0.5 + upTo(5) / 2.0, upTo(2)}};
    Part small = *Catalog::builtIn().find({"qm9700"});
    small.ports.first().count = 16 * upTo(3);
    const NetworkWiring whole = must(fatTree(request, small, Catalog::builtIn()));
    NetworkWiring network{.policy = whole.policy};
    for (const Endpoint& node : whole.endpoints)
        network.endpoints.append({.links = node.links, .adapterRate = node.adapterRate});
    const auto keepMost = [&](QList<WiredSwitch>& tier, const QList<WiredSwitch>& all) {
        for (const WiredSwitch& each : all) {
            if (upTo(12) > 1) tier.append({.ports = each.ports});
        }
    };
    keepMost(network.leaves, whole.leaves);
    keepMost(network.spines, whole.spines);
    keepMost(network.cores, whole.cores);
    return network;
}

NetworkWiring wired(NetworkWiring network) {
    wireNetwork(network);
    return network;
}

/// The spines that each leaf is cabled to.
std::vector<QSet<int>> spinesOfLeaves(const NetworkWiring& network) {
    std::vector<QSet<int>> spines(network.leaves.size());
    for (const Trunk& trunk : leafTrunks(network)) spines[trunk.lower].insert(trunk.upper);
    return spines;
}

} // namespace

class FabricDesignTest : public QObject {
    Q_OBJECT

private slots:
    void reproducesPublishedDesigns_data() {
        QTest::addColumn<QString>("switchId");
        QTest::addColumn<QList<int>>("asked");  // Nodes, rails, planes, Gb/s a link.
        QTest::addColumn<QList<int>>("counts"); // Leaves, spines, cores and, where printed, the links above each tier.
        const auto row = [](const char* name, const char* switchId, const QList<int>& asked, const QList<int>& counts) {
            QTest::newRow(name) << QString(switchId) << asked << counts;
        };
        // NVIDIA's SuperPOD and HGX reference architectures. A two-plane design's links are twice its printed cables.
        row("h100-1su", "qm9700", {31, 8, 1, 400}, {8, 4, 0, 256, 0});
        row("h100-2su", "qm9700", {63, 8, 1, 400}, {16, 8, 0, 512, 0});
        row("h100-4su", "qm9700", {127, 8, 1, 400}, {32, 16, 0, 1024, 0});
        row("b200-2su-full", "qm9700", {64, 8, 1, 400}, {16, 8, 0, 512, 0});
        row("b200-4su-full", "qm9700", {128, 8, 1, 400}, {32, 16, 0, 1024, 0});
        row("b200-16su-full", "qm9700", {512, 8, 1, 400}, {128, 128, 64, 4096, 4096});
        row("b200-64su-full", "qm9700", {2048, 8, 1, 400}, {512, 512, 256, 16384, 16384});
        row("b300-xdr-1su", "q3400", {72, 8, 1, 800}, {8, 4, 0, 576, 0});
        row("b300-xdr-2su", "q3400", {144, 8, 1, 800}, {16, 8, 0, 1152, 0});
        row("b300-xdr-4su", "q3400", {288, 8, 1, 800}, {32, 18, 0, 2304, 0});
        row("b300-xdr-18su", "q3400", {1296, 8, 1, 800}, {144, 72, 0, 10368, 0});
        row("b300-spx-1su", "sn5600", {64, 8, 2, 400}, {16, 8, 0, 1024, 0});
        row("b300-spx-2su", "sn5600", {128, 8, 2, 400}, {32, 16, 0, 2048, 0});
        row("b300-spx-4su", "sn5600", {256, 8, 2, 400}, {64, 32, 0, 4096, 0});
        row("b300-spx-8su", "sn5600", {512, 8, 2, 400}, {128, 64, 0, 8192, 0});
        row("b300-spx-16su", "sn5600", {1024, 8, 2, 400}, {256, 128, 0, 16384, 0});
        row("gb300-2su", "q3400", {288, 4, 1, 800}, {16, 8, 0});
        row("gb300-4su", "q3400", {576, 4, 1, 800}, {32, 18, 0});
        row("gb300-8su", "q3400", {1152, 4, 1, 800}, {64, 36, 0});
        row("gb300-16su", "q3400", {2304, 4, 1, 800}, {128, 72, 0});
        row("hgx-b300-32n", "sn5600", {32, 8, 2, 400}, {8, 4, 0});
        row("hgx-b300-64n", "sn5600", {64, 8, 2, 400}, {16, 8, 0});
        row("hgx-b300-128n", "sn5600", {128, 8, 2, 400}, {32, 16, 0});
    }

    void reproducesPublishedDesigns() {
        QFETCH(QString, switchId);
        QFETCH(QList<int>, asked);
        QFETCH(QList<int>, counts);
        const NetworkWiring network =
            must(treeOf(switchId, {asked[0], asked[1], BitsPerSecond{asked[3] * giga}, {true, 1, asked[2]}}));
        QMap<QString, int> sizes;
        for (const Figure& figure : sizeFiguresOf(network))
            sizes[figure->key] = static_cast<int>(minOf(valueOf(figure), 1e9));
        const QList<int> found{sizes["fabric.leaf_switches"], sizes["fabric.spine_switches"],
                               sizes["fabric.core_switches"], sizes["fabric.leaf_spine_links"],
                               sizes["fabric.spine_core_links"]};
        QCOMPARE(found.mid(0, counts.size()), counts);
        QCOMPARE(sizes["fabric.node_leaf_links"], asked[0] * asked[1] * asked[2]);
        QCOMPARE(oversubscriptionOf(network).number(), 1.0);
    }

    void theCommandDesignsAndRefuses() {
        const Run run = runCli({"fabric", "--nodes", "32", "--rails", "8", "--switch", "sn5600", "--link-gbps", "400",
                                "--format", "json"});
        const QJsonObject figures = QJsonDocument::fromJson(run.output)["figures"].toObject();
        QCOMPARE(figures["fabric.leaf_switches"]["value"].toInt(), 4);
        QCOMPARE(figures["fabric.spine_switches"]["value"].toInt(), 2);
        QCOMPARE(figures["fabric.bisection"]["value"].toDouble(), 128 * 400e9);

        // Three tiers of 64 ports join 64³ / 4 = 65,536 adapters.
        QCOMPARE(runCli({"fabric", "--nodes", "8192", "--switch", "qm9700"}).status, 0);
        const Run tooMany = runCli({"fabric", "--nodes", "8193", "--switch", "qm9700"});
        QCOMPARE(tooMany.status, 2);
        VERIFY_CONTAINS(tooMany.errors, "three tiers");
        VERIFY_CONTAINS(tooMany.errors, "q3400");
        VERIFY_CONTAINS(runCli({"fabric", "--nodes", "8", "--switch", "qm9700", "--link-gbps", "800"}).errors,
                        "400 Gb/s");
        VERIFY_CONTAINS(runCli({"fabric", "--nodes", "0", "--switch", "qm9700"}).errors, "nodes");
    }

    void aDesignWiresEveryNodeAtItsRatio() {
        std::mt19937 random(4);
        for (int round = 0; round < 150; ++round) {
            const FabricPolicy policy{random() % 2 == 0, 1 + static_cast<double>(random() % 5) / 2,
                                      1 + static_cast<int>(random() % 2)};
            const FabricRequest request{1 + static_cast<int>(random() % 700), 1 << (random() % 4), {}, policy};
            const NetworkWiring network = must(treeOf(round % 2 == 0 ? "qm9700" : "qm8700", request));
            QVERIFY(
                std::ranges::all_of(network.endpoints, [](const Endpoint& node) { return node.group.has_value(); }));
            QVERIFY2(valueOf(oversubscriptionOf(network)) <= policy.oversubscription * (1 + 1e-9),
                     qPrintable(QString::number(round)));
        }
    }

    void linksNeverExceedPorts() {
        std::mt19937 random(5);
        for (int round = 0; round < 150; ++round) {
            const NetworkWiring network = wired(randomFabric(random));
            for (const QList<WiredSwitch>* tier : {&network.leaves, &network.spines, &network.cores}) {
                for (const WiredSwitch& each : *tier)
                    QVERIFY(totalLinks(each.down) + totalLinks(each.up) <= each.ports.count);
            }
            // Both ends of every trunk agree with their switches, and stay in one plane.
            const auto check = [&](const std::vector<Trunk>& trunks, const QList<WiredSwitch>& lower,
                                   const QList<WiredSwitch>& upper) {
                QList<int> up(lower.size());
                QList<int> down(upper.size());
                for (const Trunk& trunk : trunks) {
                    up[trunk.lower] += trunk.links;
                    down[trunk.upper] += trunk.links;
                    QCOMPARE(trunk.lower % network.planes, trunk.upper % network.planes);
                }
                for (int index = 0; index < lower.size(); ++index) QCOMPARE(up[index], totalLinks(lower[index].up));
                for (int index = 0; index < upper.size(); ++index) QCOMPARE(down[index], totalLinks(upper[index].down));
            };
            check(leafTrunks(network), network.leaves, network.spines);
            check(spineTrunks(network), network.spines, network.cores);
        }
    }

    void aPodThatIsNotFullKeepsItsOwnSpines() {
        // 1,280 nodes are 40 groups of 32: a pod of 32 groups and one of 8. At 1:1 a leaf has 32 uplinks and a spine 32
        // downlinks, so each rail takes 32 spines for the first pod and 8 for the second.
        const NetworkWiring network = must(treeOf("qm9700", {1280, 8, {}, {true, 1, 1}}));
        QCOMPARE(network.spines.size(), 8 * (32 + 8));
        const std::vector<QSet<int>> spines = spinesOfLeaves(network);
        QCOMPARE(std::ssize(spines), 40 * 8);
        for (int leaf = 0; leaf < 40 * 8; ++leaf) {
            const bool isInFirstPod = leaf < 32 * 8;
            const int firstOfRail = (isInFirstPod ? 0 : 32 * 8) + leaf % 8;
            QCOMPARE(spines[leaf].size(), isInFirstPod ? 32 : 8);
            QCOMPARE(spines[leaf], spines[firstOfRail]);
        }
    }

    void noLeafOfASmallLastPodHangsOnOneSpine() {
        // Each leaves one or two groups for the second pod.
        for (const auto& [nodes, ratio] : {std::pair{1056, 1.0}, {1376, 2.0}, {1420, 2.0}, {1584, 3.0}, {1632, 3.0}}) {
            const NetworkWiring network = must(treeOf("qm9700", {nodes, 8, {}, {true, ratio, 1}}));
            QVERIFY(network.groups > network.groupsPerPod());
            for (const QSet<int>& spines : spinesOfLeaves(network))
                QVERIFY2(spines.size() > 1, qPrintable(QString::number(nodes)));
        }
    }

    /// The traffic model and topology.conf both take it that a rail needs no core within a pod.
    void theLeavesOfARailMeetAtASpineOfTheirPod() {
        std::mt19937 random(7);
        const auto upTo = [&](int most) { return 1 + static_cast<int>(random() % most); };
        Part small = *Catalog::builtIn().find({"qm9700"});
        small.ports.first().count = 16;
        int withCores = 0;
        for (int round = 0; round < 80; ++round) {
            const FabricRequest request{upTo(120), 1 << upTo(3), {}, {upTo(3) > 1, 0.5 + upTo(5) / 2.0, upTo(2)}};
            const NetworkWiring network = must(fatTree(request, small, Catalog::builtIn()));
            if (network.cores.isEmpty()) continue;
            ++withCores;
            const std::vector<QSet<int>> spines = spinesOfLeaves(network);
            const int rails = network.leavesPerGroup;
            const int leavesPerPod = rails * network.groupsPerPod();
            for (int one = 0; one < network.groups * rails; ++one) {
                for (int other = one / leavesPerPod * leavesPerPod + one % rails; other < one; other += rails)
                    QVERIFY2(spines[one].intersects(spines[other]), qPrintable(QString::number(round)));
            }
        }
        QVERIFY(withCores > 20);
    }

    void removingASpineNeverRaisesBisectionBandwidth() {
        std::mt19937 random(6);
        int lowered = 0;
        for (int round = 0; round < 60; ++round) {
            NetworkWiring network = randomFabric(random);
            for (int removed = 0; removed < 4 && !network.spines.isEmpty(); ++removed) {
                const double before = bisectionOf(wired(network)).number().value_or(0);
                network.spines.removeLast();
                const double after = bisectionOf(wired(network)).number().value_or(0);
                QVERIFY2(after <= before, qPrintable(QString::number(round)));
                lowered += after < before ? 1 : 0;
            }
        }
        QVERIFY(lowered > 30);
    }
};

RACKRECKON_SUITE(FabricDesignTest)
#include "designtest.moc"
