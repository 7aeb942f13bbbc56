#include "model/core/files.h"
#include "model/handover/names.h"
#include "model/plan/editor.h"
#include "model/plan/edits.h"
#include "model/store/store.h"
#include "tests/handover/exported.h"
#include "tests/support/programs.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <sys/resource.h>

#include <csignal>
#include <random>

using namespace rr;
using namespace rr::test;
using enum HandoverFormat;

class HandoverConfigTest : public QObject {
    Q_OBJECT

    static Project withServing(Project project, const Settings& settings, double share) {
        const Model model = project.workloads.first().model;
        project = must(putWorkload(project, {{}, "Chat", WorkloadKind::Serving, model, settings}));
        return must(assign(project, project.scenarios.firstKey(), project.workloads.lastKey(), {.share = share}));
    }

    static Project withRackOf(const Project& project, const QStringList& parts) {
        return must(edit(project, project.scenarios.firstKey(), Catalog::builtIn(),
                         [&](PlanEditor& editor) {
                             const RackId rack = must(editor.addRack({"rack-48u"}));
                             for (const QString& part : parts)
                                 must(editor.addNear(must(editor.newDevice({part})), rack));
                             return Result<void>();
                         }))
            .project;
    }

private slots:
    void railLeavesAreOneSwitch() {
        // A QM9700 leaf has 32 ports for nodes. 2,048 GB are 1,953,125 MiB.
        const Handover files = must(handOver(resultsOf(plannedWith("dgx-h100", 64)), Slurm));
        QCOMPARE(settingsIn(fileOf(files, "topology.conf")),
                 QStringList({"SwitchName=leaf-group-1 Nodes=gpu-[01-32]", "SwitchName=leaf-group-2 Nodes=gpu-[33-64]",
                              "SwitchName=spine-group-1 Switches=leaf-group-[1-2]"}));
        QVERIFY(settingsIn(fileOf(files, "slurm.conf"))
                    .contains("NodeName=gpu-[01-64] RealMemory=1953125 Gres=gpu:h100:8"));
        QCOMPARE(settingsIn(fileOf(files, "gres.conf")),
                 QStringList{"NodeName=gpu-[01-64] Name=gpu Type=h100 File=/dev/nvidia[0-7]"});
    }

    void withoutSpinesGroupsStayApart() {
        Project project = plannedWith("dgx-h100", 128);
        QCOMPARE(settingsIn(exported(project, Nccl, "nccl.conf")),
                 QStringList({"NCCL_IB_DISABLE=0", "NCCL_CROSS_NIC=2"}));
        removeDevices(project, [](const Device& device) { return device.name.startsWith("spine-"); });
        // With all 64 ports of a leaf for nodes.
        QCOMPARE(
            settingsIn(exported(project, Slurm, "topology.conf")),
            QStringList({"SwitchName=leaf-group-1 Nodes=gpu-[01-64]", "SwitchName=leaf-group-2 Nodes=gpu-[65-128]"}));
        VERIFY_CONTAINS(exported(project, Nccl, "nccl.conf"), "\nNCCL_CROSS_NIC=0");
    }

    void migAndSharesFollowTheWorkloads() {
        // A quarter of 16 nodes; seven slices hold three 2g instances, on each of 8 GPUs.
        const Project project = withServing(plannedWith("dgx-h200", 16), {{"mig", "2g"}}, 0.25);
        const Handover slurm = must(handOver(resultsOf(project), Slurm));
        VERIFY_CONTAINS(fileOf(slurm, "slurm.conf"), "\nNodeName=gpu-[01-12] RealMemory=1953125 Gres=gpu:h200:8\n");
        VERIFY_CONTAINS(fileOf(slurm, "slurm.conf"), "\nNodeName=gpu-[13-16] RealMemory=1953125 Gres=gpu:2g.35gb:24\n");
        VERIFY_CONTAINS(fileOf(slurm, "gres.conf"), "\nNodeName=gpu-[13-16] AutoDetect=nvml\n");
        VERIFY_CONTAINS(fileOf(slurm, "fairshare.sh"), " account train-llama-3-1-8b Parent=dgx-h200 Fairshare=75\n");
        VERIFY_CONTAINS(fileOf(slurm, "fairshare.sh"), " account chat Parent=dgx-h200 Fairshare=25\n");
        const QString values = exported(project, Kubernetes, "gpu-operator-values.yaml");
        VERIFY_CONTAINS(values, "  strategy: mixed\n");
        QVERIFY(!values.contains("timeSlicing"));
        QVERIFY(exported(project, Kubernetes, "label-nodes.sh")
                    .contains(QRegularExpression("node gpu-13 gpu-14 gpu-15 gpu-16[^#]*mig.config=all-2g.35gb\n")));
    }

