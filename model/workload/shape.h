#pragma once

#include "model/workload/formats.h"
#include "model/workload/workload.h"

namespace rr {

/// Layers whose attention is alike.
struct AttentionGroup {
    int layers = 0;
    int kvHeads = 0;
    int headWidth = 0;
    /// The most tokens that a token looks back on. Zero: all of them.
    int window = 0;
    /// The window is a fixed chunk of the sequence instead of sliding along it.
    bool chunked = false;
    /// One projection serves as both key and value.
    bool keyIsValue = false;
};

/// Multi-head latent attention, which caches one compressed vector for all heads.
struct LatentAttention {
    int kvRank = 0;
    /// Zero: queries are not compressed.
    int queryRank = 0;
    int plainWidth = 0;
    int rotaryWidth = 0;
    int valueWidth = 0;
};

struct Experts {
    int layers = 0;
    int count = 0;
    int perToken = 0;
    int width = 0;
    /// Of all the experts that every token passes, together.
    int sharedWidth = 0;
    bool biased = false;
};

/// The dimensions of a decoder-only transformer.
struct Shape {
    int layers = 0;
    int hidden = 0;
    int heads = 0;
    int vocabulary = 0;
    /// Of the layers without experts.
    int mlpWidth = 0;
    bool gatedMlp = true;
    bool tiedEmbeddings = false;
    /// Zero if the config does not say.
    int longestContext = 0;
    std::vector<AttentionGroup> attention;
    std::optional<LatentAttention> latent;
    Experts experts;
    /// Norms, biases and learned positions, which no matrix multiplication uses.
    double smallWeights = 0;
    /// An image encoder that is loaded for serving but is no part of the language model.
    double visionWeights = 0;
    NumberFormat storedAs = NumberFormat::Bf16;
    bool onlyExpertsQuantised = false;

    bool hasExperts() const { return experts.layers > 0; }
};

/// Refuses a config that is broken, lacks a dimension, or describes an architecture that the formulas do not cover.
Result<Shape> readShape(const Model& model);

/// Whether each of `ranks` can take whole heads: an equal share of the query heads, and of the KV heads or a copy.
bool headsDivideBy(const Shape& shape, int ranks);

/// Counts of weights, each over the whole model, and the widths that the formulas share.
template <class N> struct Sizes {
    N layers, hidden, heads, vocabulary;
    N attention;
    /// Key and value projections, a part of `attention`.
    N keysAndValues;
    /// MLPs that every token passes: those of dense layers, and shared experts.
    N denseMlp;
    N routers;
    N experts;
    N activeExperts;
    N small;
    /// One embedding matrix; the output head is as large.
    N embedding;
    N total, active;
    N expertLayers, expertCount, expertsPerToken;
    /// Means over the layers. `mlpWidth` counts every tensor that a token's MLPs keep for the backward pass.
    N queryWidth, kvWidth, mlpWidth;
};

template <class N> Sizes<N> sizesOf(const Shape& shape);

/// The numbers that one of `ranks` tensor-parallel ranks caches for a sequence of this length.
template <class N> N cachedElements(const Shape& shape, const N& tokens, const N& ranks);

enum class AttentionPass { Prefill, Decode };

/// The forward FLOPs of attention over all layers: for the mean token of a prompt, or for the token after `tokens`.
template <class N> N attentionFlops(const Shape& shape, const N& tokens, AttentionPass pass);

} // namespace rr
