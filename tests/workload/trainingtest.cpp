#include "model/plan/edits.h"
#include "model/workload/alternatives.h"
#include "model/workload/machine.h"
#include "model/workload/runs.h"
#include "model/workload/trainingsearch.h"
#include "model/workload/workcost.h"
#include "tests/support/audit.h"
#include "tests/workload/fixtures.h"

#include <QRandomGenerator>

using namespace rr;
using namespace rr::test;

class TrainingTest : public QObject {
    Q_OBJECT

    static Settings mesh(double tensor, double pipeline, double zeroStage = 1) {
        return {{"tp", tensor},          {"pp", pipeline},          {"cp", 1.0},          {"micro_batch", 1.0},
                {"virtual_stages", 1.0}, {"zero_stage", zeroStage}, {"recompute", "none"}};
    }
    static JobAnswer under(const Workload& workload, const Cluster& cluster, const Settings& pinned,
                           const Conditions& conditions) {
        return explainJob(workload, pinned, cluster, planJob(workload, pinned, cluster), conditions);
    }

private slots:
    void adamOnSevenBillionDoesNotFitOneCard() {
        const JobAnswer answer = answerFor(training("llama-2-7b"), nodeOf("h100-sxm", 1));
        QCOMPARE(answer.fits.truth(), false);
        QCOMPARE(numberAt(answer, "memory.weights"), 2 * 6738415616.0);
        QCOMPARE(numberAt(answer, "memory.gradients"), 4 * 6738415616.0);
        VERIFY_CONTAINS(findingIn(answer, "memory.does-not-fit"), "1 more node");
        VERIFY_CONTAINS(findingIn(answer, "memory.does-not-fit"), "fine-tuning by LoRA");
    }

    void aFitWithinTheErrorIsFlagged() {
        Cluster cluster = clusterOf("dgx-h100", 1);
        const auto answer = [&] { return answerFor(training("llama-3.1-8b"), cluster, mesh(2, 1)); };
        QVERIFY(answer().findings.isEmpty());
        const double needed = valueOf(answer().required) / mebi;
        cluster.accelerator.specs[Field::MemoryReported].value = 1.01 * needed;
        QVERIFY(!findingIn(answer(), "memory.tight").isEmpty());
        cluster.accelerator.specs[Field::MemoryReported].value = 0.99 * needed;
        VERIFY_CONTAINS(findingIn(answer(), "memory.does-not-fit"), "within the error");
    }

    void zeroShardsStateByStage_data() {
        QTest::addColumn<double>("stage");
        QTest::addColumn<double>("bytesAWeight");
        QTest::newRow("none") << 0.0 << 18.0;
        QTest::newRow("optimizer") << 1.0 << 6 + 12 / 8.0;
        QTest::newRow("gradients") << 2.0 << 2 + 16 / 8.0;
        QTest::newRow("weights") << 3.0 << 16 / 8.0;
    }
    void zeroShardsStateByStage() {
        QFETCH(double, stage);
        const JobAnswer answer = answerFor(training("llama-2-7b"), clusterOf("dgx-h100", 1), mesh(1, 1, stage));
        QTEST((numberAt(answer, "memory.weights") + numberAt(answer, "memory.gradients") +
               numberAt(answer, "memory.optimizer")) /
                  6738415616.0,
              "bytesAWeight");
    }

    void activationsFollowTheLayer() {
        const JobAnswer answer =
            answerFor(training("llama-3.1-70b", {{"seq_len", 4096.0}}), clusterOf("dgx-h100", 4), mesh(8, 4));
        // Four micro-batches of 20 layers, each 2T(4h + 2q + 2k + 3f) / t.
        QCOMPARE(numberAt(answer, "memory.activations"),
                 4 * 20 * 2.0 * 4096 * (4 * 8192 + 2 * 8192 + 2 * 1024 + 3 * 28672) / 8);
    }

    void adaptersAreCountedAsPeftCountsThem() {
        // Rank 16 on all linear layers of Llama 3 8B trains 41,943,040 weights.
        const JobAnswer answer =
            answerFor(training("llama-3.1-8b", {{"method", "lora"}}), nodeOf("h100-sxm", 1), mesh(1, 1));
        QCOMPARE(numberAt(answer, "memory.gradients"), 4 * 41943040.0);
    }

    void qloraTunesSeventyBillionOnOneCard() {
        const Cluster card = nodeOf("h100-sxm", 1);
        QCOMPARE(answerFor(training("llama-3.1-70b", {{"method", "qlora"}, {"seq_len", 2048.0}}), card).fits.truth(),
                 true);
        QCOMPARE(answerFor(training("llama-3.1-70b", {{"method", "lora"}, {"seq_len", 2048.0}}), card).fits.truth(),
                 false);
    }