    void anUnknownMigProfileIsAPlaceholder() {
        const Project project = withServing(plannedWith("dgx-b300", 2), {{"mig", "3g"}}, 0.5);
        VERIFY_CONTAINS(exported(project, Slurm, "slurm.conf"), " Gres=gpu:16\n");
        VERIFY_CONTAINS(exported(project, Kubernetes, "label-nodes.sh"),
                        "\n# kubectl label --overwrite node gpu-02 nvidia.com/mig.config=all-3g.FILL_INgb\n");
    }

    void mixedPoolsGetTheirOwnLines() {
        const Project project =
            withRackOf(plannedWith("dgx-h100", 4), {"smc-8u-mi300x", "dell-xe9680-gaudi3", "cpu-compute-2u"});
        const Results results = resultsOf(project);
        const Handover slurm = must(handOver(results, Slurm));
        QCOMPARE(settingsIn(fileOf(slurm, "slurm.conf")).filter("PartitionName=").size(), 4);
        VERIFY_CONTAINS(fileOf(slurm, "gres.conf"), "\nNodeName=gpu-05 AutoDetect=rsmi\n");
        VERIFY_CONTAINS(fileOf(slurm, "gres.conf"), "\n# NodeName=gpu-06 Name=gpu Type=gaudi_3 Count=8 File=FILL_IN\n");
        // Gaudi speaks only Ethernet, so the InfiniBand fabric leaves it out.
        VERIFY_CONTAINS(fileOf(slurm, "topology.conf"), "\nSwitchName=unwired-1 Nodes=gpu-06\n");
        VERIFY_CONTAINS(notesOf(slurm), "Not wired to a compute fabric: gpu-06.");
        const Handover libraries = must(handOver(results, Nccl));
        VERIFY_CONTAINS(fileOf(libraries, "nccl.conf"), "on gpu-[01-04].");
        VERIFY_CONTAINS(fileOf(libraries, "rccl.conf"), "on gpu-05.");
        const QString alerts = fileOf(must(handOver(results, Monitoring)), "alerts.yaml");
        VERIFY_CONTAINS(alerts, R"({node=~"gpu-01|gpu-02|gpu-03|gpu-04"} > 700)");
        VERIFY_CONTAINS(alerts, R"({node=~"gpu-05"} > 750)");

        for (const HandoverFormat format : allValues<HandoverFormat>()) {
            const Handover handover = must(handOver(results, format));
            for (const HandoverFile& file : handover.files.first(handover.files.size() - 1)) {
                const QString text = QString::fromUtf8(file.contents);
                QVERIFY(settingsIn(text).filter(placeholderMark).isEmpty());
                QCOMPARE(text.contains(placeholderMark),
                         std::ranges::count(handover.placeholders, file.name, &Placeholder::file) > 0);
            }
        }
    }

    void roceHasATrafficClass() {
        const QString text = exported(plannedWith("dgx-h100", 16, {.protocol = Protocol::Ethernet}), Nccl, "nccl.conf");
        VERIFY_CONTAINS(text, "# NCCL_IB_TC=FILL_IN");
        QVERIFY(!text.contains("NCCL_IB_SL"));
    }

    void aRackScaleSystemIsItsTrays() {
        const Project project = plannedWith("gb200-nvl72", 2);
        // 17,280 GB over 18 trays are 915,527 MiB.
        VERIFY_CONTAINS(exported(project, Slurm, "slurm.conf"),
                        "NodeName=gpu-[01-36] RealMemory=915527 Gres=gpu:gb200:4\n");
        QCOMPARE(settingsIn(exported(project, Slurm, "topology-block.conf")),
                 QStringList({"BlockName=A1 Nodes=gpu-[01-18]", "BlockName=A2 Nodes=gpu-[19-36]", "BlockSizes=18"}));
        VERIFY_CONTAINS(exported(project, Kubernetes, "label-nodes.sh"), "accelerator.topograph.run/domain=A2");
    }

