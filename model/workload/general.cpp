#include "model/workload/general.h"

#include "model/workload/answer.h"
#include "model/workload/constants.h"
#include "model/workload/stack.h"
#include "model/workload/terms.h"
#include "model/workload/workcost.h"

namespace rr {

namespace {

constexpr int mostGeneralGrowth = 4096;

struct ResolvedGeneralJob {
    GeneralJob job;
    Settings settings;
    std::optional<Watts> powerCap{};
};

Result<ResolvedGeneralJob> generalJobOf(const Workload& workload) {
    const SettingsReader settings(workloadParameters(WorkloadKind::General), workload.settings);
    if (const Result<void> valid = settings.check(); !valid) return fail(valid.error());
    ResolvedGeneralJob resolved{*std::ranges::find(generalPresets(), Name{settings.word("preset")}, &GeneralJob::name),
                                workload.settings};
    GeneralJob& job = resolved.job;
    job.precision = enumWithId<NumberFormat>(settings.word("precision")).value_or(job.precision);
    if (settings.number("matrix_algebra")) job.usesMatrices = settings.flag("matrix_algebra");
    resolved.powerCap = powerCapOf(workload);
    return resolved;
}

std::optional<double> presetNumber(const GeneralJob& job, const QString& key) {
    const std::pair<const char*, double> numbers[] = {{"step_tflop", job.flops},
                                                      {"step_gb", job.memoryTraffic.value},
                                                      {"memory_gb", job.sharedMemory.value},
                                                      {"copied_gb", job.copiedMemory.value},
                                                      {"exchange_gb", job.exchanged.value},
                                                      {"read_gb", job.read.value},
                                                      {"steps", job.steps},
                                                      {"efficiency", job.efficiency}};
    for (const auto& [each, number] : numbers) {
        if (key == QLatin1String(each)) return number;
    }
    return std::nullopt;
}

/// The workload's own value, or else the preset's, which is marked as an estimate.
template <class N> N inputOf(const ResolvedGeneralJob& resolved, const char* key) {
    const QList<Parameter>& parameters = workloadParameters(WorkloadKind::General);
    const Parameter& parameter = *findParameter(parameters, key);
    if (const auto own = SettingsReader(parameters, resolved.settings).number(key))
        return stated<N>(parameter.label, *own, parameter.measure);
    return cited<N>(parameter.label, *presetNumber(resolved.job, key), parameter.measure,
                    Text::tr("an illustrative preset, not a measurement"));
}

Machine<Figure> generalMachine(const ResolvedGeneralJob& resolved, const Cluster& cluster,
                               const Conditions& conditions) {
    const GeneralJob& job = resolved.job;
    const Part& part = cluster.accelerator;
    const bool onMatrixUnits =
        job.precision == NumberFormat::Fp64 && job.usesMatrices && part.number(Field::Fp64MatrixRate);
    Machine<Figure> machine =
        machineOf(cluster, conditions, part.figure(onMatrixUnits ? Field::Fp64MatrixRate : rateFieldOf(job.precision)),
                  part.kind == PartKind::CpuNode ? std::nullopt : resolved.powerCap);
    machine.bestShare = inputOf<Figure>(resolved, "efficiency");
    return machine;
}

template <class N> struct GeneralStep {
    N flops, bytes, shared, copied, exchanged, read;
    N arithmetic, memory, links, storage, total;
    double sent = 0;
};

template <class N>
GeneralStep<N> generalStep(const ResolvedGeneralJob& resolved, const Machine<N>& machine, int count) {
    const auto seconds = [](const N& time, const Text& label) { return named(time, label, Measure::Seconds); };
    const N accelerators = laidOut<N>(Text::tr("Accelerators in use"), count);
    GeneralStep<N> step{};
    step.flops = inputOf<N>(resolved, "step_tflop") / accelerators;
    step.bytes = inputOf<N>(resolved, "step_gb") / accelerators;
    step.shared =
        named(inputOf<N>(resolved, "memory_gb") / accelerators, Text::tr("Share of the working set"), Measure::Bytes);
    step.copied = named(inputOf<N>(resolved, "copied_gb"), Text::tr("Held by each"), Measure::Bytes);
    step.exchanged = inputOf<N>(resolved, "exchange_gb");
    step.read = inputOf<N>(resolved, "read_gb");

    const Fit& fit = Fit::shipped(WorkloadKind::Training);
    N rate = machine.peak * machine.bestShare;
    if (machine.powerShare) rate = rate * powOf(*machine.powerShare, fit.get<N>(TrainingConstant::PowerExponent));
    step.arithmetic =
        seconds(step.flops / named(rate, Text::tr("Arithmetic rate"), Measure::FlopPerSecond), Text::tr("Arithmetic"));
    const N moving = seconds(step.bytes / sustainedMemoryRate(machine), Text::tr("Moving its bytes"));
    step.memory = seconds(maxOf(moving - step.arithmetic, N(0)), Text::tr("Waiting for memory"));

    N links = 0;
    if (count > 1 && valueOf(step.exchanged) > 0) {
        const Group all{Collective::Data, count, 1, count};
        const Links<N> fabric{machine, fit.get<N>(TrainingConstant::ScaleUpShare)};
        links = fabric.ringTime(all, step.exchanged) + log2Of(accelerators) * fit.get<N>(TrainingConstant::HopLatency);
        step.sent = valueOf(step.exchanged) * fabric.ringShareOut(all);
    }
    step.links = seconds(links, Text::tr("Traffic"));
    const N busy = seconds(step.arithmetic + step.memory + step.links, Text::tr("Step, without storage"));
    step.storage = seconds(machine.storageReadRate ? maxOf(step.read / *machine.storageReadRate - busy, N(0)) : N(0),
                           Text::tr("Waiting for data"));
    step.total = seconds(busy + step.storage, Text::tr("Step time"));
    return step;
}

} // namespace

const QList<GeneralJob>& generalPresets() {
    using enum NumberFormat;
    const auto gb = [](double count) { return Bytes{count * giga}; };
    static const QList<GeneralJob> presets{
        {{"vision", Text::tr("Image classifier")},
         Bf16,
         true,
         200 * tera,
         gb(2900),
         gb(370),
         gb(0.5),
         gb(0.2),
         gb(0.9),
         14e3,
         0.5},
        {{"molecular-dynamics", Text::tr("Molecular dynamics")},
         Fp32,
         false,
         2 * tera,
         gb(100),
         gb(40),
         gb(0.5),
         gb(0.01),
         gb(0),
         5e7,
         0.3},
        {{"weather", Text::tr("Weather model")},
         Fp64,
         false,
         5 * tera,
         gb(8000),
         gb(600),
         gb(1),
         gb(0.2),
         gb(0),
         1e5,
         0.3},
        {{"rendering", Text::tr("Rendering")},
         Fp32,
         false,
         500 * tera,
         gb(20000),
         gb(0),
         gb(20),
         gb(0),
         gb(5),
         1e4,
         0.2},
        {{"preprocessing", Text::tr("CPU preprocessing")},
         Fp32,
         false,
         0.5 * tera,
         gb(200),
         gb(50),
         gb(4),
         gb(0),
         gb(10),
         1e4,
         0.1},
    };
    return presets;
}

Amount presetValueOf(const Workload& workload, const QString& key) {
    const Result<ResolvedGeneralJob> resolved = generalJobOf(workload);
    const Parameter* parameter = findParameter(workloadParameters(WorkloadKind::General), key);
    if (!resolved || !parameter) return {};
    const GeneralJob& job = resolved->job;
    if (key == u"precision") return {nameOf(job.precision)};
    if (key == u"matrix_algebra") return {job.usesMatrices};
    const std::optional<double> number = presetNumber(job, key);
    return number ? Amount{*number, parameter->measure} : Amount();
}

Result<NumberFormat> generalPrecisionOf(const Workload& workload) {
    return generalJobOf(workload).map([](const ResolvedGeneralJob& resolved) { return resolved.job.precision; });
}

Result<JobPlan> planGeneral(const Workload& workload, const Cluster& cluster) {
    if (const Result<void> valid = checkPowerCap(workload, cluster.accelerator); !valid) return fail(valid.error());
    return generalJobOf(workload).map([&](const ResolvedGeneralJob& job) {
        const Machine<double> machine = numbersOf(generalMachine(job, cluster, idealConditions(cluster)));
        const bool isIndependent = inputOf<double>(job, "exchange_gb") == 0;
        JobPlan plan{isIndependent ? cluster.nodes : joinedNodes(cluster), {}, {}};
        const int count = plan.nodesUsed * machine.perNode;
        const auto traffic =
            trafficOf({Collective::Data, count, 1, count}, generalStep(job, machine, count).sent, machine.perNode);
        if (traffic) plan.traffic.append(*traffic);
        return plan;
    });
}

JobAnswer explainGeneral(const JobQuestion& question) {
    const Result<ResolvedGeneralJob> job = generalJobOf(question.workload);
    if (!job) return question.refused("workload.invalid", job.error().message);
    const Cluster& cluster = question.cluster;
    if (const Result<void> valid = checkPowerCap(question.workload, cluster.accelerator); !valid)
        return question.refused("workload.invalid", valid.error().message);
    const int count = question.plan.nodesUsed * cluster.acceleratorsPerNode;
    const Machine<Figure> machine = generalMachine(*job, cluster, question.conditions);
    const Machine<double> numbers = numbersOf(machine);
    const GeneralStep<Figure> step = generalStep(*job, machine, count);

    JobAnswer answer;
    answer.layout = Text::tr("split %n way(s)", nullptr, count);
    answerMemory(answer, {{"shared", step.shared}, {"copied", step.copied}},
                 (step.shared + step.copied).named(Text::tr("Memory needed"), Measure::Bytes), machine.memory);
    answerTime(
        answer,
        {{"arithmetic", step.arithmetic}, {"memory", step.memory}, {"links", step.links}, {"storage", step.storage}},
        step.total);
    answerBottleneck(answer, numbers,
                     [&](const Machine<double>& changed) { return generalStep(*job, changed, count).total; });
    answer.readPerStep = {valueOf(step.read)};
    answer.accelerators = laidOut<Figure>(Text::tr("Accelerators in use"), count);
    answer.throughput =
        (1 / step.total).named(Text::tr("Steps a second"), Measure::Number).keyed("general.steps_per_s");
    answer.duration = (step.total * inputOf<Figure>(*job, "steps"))
                          .named(Text::tr("Time to run"), Measure::Seconds)
                          .keyed("general.time");
    answer.roofline = {numbers.peak,
                       {numbers.memoryRate},
                       {{job->job.name.label, valueOf(step.flops), {valueOf(step.bytes)}, {valueOf(step.total)}}}};
    answer.figures = {
        answer.throughput, answer.duration,
        (step.flops / step.bytes).named(Text::tr("FLOPs a byte"), Measure::Number).keyed("general.intensity"),
        Figure::leaf(Text::tr("Speed is"), {Name{"predicted", Text::tr("Predicted")}},
                     {Source::Kind::Equation, Text::tr("a roofline")})
            .noted(Text::tr(
                "A roofline of the values given, or of an illustrative preset. It has not been checked against measured runs."))
            .keyed("speed.basis")};
    if (answer.fits.truth() == false) {
        const auto nodes = fewestNodes(cluster, mostGeneralGrowth, [&](const Cluster& larger) {
            const GeneralStep<double> spread = generalStep(*job, numbers, larger.nodes * larger.acceleratorsPerNode);
            return spread.shared + spread.copied <= numbers.memory;
        });
        answer.findings.append(
            doesNotFit(question, answer, nodes ? std::vector{moreNodes(cluster, *nodes)} : std::vector<Text>()));
    }
    return answer;
}

} // namespace rr