    void refusesLayoutsThatDoNotDivide() {
        const Cluster cluster = clusterOf("dgx-h100", 3);
        const JobAnswer answer = answerFor(training("llama-3.1-70b"), cluster, {{"tp", 3.0}});
        VERIFY_CONTAINS(findingIn(answer, "layout.invalid"), "tp can be 1, 2, 4, 8, 16, 32, 64");
        QVERIFY(std::holds_alternative<UnpinLayout>(answer.findings.first().fixes.first()));
        const Workload odd = training("llama-3.1-8b", {{"global_batch", 100.0}});
        VERIFY_CONTAINS(refusal(planExactly(odd, mesh(1, 1), cluster)), "multiple of 24");
        VERIFY_CONTAINS(findingIn(answerFor(odd, cluster, mesh(1, 1)), "layout.batch-moved"), "96 instead of 100");
    }

    void theBubbleIsItsShareOfTheMicroBatches() {
        const JobAnswer answer =
            answerFor(training("llama-3.1-70b", {{"global_batch", 12.0}}), clusterOf("dgx-h100", 4), mesh(8, 4));
        double stage = 0;
        for (const char* key : {"step.matrices", "step.attention", "step.elementwise", "step.launches", "step.tensor"})
            stage += numberAt(answer, key);
        QCOMPARE(numberAt(answer, "step.bubble") / stage, 3.0 / 12);
    }

    void onlyRingsThatLeaveANodeAreTraffic() {
        const JobPlan plan = planJob(training("llama-2-7b"), mesh(1, 1), clusterOf("dgx-h100", 4));
        QCOMPARE(plan.traffic.size(), 1);
        QCOMPARE(plan.traffic[0].groupNodes, 4);
        QCOMPARE(plan.traffic[0].perNode.value, 6 * 6738415616.0 * 31 / 32);
        QVERIFY(planJob(training("llama-2-7b"), {}, clusterOf("gb200-nvl72", 18)).traffic.isEmpty());
    }

    void theBottleneckIsWhatIsStarved() {
        const Workload workload = training("llama-3.1-8b");
        Cluster cluster = clusterOf("dgx-h100", 32);
        Conditions conditions = idealConditions(cluster);
        conditions.spineLoad[Collective::Data] = 500;
        QCOMPARE(bottleneckOf(under(workload, cluster, mesh(1, 1), conditions)), "leaf-spine");

        conditions = idealConditions(cluster);
        conditions.storageReadRate = 1e6;
        const JobAnswer starved = under(workload, cluster, mesh(1, 1), conditions);
        QCOMPARE(bottleneckOf(starved), "storage");
        QCOMPARE(valueOf(starved.stepTime), 512 * 8192 * 4 / 1e6);

        cluster.adapterRate = {1e8};
        conditions = idealConditions(cluster);
        conditions.spineLoad[Collective::Data] = 1;
        QCOMPARE(bottleneckOf(under(workload, cluster, mesh(1, 1), conditions)), "adapter");
        QCOMPARE(bottleneckOf(answerFor(workload, clusterOf("pcie-4u-8xl40s", 1), mesh(8, 1))), "scale-up");
    }

    void failuresAndCheckpointsFollowYoung() {
        // 2,048 nodes at 3.8 stops in 1,000 node-days fail every 11,102 s, as Llama 3's did.
        const Workload workload = training("llama-3.1-405b", {{"dataset_billion_tokens", 1000.0}, {"epochs", 2.0}});
        const JobAnswer answer = answerFor(workload, clusterOf("dgx-h100", 2048));
        const double interval = std::sqrt(2 * 60 * 11102.0);
        VERIFY_NEAR(numberAt(answer, "train.checkpoint_interval"), interval, 1);
        VERIFY_NEAR(numberAt(answer, "train.goodput"), 1 - 60 / interval - (interval / 2 + 600) / 11102, 0.02);
        QCOMPARE(valueOf(answer.duration), 2e12 / valueOf(answer.throughput) / numberAt(answer, "train.goodput"));

        const QList<Figure> costs = costOfWork(workload.kind, answer, 2.0, Currency());
        VERIFY_NEAR(numberAt(costs, "train.cost"), 16384 * 2 * valueOf(answer.duration) / 3600, 0.01);
        VERIFY_NEAR(numberAt(costs, "train.epoch_cost"), numberAt(costs, "train.cost") / 2, 0.01);
        VERIFY_NEAR(numberAt(costs, "train.cost_per_million_tokens") * 2e6, numberAt(costs, "train.cost"), 0.01);
    }

