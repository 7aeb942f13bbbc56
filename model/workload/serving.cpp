// A serving job's settings, and its memory.

#include "model/workload/serving.h"

#include "model/workload/groundwork.h"
#include "model/workload/terms.h"
#include "model/workload/workcost.h"

namespace rr {

namespace {

constexpr double mostSequencesOfAnAttentionReplica = 2048;

NumberFormat weightFormatOf(const SettingsReader& settings, const Shape& shape, const Part& accelerator) {
    const NumberFormat asked = enumWithId<NumberFormat>(settings.word("weight_precision")).value_or(shape.storedAs);
    const bool storedAsFp4 = shape.storedAs == NumberFormat::Mxfp4 || shape.storedAs == NumberFormat::Nvfp4;
    return asked == NumberFormat::Fp4 && storedAsFp4 ? shape.storedAs : specificFormat(asked, accelerator);
}

template <class N> N bytesIn(const Text& label, NumberFormat format) {
    return stated<N>(label, bitsOf(format) / bitsPerByte, Measure::Bytes);
}

template <class N> N stageShareOf(const ServingTerms<N>& terms, const ServingLayout& layout) {
    if (layout.pipeline == 1) return 1;
    return named(ceilOf(terms.sizes.layers / laidOut<N>(Text::tr("Pipeline stages (pp)"), layout.pipeline)) /
                     terms.sizes.layers,
                 Text::tr("Share of the layers on the fullest stage"), Measure::Share);
}

template <class N>
N engineReserve(const ServingTerms<N>& terms, const Machine<N>& machine, const ServingLayout& layout) {
    if (terms.job.reserve) return stated<N>(Text::tr("Reserve"), terms.job.reserve->value, Measure::Bytes);
    const Text logs = Text::tr("start-up logs of vLLM 0.19");
    // The engine's peak is its sampler's: a few 32-bit copies of the logits of a full batch.
    const N sequences =
        cited<N>(Text::tr("Sequences sampled at once"), valueOf(machine.memory) < 70 * gibi ? 256 : 1024,
                 Measure::Count, Text::tr("vLLM’s default for this much memory"));
    return sequences * terms.sizes.vocabulary * cited<N>(Text::tr("Bytes a logit"), 15.5, Measure::Bytes, logs) +
           cited<N>(Text::tr("Library buffers"), (layout.size() > 1 ? 2.1 : 0.25) * gibi, Measure::Bytes, logs);
}

} // namespace

Result<ServingJob> servingJobOf(const Workload& workload, const Cluster& cluster) {
    const SettingsReader settings(workloadParameters(WorkloadKind::Serving), workload.settings);
    const Result<Groundwork> read = groundworkOf(workload, cluster.accelerator);
    if (!read) return fail(read.error());

    const Part& part = cluster.accelerator;
    ServingJob job{.shape = read->shape, .fit = read->fit};
    job.weights = weightFormatOf(settings, job.shape, part);
    job.support = read->stacks.precisionOn(job.weights, part).support;
    const bool expands = job.support == Support::Expanded || job.support == Support::Unsupported;
    job.held = expands ? NumberFormat::Bf16 : job.weights;
    job.arithmetic = expands || job.support == Support::WeightOnly ? NumberFormat::Bf16 : job.weights;
    job.cache = *enumWithId<NumberFormat>(settings.word("kv_precision"));
    job.inputTokens = settings.whole("input_tokens");
    job.outputTokens = settings.whole("output_tokens");
    if (settings.number("concurrency")) job.concurrency = settings.whole("concurrency");
    job.arrivals = *enumWithId<Arrivals>(settings.word("arrivals"));
    job.engine = *enumWithId<Engine>(settings.word("software"));
    job.onRocm = stackOf(part) == "ROCm";
    job.memoryFraction = *settings.number("memory_fraction");
    job.requestRate = settings.number("request_rate");
    if (const auto bytes = settings.number("reserve_gib")) job.reserve = Bytes{*bytes};
    if (const auto time = settings.number("ttft_target_ms")) job.firstTokenTarget = Seconds{*time};
    if (const auto time = settings.number("tpot_target_ms")) job.nextTokenTarget = Seconds{*time};
    job.powerCap = powerCapOf(workload);
    job.migSlices = settings.word("mig").left(1).toInt();
    job.migSlicesInAll = static_cast<int>(part.number(Field::MigSlices).value_or(0));
    if (job.migSlices > job.migSlicesInAll) {
        return fail(Text::tr("%1 has no MIG slice of the size %2.").arg(part.name).arg(settings.word("mig")));
    }
    return job;
}

Machine<Figure> servingMachine(const ServingJob& job, const Cluster& cluster, const Conditions& conditions) {
    const Part& part = cluster.accelerator;
    const Figure peak =
        job.support == Support::Unknown && isQuantised(job.weights)
            ? Figure::missing(Text::tr("Rate in %1").arg(nameOf(job.weights).label), Measure::FlopPerSecond, part.name,
                              {Source::Kind::Catalog, Text::tr("no value is known")})
            : part.figure(rateFieldOf(job.arithmetic));
    Machine<Figure> machine = machineOf(cluster, conditions, peak, job.powerCap);
    if (job.migSlices == 0) return machine;

    // Seven compute slices share eight of memory, and the three-slice instance takes the spare one.
    const double slices = job.migSlices;
    const double ofMemory =
        job.migSlicesInAll == 7 ? (job.migSlices == 3 ? 4 : slices) / 8 : slices / job.migSlicesInAll;
    const Text guide = Text::tr("NVIDIA MIG user guide");
    const auto memoryShare = cited<Figure>(Text::tr("A slice’s share of memory"), ofMemory, Measure::Share, guide);
    machine.memory = (machine.memory * memoryShare).named(Text::tr("Memory of a slice"), Measure::Bytes);
    machine.memoryRate =
        (machine.memoryRate * memoryShare).named(Text::tr("Bandwidth of a slice"), Measure::BytesPerSecond);
    machine.bestShare = machine.bestShare * cited<Figure>(Text::tr("A slice’s share of compute"),
                                                          slices / job.migSlicesInAll, Measure::Share, guide);
    return machine;
}

template <class N> ServingTerms<N>::ServingTerms(const ServingJob& job) : job(job), sizes(sizesOf<N>(job.shape)) {
    input = stated<N>(Text::tr("Tokens in a prompt"), job.inputTokens);
    output = stated<N>(Text::tr("Tokens in an answer"), job.outputTokens);
    denseBytes = bytesIn<N>(Text::tr("Bytes a weight"), job.shape.onlyExpertsQuantised ? NumberFormat::Bf16 : job.held);
    expertBytes = bytesIn<N>(Text::tr("Bytes an expert’s weight"), job.held);
    cacheBytes = bytesIn<N>(Text::tr("Bytes a cached number"), job.cache);
    prefillFlops = attentionFlops(job.shape, input, AttentionPass::Prefill);
    decodeFlops = attentionFlops<N>(job.shape, input + output / 2, AttentionPass::Decode);
}

template <class N> N denseBytesOfRank(const ServingTerms<N>& terms, const ServingLayout& layout) {
    const Sizes<N>& sizes = terms.sizes;
    const Shape& shape = terms.job.shape;
    N weights = sizes.attention + sizes.denseMlp;
    if (!layout.attentionData && layout.tensor > 1) {
        const N tensor = laidOut<N>(Text::tr("Tensor ranks (tp)"), layout.tensor);
        if (shape.latent) { // The projections into the latent space are whole on every rank.
            const int ranks = shape.latent->kvRank + shape.latent->rotaryWidth + shape.latent->queryRank;
            const N whole = sizes.layers * sizes.hidden * dimension<N>(Text::tr("Latent ranks together"), ranks);
            weights = (weights - whole) / tensor + whole;
        } else { // Past one KV head a rank, heads are copied.
            const N kvHeads = dimension<N>(Text::tr("KV heads"), shape.attention.front().kvHeads);
            weights = (weights - sizes.keysAndValues) / tensor + sizes.keysAndValues / minOf(tensor, kvHeads);
        }
    }
    return named(weights * terms.denseBytes + 2 * (sizes.routers + sizes.small), Text::tr("Dense layers on a rank"),
                 Measure::Bytes);
}

template <class N> N cacheBytesOfRank(const ServingTerms<N>& terms, const ServingLayout& layout, const N& tokens) {
    const N tensor = laidOut<N>(Text::tr("Tensor ranks (tp)"), layout.tensor);
    const N elements = layout.attentionData ? cachedElements(terms.job.shape, tokens, N(1)) / tensor
                                            : cachedElements(terms.job.shape, tokens, tensor);
    return named(elements, Text::tr("Numbers cached on a rank"), Measure::LargeCount) * terms.cacheBytes;
}

template <class N>
ServingMemory<N> servingMemory(const ServingTerms<N>& terms, const Machine<N>& machine, const ServingLayout& layout) {
    const ServingJob& job = terms.job;
    const auto bytes = [](const N& size, const Text& label) { return named(size, label, Measure::Bytes); };
    const N tensor = laidOut<N>(Text::tr("Tensor ranks (tp)"), layout.tensor);
    const N attentionReplicas = layout.attentionData ? tensor : N(1);
    const N stageShare = stageShareOf(terms, layout);

    N layers = denseBytesOfRank(terms, layout);
    if (job.shape.hasExperts()) {
        N experts = terms.sizes.experts * terms.expertBytes / tensor;
        if (isQuantised(job.held)) {
            experts = experts * cited<N>(Text::tr("Padding of quantised experts"), 1.05, Measure::Number,
                                         Text::tr("start-up logs of gpt-oss and DeepSeek-R1"));
        }
        layers = layers + bytes(experts, Text::tr("Experts on a rank"));
    }
    N ends = layout.pipeline == 1 && !job.shape.tiedEmbeddings ? 2 * terms.sizes.embedding : terms.sizes.embedding;
    if (job.shape.visionWeights > 0) ends = ends + dimension<N>(Text::tr("Image encoder"), job.shape.visionWeights);
    ends = bytes(layout.attentionData ? 2 * ends : 2 * ends / tensor, Text::tr("Embeddings on a rank, at 16 bits"));

    ServingMemory<N> memory{};
    memory.weights = bytes((layout.pipeline > 1 ? layers * stageShare : layers) + ends, Text::tr("Weights"));
    memory.reserve = bytes(engineReserve(terms, machine, layout), Text::tr("Engine’s reserve"));
    const N driver = cited<N>(Text::tr("Taken by the driver"), 0.46 * gibi, Measure::Bytes,
                              Text::tr("an H100 shows a process 79.19 of 79.65 GiB"));
    const N budget =
        bytes((machine.memory - driver) * stated<N>(Text::tr("Memory fraction"), job.memoryFraction, Measure::Share),
              Text::tr("Engine’s budget"));
    memory.unclaimed = bytes(machine.memory - budget, Text::tr("Outside the engine’s budget"));
    memory.pool = bytes(budget - memory.weights - memory.reserve, Text::tr("Room for the KV cache"));
    memory.cachePerRequest = bytes(cacheBytesOfRank<N>(terms, layout, terms.input + terms.output) * stageShare,
                                   Text::tr("KV cache of a request"));
    const N perToken = bytes(cacheBytesOfRank(terms, layout, N(1)) * stageShare, Text::tr("KV cache of a token"));
    const N room = maxOf(memory.pool, N(0));
    memory.poolTokens = named(floorOf(room / perToken), Text::tr("Tokens that the KV cache holds"), Measure::Count);
    const N admitted = attentionReplicas * cited<N>(Text::tr("Most sequences that an engine batches"),
                                                    mostSequencesOfAnAttentionReplica, Measure::Count,
                                                    Text::tr("TensorRT-LLM’s default"));
    memory.largestBatch =
        named(minOf(floorOf(room / memory.cachePerRequest), admitted), Text::tr("Largest batch"), Measure::Count);
    return memory;
}

double longestContext(const ServingTerms<double>& terms, const ServingLayout& layout, Bytes pool) {
    if (std::isnan(pool.value)) return pool.value;
    const double onOneRank = stageShareOf(terms, layout) * (layout.attentionData ? layout.tensor : 1);
    double fits = 0;
    double tooLong = (terms.job.shape.longestContext > 0 ? terms.job.shape.longestContext : giga) + 1;
    while (tooLong - fits > 1) {
        const double middle = std::floor((fits + tooLong) / 2);
        (cacheBytesOfRank(terms, layout, middle) * onOneRank <= pool.value ? fits : tooLong) = middle;
    }
    return fits;
}

template struct ServingTerms<double>;
template struct ServingTerms<Figure>;
template double denseBytesOfRank(const ServingTerms<double>&, const ServingLayout&);
template Figure denseBytesOfRank(const ServingTerms<Figure>&, const ServingLayout&);
template double cacheBytesOfRank(const ServingTerms<double>&, const ServingLayout&, const double&);
template Figure cacheBytesOfRank(const ServingTerms<Figure>&, const ServingLayout&, const Figure&);
template ServingMemory<double> servingMemory(const ServingTerms<double>&, const Machine<double>&, const ServingLayout&);
template ServingMemory<Figure> servingMemory(const ServingTerms<Figure>&, const Machine<Figure>&, const ServingLayout&);

} // namespace rr
