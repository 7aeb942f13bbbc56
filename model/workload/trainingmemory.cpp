#include "model/workload/terms.h"
#include "model/workload/training.h"

namespace rr {

namespace {

bool usesLeanRecipe(const TrainingJob& job) {
    return job.framework == Framework::Megatron && isQuantised(job.arithmetic);
}

template <typename N>
void sizeStates(const TrainingJob& job, const TrainingLayout& layout, const Shard<N>& shard,
                TrainingMemory<N>& memory) {
    // A pipeline runs many micro-batches through each layer, so it keeps whole weights and gradients for the step.
    const int stage = layout.pipeline > 1 ? std::min(layout.zeroStage, 1) : layout.zeroStage;
    const auto held = [&](int shardedFrom) { return stage >= shardedFrom ? shard.shardedWeights : shard.weights; };
    const auto trained = [&](const N& weights) {
        return job.method == Method::Full ? weights : weights * shard.trainableShare;
    };
    const auto bytes = [](const Text& label, double count) {
        return cited<N>(label, count, Measure::Bytes, Text::tr("mixed-precision Adam"));
    };

    N weights = held(3) * shard.bytesPerWeight;
    if (job.method != Method::Full) weights = weights + 2 * trained(held(3));
    // Fully sharded training casts its 16-bit weights from the master copy as it gathers them.
    const bool castsFromMaster = layout.zeroStage == 3 && job.method == Method::Full;
    const N optimizerBytes = castsFromMaster && stage == 3
                                 ? bytes(Text::tr("Adam’s moments, and the master copy beyond 16 bits"), 10)
                                 : bytes(Text::tr("Master copy and Adam’s two moments"), 12);
    const N gradientBytes = usesLeanRecipe(job) ? bytes(Text::tr("A 16-bit gradient, as in Megatron’s FP8 recipes"), 2)
                                                : bytes(Text::tr("A 32-bit gradient"), 4);
    memory.weights = named(weights, Text::tr("Weights"), Measure::Bytes);
    memory.gradients = named(trained(held(2)) * gradientBytes, Text::tr("Gradients"), Measure::Bytes);
    memory.optimizer = named(trained(held(1)) * optimizerBytes, Text::tr("Optimizer"), Measure::Bytes);

    const bool gathers = stage == 3 && layout.shards() > 1;
    memory.workspace =
        noted(named((gathers ? 4 : 2) * shard.weights / shard.layers, Text::tr("Workspace"), Measure::Bytes),
              gathers ? Text::tr("Two gathered layers at 16 bits.")
                      : Text::tr("One layer’s 16-bit gradients, before they are accumulated."));
}

template <typename N> struct LayerActivations {
    /// What a layer keeps until its backward pass, and what the layer that is being recomputed adds.
    N kept, rebuilt;
};

template <typename N>
LayerActivations<N> layerActivations(const TrainingTerms<N>& terms, const TrainingLayout& layout,
                                     const Shard<N>& shard) {
    const TrainingJob& job = terms.job;
    const Sizes<N>& sizes = terms.sizes;
    const N hidden = job.sequenceParallel ? sizes.hidden / shard.tensor : sizes.hidden;
    N width = 4 * hidden + (2 * sizes.queryWidth + 2 * sizes.kvWidth + sizes.mlpWidth) / shard.tensor;
    if (job.shape.hasExperts()) { // Each expert keeps its own copy of the tokens routed to it.
        width = width + sizes.expertsPerToken * sizes.expertLayers / sizes.layers * sizes.hidden / shard.tensor;
    }
    // The outputs of the norms and of the MLP's activation: cheap to rebuild, and kept in 8 bits where matrices take
    // those.
    const N matrixInputs = 2 * hidden + sizes.mlpWidth / (job.shape.gatedMlp ? 3 : 2) / shard.tensor;
    if (usesLeanRecipe(job)) width = width - matrixInputs / 2;
    const N fused = named(2 * shard.tokens * width, Text::tr("Activations of a layer"), Measure::Bytes);
    const N scores = job.fusedAttention ? N(0)
                                        : named(5 * sizes.heads * terms.sequenceLength * shard.tokens / shard.tensor,
                                                Text::tr("Attention scores of a layer"), Measure::Bytes);
    switch (layout.recompute) {
    case Recompute::None: return {job.fusedAttention ? fused : fused + scores, N(0)};
    case Recompute::Selective:
        if (job.framework != Framework::Megatron) return {fused / 2, scores}; // Chosen by operator.
        if (!job.fusedAttention) return {fused, scores};
        return {fused - (usesLeanRecipe(job) ? 1 : 2) * shard.tokens * matrixInputs, N(0)};
    case Recompute::Full: break;
    }
    return {named(2 * shard.tokens * hidden, Text::tr("Input of a layer"), Measure::Bytes), fused + scores};
}

} // namespace

template <typename N> TrainingMemory<N> trainingMemory(const TrainingTerms<N>& terms, const TrainingLayout& layout) {
    const Shard<N> shard(terms, layout);
    TrainingMemory<N> memory{};
    sizeStates(terms.job, layout, shard, memory);

    N inFlight = minOf(shard.pipeline, shard.microBatches);
    if (layout.virtualStages > 1) {
        const N virtualStages = laidOut<N>(Text::tr("Virtual stages"), layout.virtualStages);
        inFlight = minOf(shard.pipeline + (shard.pipeline - 1) / virtualStages, shard.microBatches);
    }
    inFlight = named(inFlight, Text::tr("Micro-batches that the first stage holds"), Measure::Number);
    const LayerActivations<N> layer = layerActivations(terms, layout, shard);
    const N ofStage = shard.layers * layer.kept;
    memory.activations = named(inFlight * ofStage + layer.rebuilt, Text::tr("Activations"), Measure::Bytes);

    const bool fusedLoss = terms.job.framework == Framework::Megatron || terms.job.framework == Framework::MaxText;
    const N logitBytes = cited<N>(Text::tr("Bytes a logit"), fusedLoss ? 4 : 12, Measure::Bytes,
                                  fusedLoss ? Text::tr("a fused loss") : Text::tr("an unfused 32-bit loss"));
    N logits = shard.tokens * terms.sizes.vocabulary / shard.tensor * logitBytes;
    // The last stage has the logits but only one micro-batch, so they count only where they make it the fullest.
    if (layout.pipeline > 1) logits = maxOf(N(0), logits - (inFlight - 1) * ofStage);
    // XLA schedules the whole step, and frees the logits before it rebuilds the first layer.
    if (terms.job.framework == Framework::MaxText) logits = maxOf(N(0), logits - layer.rebuilt);
    memory.logits = named(logits, Text::tr("Logits"), Measure::Bytes);

    memory.allocated = named(memory.weights + memory.gradients + memory.optimizer + memory.activations + memory.logits +
                                 memory.workspace,
                             Text::tr("Peak memory allocated"), Measure::Bytes);
    const N fragmentation = cited<N>(Text::tr("Lost to fragmentation"), 0.05, Measure::Share,
                                     Text::tr("reserved against allocated memory in SimuMax’s B200 runs"));
    const N runtime = cited<N>(Text::tr("Driver and collective buffers"), gibi, Measure::Bytes, Text::tr("assumed"));
    memory.reserve = named(memory.allocated * fragmentation + runtime, Text::tr("Headroom"), Measure::Bytes);
    memory.required = named(memory.allocated + memory.reserve, Text::tr("Memory needed"), Measure::Bytes);
    return memory;
}

template TrainingMemory<double> trainingMemory(const TrainingTerms<double>&, const TrainingLayout&);
template TrainingMemory<Figure> trainingMemory(const TrainingTerms<Figure>&, const TrainingLayout&);

} // namespace rr