    void aPowerCapLowersSpeedAndPower() {
        const Cluster cluster = clusterOf("dgx-h100", 1);
        const double full = valueOf(answerFor(training("llama-3.1-8b"), cluster).throughput);
        const double capped =
            valueOf(answerFor(training("llama-3.1-8b", {{"power_cap_w", 500.0}}), cluster).throughput);
        QVERIFY(capped < 0.95 * full && capped > 500.0 / 700 * full);
        const Part node = underPowerCap(*Catalog::builtIn().find({"dgx-h100"}), cluster.accelerator, {500});
        QCOMPARE(node.number(Field::MaxPower), 10200.0 - 8 * 200);
    }

    void whatSpinesTakeOffAPilotIsNotMeasured() {
        const Workload workload =
            training("llama-3.1-8b",
                     {{"pilot_tokens_per_s", 7000.0}, {"pilot_accelerator", "h100-sxm"}, {"pilot_accelerators", 32.0}});
        const Cluster cluster = clusterOf("dgx-h100", 4);
        Conditions conditions = idealConditions(cluster);
        conditions.spineLoad[Collective::Data] = 4;
        const JobAnswer answer = explainJob(workload, {}, cluster, planJob(workload, {}, cluster), conditions);
        QVERIFY(valueOf(answer.throughput) < 32 * 7000 && answer.throughput->range);
        QCOMPARE(formatForMachines(answer.figure("speed.basis")->amount), "calibrated");
    }

    void aPilotOverridesOrRescales() {
        Settings pilot{{"pilot_tokens_per_s", 7000.0}, {"pilot_accelerator", "h100-sxm"}};
        const auto basisOf = [](const JobAnswer& answer) {
            return formatForMachines(answer.figure("speed.basis")->amount);
        };
        const auto on = [](const Settings& settings, const char* system, int nodes) {
            return answerFor(training("llama-3.1-8b", settings), clusterOf(system, nodes));
        };
        const JobAnswer same = on(pilot, "dgx-h100", 1);
        QCOMPARE(basisOf(same), "measured");
        QCOMPARE(valueOf(same.throughput), 8 * 7000.0);
        QVERIFY(!same.throughput->range);
        QCOMPARE(auditDerivation(same.throughput), QString());

        const JobAnswer larger = on(pilot, "dgx-h100", 16);
        QCOMPARE(basisOf(larger), "calibrated");
        QCOMPARE(valueOf(larger.throughput) / valueOf(on({}, "dgx-h100", 16).throughput),
                 56000 / valueOf(on({}, "dgx-h100", 1).throughput));
        QCOMPARE(basisOf(on(pilot, "dgx-b200", 1)), "predicted");
        pilot["pilot_tokens_per_s"] = 56000.0;
        QVERIFY(!findingIn(on(pilot, "dgx-h100", 1), "pilot.implausible").isEmpty());
        pilot.remove("pilot_accelerator");
        QVERIFY(!findingIn(on(pilot, "dgx-h100", 1), "pilot.unused").isEmpty());
    }

