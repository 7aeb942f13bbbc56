#include "model/workload/alternatives.h"

#include "model/workload/answer.h"
#include "model/workload/choices.h"
#include "model/workload/servingsearch.h"
#include "model/workload/trainingsearch.h"

namespace rr {

namespace {

constexpr size_t layoutsShown = 10;
constexpr size_t failuresShown = 4;

Cell predictedCell(double value, Measure measure) {
    return {std::isfinite(value) ? Amount{value, measure} : Amount{Unknown(), measure}, {true}};
}

/// Columns for people, then one for each part of the layout, which only scripts see.
LayoutTable emptyLayoutTable(WorkloadKind kind, const QList<Column>& measures) {
    LayoutTable layouts{{"layouts", Text::tr("Layouts"), {{"layout", Text::tr("Layout")}}, {}, {}}, {}};
    layouts.table.columns << measures << Column{"verdict", Text::tr("Verdict")} << Column{"fits", {}};
    for (const Parameter& parameter : layoutParameters(kind)) layouts.table.columns.append({parameter.key, {}});
    return layouts;
}

void addLayout(LayoutTable& layouts, WorkloadKind kind, QList<Cell> row, const Text& verdict, bool fits,
               const Settings& pins) {
    row.resize(layouts.table.columns.size() - layoutParameters(kind).size() - 2);
    row << verdict << Amount{fits};
    for (const Parameter& parameter : layoutParameters(kind)) row.append(parameter.amountOf(pins.value(parameter.key)));
    layouts.table.rows.append(row);
    layouts.pins.append(pins);
}

Text verdictAgainst(double best, double throughput, bool isFirst) {
    if (isFirst) return Text::tr("Best");
    if (!std::isfinite(throughput / best)) return Text::tr("Fits");
    if (throughput > best) return Text::tr("Faster, but tight or untested");
    return Text::tr("%1 slower").arg(Amount{std::round(1000 * (1 - throughput / best)) / 1000, Measure::Share});
}

Text tooLargeBy(double bytes) {
    return Text::tr("Does not fit, by %1").arg(Bytes{bytes});
}

/// The tensor widths that divide a node but not the model.
void addInvalidWidths(LayoutTable& layouts, WorkloadKind kind, const Shape& shape, int perNode) {
    for (const int tensor : divisorsOf(perNode)) {
        if (headsDivideBy(shape, tensor)) continue;
        addLayout(layouts, kind, {Text::plain("tp " + QString::number(tensor))},
                  Text::tr("Does not divide the %1 heads").arg(shape.heads), false, {});
    }
}

LayoutTable rankTrainingLayouts(const Workload& workload, const Settings& pinned, const Cluster& cluster, bool exact) {
    LayoutTable layouts = emptyLayoutTable(workload.kind, {{"tokens_per_s", Text::tr("Throughput")},
                                                           {"memory", Text::tr("Memory")},
                                                           {"step_time", Text::tr("Step")},
                                                           {"global_batch", Text::tr("Batch")},
                                                           {"accelerators", Text::tr("Accelerators")}});
    const Result<TrainingJob> job = pilotedTrainingJob(workload, pinned, cluster);
    const Result<TrainingPins> pins = TrainingPins::from(pinned);
    if (!job || !pins) return layouts;
    const Machine<double> machine = numbersOf(trainingMachine(*job, cluster, idealConditions(cluster)));
    const TrainingSearch search =
        searchTraining(*job, machine, joinedNodes(cluster), *pins, {layoutsShown, true, exact});
    layouts.evaluated = search.evaluated;

    const auto throughputOf = [&](const RankedLayout& each) {
        return 1.0 * each.layout.batch * job->sequenceLength / each.step.value;
    };
    const auto add = [&](const RankedLayout& each, const Text& verdict, bool fits) {
        addLayout(layouts, workload.kind,
                  {describeLayout(each.layout), predictedCell(throughputOf(each), Measure::TokensPerSecond),
                   predictedCell(each.required.value, Measure::Bytes), predictedCell(each.step.value, Measure::Seconds),
                   Amount{1.0 * each.layout.batch, Measure::Count},
                   Amount{1.0 * each.layout.accelerators, Measure::Count}},
                  verdict, fits, settingsOf(each.layout));
    };
    for (const RankedLayout& each : search.fitting) {
        add(each,
            verdictAgainst(throughputOf(search.fitting.front()), throughputOf(each), &each == &search.fitting.front()),
            true);
    }
    std::vector<RankedLayout> failures = search.tooLarge;
    if (search.fitting.empty() && search.smallest) failures.insert(failures.begin(), *search.smallest);
    failures.resize(std::min(failures.size(), failuresShown));
    for (const RankedLayout& each : failures) add(each, tooLargeBy(each.required.value - machine.memory), false);
    if (!pins->tensor) addInvalidWidths(layouts, workload.kind, job->shape, machine.perNode);
    return layouts;
}

LayoutTable rankServingLayouts(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    LayoutTable layouts = emptyLayoutTable(workload.kind, {{"tokens_per_s", Text::tr("Throughput")},
                                                           {"batch", Text::tr("Batch")},
                                                           {"ttft", Text::tr("First token")},
                                                           {"tpot", Text::tr("Next token")}});
    const Result<ServingJob> job = pilotedServingJob(workload, pinned, cluster);
    const Result<ServingPins> pins = ServingPins::from(pinned);
    if (!job || !pins) return layouts;
    const std::vector<RankedReplica> found = replicasOn(*job, *pins, cluster);
    layouts.evaluated = std::ssize(found);
    const auto throughputOf = [&](const RankedReplica& each) {
        return replicasIn(cluster, *job, each.layout) * each.speed.tokensPerSecond;
    };
    size_t fitting = 0, failing = 0;
    for (const RankedReplica& each : found) {
        if (each.fits() ? ++fitting > layoutsShown : ++failing > failuresShown) continue;
        QList<Cell> row{describeLayout(each.layout, replicasIn(cluster, *job, each.layout))};
        Text verdict = tooLargeBy(each.shortfall.value);
        if (each.fits()) {
            row << predictedCell(throughputOf(each), Measure::TokensPerSecond) << Amount{each.batch, Measure::Count}
                << predictedCell(each.speed.firstToken, Measure::Seconds)
                << predictedCell(each.speed.nextToken, Measure::Seconds);
            verdict = each.meetsTargets
                          ? verdictAgainst(throughputOf(found.front()), throughputOf(each), &each == &found.front())
                          : Text::tr("Misses a latency target");
        }
        addLayout(layouts, workload.kind, row, verdict, each.fits(), settingsOf(each.layout));
    }
    if (!pins->tensor) addInvalidWidths(layouts, workload.kind, job->shape, cluster.acceleratorsPerNode);
    return layouts;
}

} // namespace

LayoutTable rankLayouts(const Workload& workload, const Settings& pinned, const Cluster& cluster, bool exact) {
    if (workload.kind == WorkloadKind::General || cluster.nodes < 1) return emptyLayoutTable(workload.kind, {});
    return workload.kind == WorkloadKind::Training ? rankTrainingLayouts(workload, pinned, cluster, exact)
                                                   : rankServingLayouts(workload, pinned, cluster);
}

Table comparePrecisions(const Workload& workload, const Cluster& cluster) {
    Table table{"precisions",
                Text::tr("Precisions and slices"),
                {{"weight_precision", Text::tr("Weights")},
                 {"mig", Text::tr("Runs on")},
                 {"fits", Text::tr("Fits")},
                 {"tokens_per_s_per_accelerator", Text::tr("Output of an accelerator")},
                 {"batch", Text::tr("Batch")},
                 {"tpot", Text::tr("Next token")},
                 {"support", Text::tr("Support", "whether software runs")}},
                {},
                {}};
    if (cluster.nodes < 1) return table;
    const QList<Name> slices =
        QList<Name>{{}} + findParameter(workloadParameters(WorkloadKind::Serving), "mig")->choices;
    for (const NumberFormat format : {NumberFormat::Bf16, NumberFormat::Fp8, NumberFormat::Fp4, NumberFormat::Int4}) {
        for (const Name& slice : slices) {
            Workload variant = workload;
            variant.settings["weight_precision"] = nameOf(format).id;
            variant.settings["mig"] = slice.id.isEmpty() ? Setting() : slice.id;
            const Result<ServingJob> job = servingJobOf(variant, cluster);
            const std::vector<RankedReplica> found = job ? replicasOn(*job, {}, cluster) : std::vector<RankedReplica>();
            if (found.empty() || (!slice.id.isEmpty() && !found.front().fits())) continue;

            const RankedReplica& best = found.front();
            const int size = best.layout.size();
            const double known = best.fits() ? 1 : std::nan("");
            table.rows.append({nameOf(job->weights),
                               slice.id.isEmpty() ? Name{{}, Text::tr("%n accelerator(s)", nullptr, size)} : slice,
                               Amount{best.fits()},
                               predictedCell(known * best.speed.tokensPerSecond * job->instancesPerAccelerator() / size,
                                             Measure::TokensPerSecond),
                               predictedCell(known * best.batch, Measure::Count),
                               predictedCell(known * best.speed.nextToken, Measure::Seconds), nameOf(job->support)});
        }
    }
    return table;
}

QList<ScalingPoint> scalingOf(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    QList<ScalingPoint> points;
    Cluster sized = cluster;
    const int largest = cluster.adapterRate.value > 0 ? 4 * cluster.nodes : cluster.nodes;
    for (sized.nodes = largest; sized.nodes >= 1 && points.size() < 8; sized.nodes /= 2) {
        const JobAnswer answer = answerAlone(workload, pinned, sized);
        if (answer.throughput.isKnown()) points.prepend({sized.nodes, answer.fits.truth() != false, answer.throughput});
    }
    return points;
}

QList<LatencyPoint> latencyCurveOf(const Workload& workload, const Settings& pinned, const Cluster& cluster) {
    const JobPlan plan = planJob(workload, pinned, cluster);
    if (workload.kind != WorkloadKind::Serving || plan.nodesUsed == 0) return {};
    ServingJob job = *pilotedServingJob(workload, pinned, cluster);
    job.concurrency.reset();
    const ServingLayout layout = servingLayoutFrom(plan.layout);
    const ServingTerms<double> terms(job);
    const Machine<double> machine = numbersOf(servingMachine(job, cluster, idealConditions(cluster)));
    const double largest = servingMemory(terms, machine, layout).largestBatch;
    QList<LatencyPoint> points;
    for (int batch = 1; batch <= largest;
         batch = batch < largest ? std::min<int>(largest, std::ceil(batch * 1.4)) : batch + 1) {
        const ServingSpeed<double> speed = servingSpeed<double>(terms, machine, layout, batch);
        if (std::isfinite(speed.tokensPerSecond)) points.append({batch, {speed.nextToken}, speed.tokensPerSecond});
    }
    return points;
}

} // namespace rr
