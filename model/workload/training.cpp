#include "model/workload/training.h"

#include "model/workload/groundwork.h"
#include "model/workload/terms.h"
#include "model/workload/workcost.h"

#include <numeric>

namespace rr {

namespace {

constexpr int usualSequenceLength = 8192;

/// Four million tokens on 256 accelerators, growing with the root of their number as published runs roughly do, and
/// never so few that an accelerator has under 1,024 tokens. A power of two.
int batchSuiting(int accelerators, int sequenceLength) {
    const double tokens = std::max(4 * mebi * std::sqrt(accelerators / 256.0), 1024.0 * accelerators);
    return static_cast<int>(std::exp2(std::clamp(std::round(std::log2(tokens / sequenceLength)), 0.0, 26.0)));
}

/// Each adapted matrix gains `rank` × (its inputs + its outputs). Experts are left frozen.
template <class N> N adapterWeights(const TrainingJob& job, const Sizes<N>& sizes) {
    const N attention = sizes.layers * (4 * sizes.hidden + 2 * sizes.queryWidth + 2 * sizes.kvWidth);
    const int mlpLayers = job.shape.layers - (job.shape.experts.sharedWidth > 0 ? 0 : job.shape.experts.layers);
    const N matrices = dimension<N>(Text::tr("MLP matrices"), mlpLayers * (job.shape.gatedMlp ? 3 : 2));
    return stated<N>(Text::tr("LoRA rank"), job.loraRank) *
           (attention + matrices * sizes.hidden + sizes.denseMlp / sizes.hidden);
}

} // namespace

Result<TrainingJob> trainingJobOf(const Workload& workload, const Cluster& cluster) {
    const SettingsReader settings(workloadParameters(WorkloadKind::Training), workload.settings);
    const Result<Groundwork> read = groundworkOf(workload, cluster.accelerator);
    if (!read) return fail(read.error());

    const Part& part = cluster.accelerator;
    TrainingJob job{.shape = read->shape, .fit = read->fit};
    const int longest = job.shape.longestContext > 0 ? job.shape.longestContext : usualSequenceLength;
    job.sequenceLength = static_cast<int>(settings.number("seq_len").value_or(std::min(longest, usualSequenceLength)));
    job.batchIsStated = settings.number("global_batch").has_value();
    job.batch = job.batchIsStated
                    ? settings.whole("global_batch")
                    : batchSuiting(std::max(1, cluster.nodes * cluster.acceleratorsPerNode), job.sequenceLength);
    job.precision = specificFormat(*enumWithId<NumberFormat>(settings.word("precision")), part);
    job.support = read->stacks.precisionOn(job.precision, part).support;
    const bool fallsBack = job.support != Support::Native && job.support != Support::Unknown;
    job.arithmetic = fallsBack ? NumberFormat::Bf16 : job.precision;
    job.method = *enumWithId<Method>(settings.word("method"));
    job.loraRank = settings.whole("lora_rank");
    job.onAmpere = part.word(Field::Architecture) == "Ampere";
    job.onTpu = stackOf(part) == "XLA";
    job.framework =
        enumWithId<Framework>(settings.word("software")).value_or(job.onTpu ? Framework::MaxText : Framework::Megatron);
    job.fusedAttention = settings.flag("flash_attention");
    job.sequenceParallel = settings.flag("sequence_parallel");
    job.tensorOverlap = settings.flag("tp_overlap");
    job.dataOverlap = settings.flag("dp_overlap");
    job.capacityFactor = settings.number("capacity_factor").value_or(1);
    job.powerCap = powerCapOf(workload);
    return job;
}

Machine<Figure> trainingMachine(const TrainingJob& job, const Cluster& cluster, const Conditions& conditions) {
    return machineOf(cluster, conditions, cluster.accelerator.figure(rateFieldOf(job.arithmetic)), job.powerCap);
}

int TrainingLayout::expertTensor() const {
    return tensor == 1 || expert == 1 ? tensor : std::gcd(tensor, accelerators / (pipeline * expert));
}

Group TrainingLayout::group(Collective collective) const {
    switch (collective) {
    case Collective::Tensor: return {collective, tensor, 1, accelerators};
    case Collective::Context: return {collective, context, tensor, accelerators};
    case Collective::Expert: return {collective, expert, expertTensor(), accelerators};
    case Collective::Pipeline: return {collective, pipeline, accelerators / pipeline, accelerators};
    case Collective::Data: break;
    }
    return {collective, replicas(), tensor, accelerators};
}

template <class N> TrainingTerms<N>::TrainingTerms(const TrainingJob& job) : job(job), sizes(sizesOf<N>(job.shape)) {
    const bool trainsAll = job.method == Method::Full;
    sequenceLength = stated<N>(Text::tr("Sequence length"), job.sequenceLength);
    attentionFlops = rr::attentionFlops(job.shape, sequenceLength, AttentionPass::Prefill);
    trainable = named(trainsAll ? sizes.total : adapterWeights(job, sizes), Text::tr("Trained parameters"),
                      Measure::LargeCount);
    flopsPerToken = named((trainsAll ? 6 : 4) * (sizes.attention + sizes.denseMlp + sizes.routers +
                                                 sizes.activeExperts + sizes.embedding) +
                              3 * attentionFlops,
                          Text::tr("Model work for a token"), Measure::Flop);
}

template <class N> Shard<N>::Shard(const TrainingTerms<N>& terms, const TrainingLayout& layout) {
    const TrainingJob& job = terms.job;
    const Sizes<N>& sizes = terms.sizes;
    tensor = laidOut<N>(Text::tr("Tensor ranks (tp)"), layout.tensor);
    pipeline = laidOut<N>(Text::tr("Pipeline stages (pp)"), layout.pipeline);
    microBatches = laidOut<N>(Text::tr("Micro-batches a step"), layout.microBatches());
    tokens = named(laidOut<N>(Text::tr("Micro-batch"), layout.microBatch) * terms.sequenceLength /
                       laidOut<N>(Text::tr("Context ranks (cp)"), layout.context),
                   Text::tr("Tokens in a micro-batch"), Measure::Count);
    layers = named(ceilOf(sizes.layers / pipeline), Text::tr("Layers on the fullest stage"), Measure::Count);

    const N stageShare = layers / sizes.layers;
    const N embeddings = layout.pipeline == 1 && !job.shape.tiedEmbeddings ? 2 * sizes.embedding : sizes.embedding;
    denseWeights = named(((sizes.attention + sizes.denseMlp) * stageShare + embeddings) / tensor +
                             (sizes.small + sizes.routers) * stageShare,
                         Text::tr("Dense weights on an accelerator"), Measure::LargeCount);
    weights = denseWeights;
    expertWeights = 0;
    shardedWeights = denseWeights / laidOut<N>(Text::tr("Ranks that ZeRO shards over"), layout.shards());
    if (job.shape.hasExperts()) {
        const N spread = laidOut<N>(Text::tr("Ranks that share the experts"), layout.expert * layout.expertTensor());
        const N shards = laidOut<N>(Text::tr("Ranks that ZeRO shards experts over"),
                                    std::min(layout.shards(), layout.expertReplicas()));
        expertWeights = named(sizes.experts * stageShare / spread, Text::tr("Expert weights on an accelerator"),
                              Measure::LargeCount);
        weights = named(denseWeights + expertWeights, Text::tr("Weights on an accelerator"), Measure::LargeCount);
        shardedWeights = shardedWeights + expertWeights / shards;
    }
    shardedWeights = named(shardedWeights, Text::tr("Weights in an accelerator’s ZeRO shard"), Measure::LargeCount);

    trainableShare = 1;
    bytesPerWeight = 2;
    if (job.method != Method::Full) {
        trainableShare = named(terms.trainable / sizes.total, Text::tr("Share of weights trained"), Measure::Share);
    }
    if (job.method == Method::Qlora) {
        const N bits = cited<N>(Text::tr("Bits of an NF4 weight, with its scales"), 4.127, Measure::Number,
                                Text::tr("QLoRA (Dettmers and others, 2023)"));
        const N embeddingShare = embeddings / tensor / weights;
        bytesPerWeight = named(2 * embeddingShare + (1 - embeddingShare) * bits / bitsPerByte,
                               Text::tr("Bytes a frozen weight, embeddings at 16 bits"), Measure::Number);
    }
}

template struct TrainingTerms<double>;
template struct TrainingTerms<Figure>;
template struct Shard<double>;
template struct Shard<Figure>;

} // namespace rr