    void aPilotGoesStaleWhenWhatItMeasuredChanges() {
        const Cluster cluster = clusterOf("dgx-h100", 1);
        const auto put = [](const Project& project, const Workload& workload) {
            return must(putWorkload(project, workload));
        };
        const Project piloted =
            put({}, training("llama-3.1-8b", {{"pilot_tokens_per_s", 7000.0}, {"pilot_accelerator", "h100-sxm"}}));
        const auto with = [&](const Project& project, const char* key, const Setting& value) {
            Workload edited = project.workloads.first();
            edited.settings[key] = value;
            return put(project, edited);
        };
        const auto answerIn = [&](const Project& project) { return answerFor(project.workloads.first(), cluster); };
        QCOMPARE(valueOf(answerIn(with(piloted, "epochs", 2.0)).throughput), 8 * 7000.0);

        const Project changed = with(piloted, "precision", "fp8");
        VERIFY_CONTAINS(findingIn(answerIn(changed), "pilot.stale"), "Precision");
        QCOMPARE(formatForMachines(answerIn(changed).figure("speed.basis")->amount), "predicted");
        QCOMPARE(valueOf(answerIn(changed).throughput),
                 valueOf(answerFor(training("llama-3.1-8b", {{"precision", "fp8"}}), cluster).throughput));
        // Opening a file puts each workload into an empty project.
        VERIFY_CONTAINS(findingIn(answerIn(put({}, changed.workloads.first())), "pilot.stale"), "Precision");
        QCOMPARE(valueOf(answerIn(with(changed, "precision", "bf16")).throughput), 8 * 7000.0);
        QCOMPARE(valueOf(answerIn(with(changed, "pilot_tokens_per_s", 9000.0)).throughput), 8 * 9000.0);
        QVERIFY(!with(changed, "pilot_tokens_per_s", {}).workloads.first().settings.contains("pilot_measured_for"));

        VERIFY_CONTAINS(findingIn(answerIn(with(piloted, "method", "lora")), "pilot.stale"), "Method");
        VERIFY_CONTAINS(findingIn(answerIn(with(piloted, "seq_len", 2048.0)), "pilot.stale"), "Sequence length");
        Workload other = piloted.workloads.first();
        other.model = must(loadModel("qwen3-32b"));
        VERIFY_CONTAINS(findingIn(answerIn(put(piloted, other)), "pilot.stale"), "Model");

        for (const ParameterGroup& group : workloadParameterGroups(WorkloadKind::Training))
            QVERIFY(!findParameter(group.parameters, "pilot_measured_for"));
        QVERIFY(!findParameter(runParameters(WorkloadKind::Training), "pilot_measured_for"));
    }

    void aPilotAboveThePeakIsNotUsed() {
        // 989 TFLOP/s over 6 × 69.5 B + 32 G for attention = 449 GFLOP a token is 2,200 tokens a second.
        const auto claiming = [](double tokens) {
            return answerFor(training("llama-3.1-70b", {{"pilot_tokens_per_s", tokens},
                                                        {"pilot_accelerator", "h100-sxm"},
                                                        {"pilot_accelerators", 64.0}}),
                             clusterOf("dgx-h100", 8));
        };
        QCOMPARE(numberAt(claiming(2150), "train.tokens_per_s_per_accelerator"), 2150.0);
        VERIFY_CONTAINS(findingIn(claiming(100), "pilot.implausible"), "were predicted");
        const JobAnswer above = claiming(2250);
        QCOMPARE(formatForMachines(above.figure("speed.basis")->amount), "predicted");
        QCOMPARE(above.findings.first().code, "pilot.implausible");
        QCOMPARE(above.findings.first().severity, Severity::Error);
    }

    void aPowerCapUnderAQuarterOfTheRatingIsRefused() {
        const Cluster cluster = clusterOf("dgx-h100", 1); // 700 W ÷ 4 = 175 W.
        for (Workload workload : {training("llama-3.1-8b"), serving("llama-3.1-8b"), general({})}) {
            workload.settings["power_cap_w"] = 175.0;
            QVERIFY(answerFor(workload, cluster).throughput.isKnown());
            workload.settings["power_cap_w"] = 174.0;
            const JobAnswer answer = answerFor(workload, cluster);
            VERIFY_CONTAINS(findingIn(answer, "workload.invalid"), "175");
            QVERIFY(!answer.throughput.isKnown());
            QCOMPARE(findingIn(answer, "workload.specification-missing"), QString());
        }
        const Part node = underPowerCap(*Catalog::builtIn().find({"dgx-h100"}), cluster.accelerator, {174});
        QCOMPARE(node.number(Field::MaxPower), 10200.0);
    }

    void aRunThatHardlyProgressesHasNoDuration() {
        // 32 nodes fail every 45 min. With x = (interval + 1) ÷ 45, goodput is about x ÷ (e^x − 1) ÷ e^(10/45):
        // 1.2% at 270 min and 0.67% at 300. At a million, e^x overflows.
        const auto savingEvery = [](double minutes) {
            return answerFor(
                training("llama-3.1-70b", {{"failure_rate", 1000.0}, {"checkpoint_interval_min", minutes}}),
                clusterOf("dgx-h100", 32));
        };
        QVERIFY(savingEvery(270).duration.isKnown());
        for (const double minutes : {300.0, 1e4, 1e6}) {
            const JobAnswer answer = savingEvery(minutes);
            QVERIFY(!findingIn(answer, "train.no-progress").isEmpty());
            QVERIFY(!answer.duration.isKnown() && !answer.figure("train.epoch_time").isKnown());
            for (const Figure& cost : costOfWork(WorkloadKind::Training, answer, Figure(2.0), {}))
                QVERIFY(!cost.isKnown());
        }
    }