    void alertsSitAtThePlansLimits() {
        // Four nodes peak at 40.8 kW, 4.8 kW over the limit; their 32 GPUs of 700 W are left 17.6 kW.
        const Project project = withServing(plannedWith("dgx-h100", 16), {{"power_cap_w", 500.0}}, 0.25);
        const Results results =
            evaluate(project, project.scenarios.firstKey(), {{"site.rack_kw", 36.0}, {"utilization", 0.65}});
        const QString alerts = fileOf(must(handOver(results, Monitoring)), "alerts.yaml");
        VERIFY_CONTAINS(alerts, R"({node=~"gpu-01|gpu-02|gpu-03|gpu-04"}) > 17600)");
        VERIFY_CONTAINS(alerts, R"({node=~"gpu-13|gpu-14|gpu-15|gpu-16"} > 500)");
        VERIFY_CONTAINS(alerts, "[1d]) < 0.65\n");
    }

    void whatHasNothingToSayIsRefused() {
        Project project = emptyProject("Cloud");
        VERIFY_CONTAINS(refusal(handOver(resultsOf(project), Netbox)), "no racks yet");
        onlyScenario(project).rentals.insert({900}, {.id = {900}, .name = "Reserved"});
        for (const HandoverFormat format : allValues<HandoverFormat>())
            VERIFY_CONTAINS(refusal(handOver(resultsOf(project), format)), "only rents capacity");
        VERIFY_CONTAINS(refusal(handOver(resultsOf(withRackOf(project, {"qm9700"})), Slurm)), "no compute nodes");
        const Results lone = resultsOf(withRackOf(emptyProject("One"), {"dell-xe9680-gaudi3"}));
        VERIFY_CONTAINS(refusal(handOver(lone, Nccl)), "hold neither");
        VERIFY_CONTAINS(refusal(handOver(lone, Cables)), "no cables");
        QVERIFY(!fileOf(must(handOver(lone, Slurm)), "slurm.conf").contains("TopologyPlugin"));
    }

    void onePhaseIsExported() {
        const Results results = resultsOf(inTwoPhases());
        const QString first = fileOf(must(handOver(results, Slurm)), "slurm.conf");
        VERIFY_CONTAINS(first, "\nNodeName=gpu-[01-04] ");
        VERIFY_CONTAINS(first, "Months 1 to 6");
        VERIFY_CONTAINS(fileOf(must(handOver(results, Slurm, 7)), "slurm.conf"), "\nNodeName=gpu-[01-08] ");
        QCOMPARE(rowsIn(fileOf(must(handOver(results, Cables, 24)), "cables.csv")).first()["phase"], "Months 7 to 24");
        VERIFY_CONTAINS(refusal(handOver(results, Slurm, 25)), "Month 25 is in none of the phases");
    }

