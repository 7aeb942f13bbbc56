#include "model/workload/shape.h"

#include "model/workload/terms.h"

namespace rr {

namespace {

template <class N> struct GroupTerms {
    explicit GroupTerms(const AttentionGroup& group)
        : layers(
              dimension<N>(group.window > 0 ? Text::tr("Layers with a window") : Text::tr("Layers that see all tokens"),
                           group.layers)),
          kvHeads(dimension<N>(Text::tr("KV heads"), group.kvHeads)),
          headWidth(dimension<N>(Text::tr("Head width"), group.headWidth)),
          window(dimension<N>(Text::tr("Window"), group.window)) {}

    N layers, kvHeads, headWidth, window;
};

template <class N> struct LatentTerms {
    explicit LatentTerms(const LatentAttention& latent)
        : kvRank(dimension<N>(Text::tr("Latent rank"), latent.kvRank)),
          queryRank(dimension<N>(Text::tr("Query rank"), latent.queryRank)),
          plain(dimension<N>(Text::tr("Head width without position"), latent.plainWidth)),
          rotary(dimension<N>(Text::tr("Head width with position"), latent.rotaryWidth)),
          value(dimension<N>(Text::tr("Value width"), latent.valueWidth)) {}

    N kvRank, queryRank, plain, rotary, value;
};

template <class N, class Term> N sumOverGroups(const Shape& shape, Term term) {
    N sum = term(shape.attention.front(), GroupTerms<N>(shape.attention.front()));
    for (size_t index = 1; index < shape.attention.size(); ++index) {
        sum = sum + term(shape.attention[index], GroupTerms<N>(shape.attention[index]));
    }
    return sum;
}

template <class N> void countAttention(const Shape& shape, Sizes<N>& sizes) {
    const N& hidden = sizes.hidden;
    N queriesAndOutput{};
    if (shape.latent) {
        const LatentTerms<N> latent(*shape.latent);
        const N queries = sizes.heads * (latent.plain + latent.rotary);
        const N toQueries = shape.latent->queryRank > 0 ? latent.queryRank * (hidden + queries) : hidden * queries;
        queriesAndOutput = sizes.layers * (toQueries + sizes.heads * latent.value * hidden);
        sizes.keysAndValues = sizes.layers * (hidden * (latent.kvRank + latent.rotary) +
                                              latent.kvRank * sizes.heads * (latent.plain + latent.value));
        sizes.queryWidth = sizes.heads * (latent.plain + latent.rotary + latent.value) / 2;
        sizes.kvWidth = sizes.queryWidth; // Training expands the latent vector into every head.
    } else {
        using Terms = const GroupTerms<N>&;
        const N widths = sumOverGroups<N>(shape, [](auto&, Terms group) { return group.layers * group.headWidth; });
        const auto kvWidths = [](const AttentionGroup&, Terms group) {
            return group.layers * group.kvHeads * group.headWidth;
        };
        queriesAndOutput = 2 * hidden * sizes.heads * widths;
        sizes.keysAndValues = hidden * sumOverGroups<N>(shape, [&](const AttentionGroup& group, Terms terms) {
                                  return (group.keyIsValue ? 1 : 2) * kvWidths(group, terms);
                              });
        sizes.queryWidth = sizes.heads * widths / sizes.layers;
        sizes.kvWidth = sumOverGroups<N>(shape, kvWidths) / sizes.layers;
    }
    sizes.keysAndValues = named(sizes.keysAndValues, Text::tr("Key and value weights"), Measure::LargeCount);
    sizes.attention =
        named(named(queriesAndOutput, Text::tr("Query and output weights"), Measure::LargeCount) + sizes.keysAndValues,
              Text::tr("Attention weights"), Measure::LargeCount);
    sizes.queryWidth = named(sizes.queryWidth, Text::tr("Width of all query heads"), Measure::Count);
    sizes.kvWidth = named(sizes.kvWidth, Text::tr("Width of all KV heads"), Measure::Count);
}

template <class N> void countMlps(const Shape& shape, Sizes<N>& sizes) {
    const N matrices = dimension<N>(Text::tr("Matrices in an MLP"), shape.gatedMlp ? 3 : 2);
    const N width = dimension<N>(Text::tr("MLP width"), shape.mlpWidth);
    sizes.expertLayers = dimension<N>(Text::tr("Layers with experts"), shape.experts.layers);
    sizes.expertCount = dimension<N>(Text::tr("Experts in a layer"), shape.experts.count);
    sizes.expertsPerToken = dimension<N>(Text::tr("Experts a token"), shape.experts.perToken);
    N denseWidths = sizes.layers * width;
    N activeWidths = denseWidths;
    sizes.routers = sizes.experts = sizes.activeExperts = 0;
    if (shape.hasExperts()) {
        const N expertWidth = dimension<N>(Text::tr("Expert width"), shape.experts.width);
        const N sharedWidth = dimension<N>(Text::tr("Width of shared experts"), shape.experts.sharedWidth);
        const N inMatrices = matrices * sizes.hidden * expertWidth;
        const N one =
            named(shape.experts.biased ? inMatrices + (matrices - 1) * expertWidth + sizes.hidden : inMatrices,
                  Text::tr("Weights of one expert"), Measure::LargeCount);
        denseWidths = (sizes.layers - sizes.expertLayers) * width + sizes.expertLayers * sharedWidth;
        activeWidths = denseWidths + sizes.expertLayers * sizes.expertsPerToken * expertWidth;
        sizes.routers = named(sizes.expertLayers * sizes.hidden * sizes.expertCount, Text::tr("Router weights"),
                              Measure::LargeCount);
        sizes.experts = named(sizes.expertLayers * sizes.expertCount * one, Text::tr("Weights of all experts"),
                              Measure::LargeCount);
        sizes.activeExperts = named(sizes.expertLayers * sizes.expertsPerToken * one,
                                    Text::tr("Weights of a token’s experts"), Measure::LargeCount);
    }
    sizes.denseMlp = named(matrices * sizes.hidden * denseWidths, Text::tr("MLP weights"), Measure::LargeCount);
    sizes.mlpWidth =
        named(matrices * activeWidths / sizes.layers, Text::tr("Width of a token’s MLP tensors"), Measure::Count);
}

} // namespace

bool headsDivideBy(const Shape& shape, int ranks) {
    const auto kvDivides = [&](const AttentionGroup& group) {
        return group.kvHeads % ranks == 0 || ranks % group.kvHeads == 0;
    };
    return shape.heads % ranks == 0 && (shape.latent || std::ranges::all_of(shape.attention, kvDivides));
}

template <class N> Sizes<N> sizesOf(const Shape& shape) {
    Sizes<N> sizes{};
    sizes.layers = dimension<N>(Text::tr("Layers"), shape.layers);
    sizes.hidden = dimension<N>(Text::tr("Hidden width"), shape.hidden);
    sizes.heads = dimension<N>(Text::tr("Attention heads"), shape.heads);
    sizes.vocabulary = dimension<N>(Text::tr("Vocabulary"), shape.vocabulary);
    countAttention(shape, sizes);
    countMlps(shape, sizes);
    sizes.small = dimension<N>(Text::tr("Norms, biases and positions"), shape.smallWeights);
    sizes.embedding = named(sizes.vocabulary * sizes.hidden, Text::tr("Embedding weights"), Measure::LargeCount);

    const N dense =
        sizes.attention + sizes.denseMlp + (shape.tiedEmbeddings ? sizes.embedding : 2 * sizes.embedding) + sizes.small;
    sizes.total = named(shape.hasExperts() ? dense + sizes.routers + sizes.experts : dense, Text::tr("Parameters"),
                        Measure::LargeCount);
    sizes.active = named(shape.hasExperts() ? dense + sizes.routers + sizes.activeExperts : sizes.total,
                         Text::tr("Active parameters"), Measure::LargeCount);
    return sizes;
}

template <class N> N cachedElements(const Shape& shape, const N& tokens, const N& ranks) {
    return sumOverGroups<N>(shape, [&](const AttentionGroup& group, const GroupTerms<N>& terms) {
        const N kept = group.window > 0 ? minOf(tokens, terms.window) : tokens;
        if (!shape.latent) return terms.layers * kept * 2 * terms.headWidth * ceilOf(terms.kvHeads / ranks);
        const LatentTerms<N> latent(*shape.latent);
        return terms.layers * kept * (latent.kvRank + latent.rotary);
    });
}

template <class N> N attentionFlops(const Shape& shape, const N& tokens, AttentionPass pass) {
    const N heads = dimension<N>(Text::tr("Attention heads"), shape.heads);
    const N flops = sumOverGroups<N>(shape, [&](const AttentionGroup& group, const GroupTerms<N>& terms) {
        const N reach = group.window > 0 ? minOf(tokens, terms.window) : tokens;
        const bool slides = group.window > 0 && !group.chunked;
        const N seen = pass == AttentionPass::Decode ? reach
                       : slides                      ? reach - reach * reach / (2 * tokens)
                                                     : reach / 2;
        if (!shape.latent) return terms.layers * seen * 4 * heads * terms.headWidth;
        // Decoding multiplies in the latent space; a prompt is cheaper with the heads expanded.
        const LatentTerms<N> latent(*shape.latent);
        const N width = pass == AttentionPass::Decode ? 2 * latent.kvRank : latent.plain + latent.value;
        return terms.layers * seen * 2 * heads * (width + latent.rotary);
    });
    return named(flops, Text::tr("Attention work for a token, forward"), Measure::Flop);
}

template Sizes<double> sizesOf(const Shape&);
template Sizes<Figure> sizesOf(const Shape&);
template double cachedElements(const Shape&, const double&, const double&);
template Figure cachedElements(const Shape&, const Figure&, const Figure&);
template double attentionFlops(const Shape&, const double&, AttentionPass);
template Figure attentionFlops(const Shape&, const Figure&, AttentionPass);

} // namespace rr