    void aBubbleThatOutweighsTheWorkIsPointedOut() {
        // Eight stages idle for 7 micro-batches: more than a step of 4, and less than an eighth of a step of 64.
        const auto atBatch = [](double batch) {
            return findingIn(
                answerFor(training("llama-3.1-8b", {{"global_batch", batch}}), clusterOf("dgx-h100", 1),
                          {{"tp", 1.0}, {"pp", 8.0}, {"cp", 1.0}, {"virtual_stages", 1.0}, {"micro_batch", 1.0}}),
                "layout.bubble");
        };
        QVERIFY(!atBatch(4).isEmpty());
        QCOMPARE(atBatch(64), QString());
    }

    void hardwareThatNoRunCoversHasAWiderRange() {
        const auto spread = [](const char* accelerator) {
            const Range range = *answerFor(training("llama-3.1-8b"), nodeOf(accelerator, 8)).throughput->range;
            return range.high / range.low;
        };
        QVERIFY(spread("gaudi3") > 1.2 * spread("h100-sxm"));
    }

    void theWinnerEqualsBruteForce_data() {
        QTest::addColumn<QString>("model");
        QTest::addColumn<int>("nodes");
        QTest::newRow("dense, one node") << "llama-3.1-8b" << 1;
        QTest::newRow("dense, memory tight") << "llama-3.1-70b" << 4;
        QTest::newRow("experts") << "mixtral-8x7b" << 4;
    }
    void theWinnerEqualsBruteForce() {
        QFETCH(QString, model);
        QFETCH(int, nodes);
        const Cluster cluster = clusterOf("dgx-h100", nodes);
        const TrainingJob job = must(trainingJobOf(training(model, {{"global_batch", 256.0}}), cluster));
        const Machine<double> machine = numbersOf(trainingMachine(job, cluster, idealConditions(cluster)));
        const TrainingTerms<double> terms(job);

        double fastest = std::numeric_limits<double>::infinity();
        for (int index = 0; index < 4 * 6 * 3 * 4 * 10 * 5 * 4 * 3; ++index) {
            int digits = index;
            const auto next = [&](int count) { return std::exchange(digits, digits / count) % count; };
            const TrainingLayout layout{8 * nodes,
                                        256,
                                        1 << next(4),
                                        1 << next(6),
                                        1 << next(3),
                                        1 << next(4),
                                        1 + next(10),
                                        1 << next(5),
                                        next(4),
                                        0,
                                        static_cast<Recompute>(next(3))};
            const int stageLayers = (job.shape.layers + layout.pipeline - 1) / layout.pipeline;
            if (layout.data() < 1 || 256 % (layout.data() * layout.microBatch) != 0) continue;
            if (layout.expert > std::min(std::max(1, job.shape.experts.count), 8 * nodes / layout.pipeline)) continue;
            if (layout.virtualStages > 1 && (layout.pipeline == 1 || stageLayers % layout.virtualStages != 0 ||
                                             layout.microBatches() < layout.pipeline))
                continue;
            const double required = trainingMemory(terms, layout).required;
            // The search asks a layout that nearly fills the memory to be 3% faster.
            if (required <= machine.memory)
                fastest = std::min(fastest,
                                   stepSeconds(terms, machine, layout) / (required > 0.92 * machine.memory ? 0.97 : 1));
        }
        QCOMPARE(256 / searchTraining(job, machine, nodes, {}).fitting.front().merit, fastest);
    }

    void pruningNeverLosesTheWinner() {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 40; ++trial) {
            const Workload workload =
                training(builtInModels()[random.bounded(builtInModels().size())].id,
                         {{"seq_len", 1024.0 * (1 << random.bounded(6))}, {"precision", trial % 2 ? "fp8" : "bf16"}});
            const Cluster cluster =
                clusterOf(QList{"dgx-h100", "gb200-nvl72", "smc-8u-mi300x"}[trial % 3], 1 + random.bounded(100));
            const JobAnswer answer = answerFor(workload, cluster);
            const LayoutTable layouts = rankLayouts(workload, {}, cluster);
            QCOMPARE(cellAt(layouts.table, 0, "fits").amount.value, answer.fits->amount.value);
            if (answer.fits.truth() == false) continue;
            QCOMPARE(layouts.pins.first(), planJob(workload, {}, cluster).layout);
            QCOMPARE(*cellAt(layouts.table, 0, "tokens_per_s").amount.number(), valueOf(answer.throughput));
            QVERIFY(numberAt(answer, "train.mfu") < 0.8);
        }
    }
};

RACKRECKON_SUITE(TrainingTest)
#include "trainingtest.moc"