    void namesStayDistinctAndInert() {
        Project project = plannedWith("dgx-h100", 8);
        const QStringList names{"=1+1", "<b>", "a\"b,c", "x\nNodeName=evil", "Zürich 1", "ZURICH_1", "zurich-1", "all"};
        for (int index = 0; index < names.size(); ++index)
            deviceNamed(project, "gpu-0" + QString::number(index + 1)).name = names[index];
        project.name = onlyScenario(project).name = project.workloads.first().name = "p\nevil\u2028evil\\";
        // The name that needs no change keeps it, although it comes later.
        const QStringList hosts{"host-1-1",   "b",          "a-b-c",    "x-nodename-evil",
                                "zurich-1-2", "zurich-1-3", "zurich-1", "all-2"};
        VERIFY_CONTAINS(exported(project, Slurm, "slurm.conf"),
                        "\nNodeName=b,a-b-c,x-nodename-evil,all-2,host-1-1,zurich-1,zurich-1-[2-3] ");
        for (const auto& [format, file] : {std::pair(Kubernetes, "label-nodes.sh"),
                                           {Monitoring, "alerts.yaml"},
                                           {Netbox, "6-devices.csv"},
                                           {Cables, "cables.csv"}}) {
            const Handover handover = must(handOver(resultsOf(project), format));
            const QStringList words = fileOf(handover, file).split(QRegularExpression("[^-a-z0-9]+"));
            for (const QString& host : hosts) QVERIFY2(words.contains(host), qPrintable(host + " in " + file));
            QVERIFY(!fileOf(handover, file).contains(QRegularExpression("[\n\\x{2028}](evil|NodeName)|\\\\\n#")));
            QMap<QString, QString> renamed;
            for (const auto& row : rowsIn(fileOf(handover, "names.csv")))
                renamed.insert(row["name"], row["name_in_plan"]);
            QCOMPARE(renamed.size(), 7);
            QCOMPARE(renamed["host-1-1"], "'=1+1");
            QCOMPARE(renamed["a-b-c"], names[2]);
            QCOMPARE(renamed["x-nodename-evil"], names[3]);
        }
    }

    void anyNameBecomesADistinctHostName() {
        const QString letters = "aA01-_ .é\n=ß漢";
        const QRegularExpression valid("\\A[a-z]([-a-z0-9]{0,61}[a-z0-9])?\\z");
        std::mt19937 random(7);
        UniqueNames taken;
        QSet<QString> seen;
        for (int round = 0; round < 3000; ++round) {
            QString name;
            for (auto length = random() % (round % 10 == 0 ? 200 : 5); length > 0; --length)
                name += letters[random() % letters.size()];
            const QString host = taken.claim(safeName(name, "host").toLower());
            QVERIFY2(host.contains(valid) && !seen.contains(host), qUtf8Printable(name + " as " + host));
            seen.insert(host);
        }
    }

    void rangesKeepTheirZeros() {
        QCOMPARE(hostRanges({"n100", "n99", "n09", "n10", "n9", "n007", "login"}), "login,n[9,09-10,99,007,100]");
        QCOMPARE(hostRanges({"n8", "n9", "n10", "m1"}), "m1,n[8-10]");
    }

    void aFailedExportChangesNothing() {
        const QTemporaryDir folder;
        must(writeFolder(folder.path(), {{"a.conf", "old a"}, {"b.conf", "old b"}}));
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{4096, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const QString full =
            refusal(writeFolder(folder.path(), {{"a.conf", "new a"}, {"b.conf", QByteArray(9000, 'x')}}));
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        VERIFY_CONTAINS(full, "No earlier file was changed");
        VERIFY_CONTAINS(refusal(writeFolder(folder.path(), {{"a.conf", "new a"}, {"b.conf/c", "c"}})),
                        "Cannot make the folder");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList({"a.conf", "b.conf"}));
        QCOMPARE(must(readFile(folder.filePath("a.conf"), 99)), "old a");
        QCOMPARE(must(readFile(folder.filePath("b.conf"), 99)), "old b");
    }

    void theCommandWritesAFolder() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.rackplan");
        const QString out = folder.filePath("new/out");
        must(saveProject(plannedWith("dgx-h100", 4), path));
        VERIFY_CONTAINS(runCli({"export", path, "--as", "slurm", "-o", out}).output, "CoresPerSocket");
        VERIFY_CONTAINS(must(readFile(out + "/gres.conf", 9999)), "NodeName=gpu-[01-04] ");
        must(saveProject(plannedWith("dgx-h100", 1), path));
        VERIFY_CONTAINS(runCli({"export", path, "--as", "slurm", "-o", out}).output,
                        "topology.conf was already in the folder");
        for (const QStringList& flags : {QStringList{"--as", "pbs", "-o", out},
                                         {"-o", out},
                                         {"--as", "nccl"},
                                         {"--as", "nccl", "-o", path},
                                         {"--as", "nccl", "-o", out, "--month", "0"}})
            QCOMPARE(runCli(QStringList{"export", path} + flags).status, 2);
    }
};

RACKRECKON_SUITE(HandoverConfigTest)
#include "configtest.moc"
