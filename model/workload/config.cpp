// Reads a Hugging Face config.json into a Shape.

#include "model/core/bounds.h"
#include "model/workload/families.h"
#include "model/workload/shape.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rr {

namespace {

constexpr int largestDimension = 100'000'000;
constexpr int mostLayers = 10'000;
constexpr qsizetype mostConfigValues = 1'000'000;

/// Reads keys, keeping the first thing that is wrong so that its callers need not stop at each.
class ConfigKeys {
public:
    ConfigKeys(QJsonObject object, QJsonObject defaults)
        : m_object(std::move(object)), m_defaults(std::move(defaults)) {}

    /// An explicit null overrides a default, as it does in Transformers.
    QJsonValue at(const QString& key) const { return m_object.contains(key) ? m_object[key] : m_defaults[key]; }
    bool has(const QString& key) const { return !at(key).isUndefined() && !at(key).isNull(); }

    int whole(const QString& key, const QJsonValue& value, int least, int most = largestDimension) {
        const double number = value.toDouble(-1);
        if (number >= least && number <= most && number == std::floor(number)) return static_cast<int>(number);
        refuse(Text::tr("“%1” must be a whole number from %2 to %3, not %4.")
                   .arg(key)
                   .arg(least)
                   .arg(most)
                   .arg(quoted(value)));
        return std::max(least, 1);
    }
    /// The first of these spellings that is present.
    int optional(const QStringList& keys, int fallback, int least = 1, int most = largestDimension) {
        for (const QString& key : keys) {
            if (has(key)) return whole(key, at(key), least, most);
        }
        return fallback;
    }
    int required(const QStringList& keys, int most = largestDimension) {
        const int value = optional(keys, 0, 1, most);
        if (value == 0) refuse(Text::tr("“%1” is missing.").arg(keys.front()));
        return std::max(value, 1);
    }
    bool flag(const QString& key, bool fallback = false) {
        if (has(key) && !at(key).isBool())
            refuse(Text::tr("“%1” must be true or false, not %2.").arg(key).arg(quoted(at(key))));
        return at(key).toBool(fallback);
    }
    /// Empty unless the key holds a list, which must then have one entry a layer.
    QJsonArray perLayer(const QString& key, int layers) {
        const QJsonArray list = at(key).toArray();
        if (list.isEmpty() || list.size() == layers) return list;
        refuse(Text::tr("“%1” must have one entry for each of the %2 layers, not %3.")
                   .arg(key)
                   .arg(layers)
                   .arg(list.size()));
        return {};
    }

    void refuse(const Text& why) {
        if (m_fault.isEmpty()) m_fault = why;
    }
    const Text& fault() const { return m_fault; }

private:
    static QString quoted(const QJsonValue& value) {
        const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
        return QString::fromUtf8(list.mid(1, list.size() - 2)).left(40);
    }

    QJsonObject m_object;
    QJsonObject m_defaults;
    Text m_fault;
};

std::vector<int> readWindows(ConfigKeys& keys, const Family& family, int layers) {
    const bool chunks = family.windows == Family::Windows::Chunks;
    const int window = keys.optional({chunks ? "attention_chunk_size" : "sliding_window"}, 0, 0);
    const QJsonArray types = keys.perLayer("layer_types", layers);
    const QJsonArray rotary = chunks ? keys.perLayer("no_rope_layers", layers) : QJsonArray();
    const auto isWindowed = [&](int layer) {
        if (!types.isEmpty()) {
            const QString type = types[layer].toString();
            if (type == "sliding_attention" || type == "chunked_attention") return true;
            if (type != "full_attention")
                keys.refuse(Text::tr("Layers of the type “%1” are not understood.").arg(type));
            return false;
        }
        switch (family.windows) {
        case Family::Windows::None: return false;
        case Family::Windows::EveryLayer: return true;
        case Family::Windows::ByPattern: return (layer + 1) % keys.required({"sliding_window_pattern"}) != 0;
        case Family::Windows::AboveMaxWindowLayers:
            return keys.flag("use_sliding_window") && layer >= keys.optional({"max_window_layers"}, 0, 0);
        case Family::Windows::Chunks:
            return rotary.isEmpty() ? (layer + 1) % keys.required({"no_rope_layer_interval"}) != 0
                                    : rotary[layer].toInt() != 0;
        }
        return false;
    };
    std::vector<int> windows(layers);
    for (int layer = 0; layer < layers; ++layer) windows[layer] = isWindowed(layer) ? window : 0;
    return windows;
}

void readAttention(ConfigKeys& keys, const Family& family, Shape& shape) {
    if (keys.has("kv_lora_rank")) {
        shape.latent = {keys.required({"kv_lora_rank"}), keys.optional({"q_lora_rank"}, 0, 0),
                        keys.required({"qk_nope_head_dim"}), keys.required({"qk_rope_head_dim"}),
                        keys.required({"v_head_dim"})};
        shape.attention = {{shape.layers, 1, shape.latent->plainWidth + shape.latent->rotaryWidth}};
        return;
    }
    if (!keys.has("head_dim") && shape.hidden % shape.heads != 0) {
        keys.refuse(Text::tr("“head_dim” is missing, and the hidden width %1 does not divide among %2 heads.")
                        .arg(shape.hidden)
                        .arg(shape.heads));
    }
    const int headWidth = keys.optional({"head_dim"}, shape.hidden / shape.heads);
    const QJsonArray kvByLayer = keys.perLayer("num_key_value_heads", shape.layers);
    const bool oneKvHead = keys.flag("multi_query") && !keys.flag("new_decoder_architecture");
    const int kvHeads =
        oneKvHead || !kvByLayer.isEmpty() ? 1 : keys.optional({"num_key_value_heads", "num_kv_heads"}, shape.heads);
    const AttentionGroup local{
        .kvHeads = kvHeads, .headWidth = headWidth, .chunked = family.windows == Family::Windows::Chunks};
    const AttentionGroup global{.kvHeads = keys.optional({"num_global_key_value_heads"}, kvHeads),
                                .headWidth = keys.optional({"global_head_dim"}, headWidth),
                                .keyIsValue = keys.flag("attention_k_eq_v")};

    const std::vector<int> windows = readWindows(keys, family, shape.layers);
    for (int layer = 0; layer < shape.layers && keys.fault().isEmpty(); ++layer) {
        AttentionGroup own = windows[layer] > 0 ? local : global;
        own.window = windows[layer];
        if (!kvByLayer.isEmpty()) own.kvHeads = keys.whole("num_key_value_heads", kvByLayer[layer], 1);
        if (shape.heads % own.kvHeads != 0) {
            keys.refuse(Text::tr("“num_key_value_heads” must divide the %1 attention heads; %2 does not.")
                            .arg(shape.heads)
                            .arg(own.kvHeads));
        }
        auto group = std::ranges::find_if(shape.attention, [&](const AttentionGroup& each) {
            return each.window == own.window && each.kvHeads == own.kvHeads;
        });
        if (group == shape.attention.end()) group = shape.attention.insert(group, own);
        ++group->layers;
    }
}

int countExpertLayers(ConfigKeys& keys, int layers) {
    if (keys.at("moe_layers").isArray()) return std::min<int>(layers, keys.at("moe_layers").toArray().size());
    const int firstDense = keys.optional({"first_k_dense_replace"}, 0, 0);
    const int frequency = keys.optional({"moe_layer_freq"}, 1);
    const int step = keys.optional({"decoder_sparse_step", "interleave_moe_layer_step"}, 1);
    QSet<int> denseOnly;
    for (const QJsonValue layer : keys.at("mlp_only_layers").toArray()) denseOnly.insert(layer.toInt(-1));
    int count = 0;
    for (int layer = firstDense; layer < layers; ++layer) {
        if (layer % frequency == 0 && (layer + 1) % step == 0 && !denseOnly.contains(layer)) ++count;
    }
    return count;
}

void readMlps(ConfigKeys& keys, const Family& family, Shape& shape) {
    shape.gatedMlp = keys.flag("gated_mlp", family.gatedMlp);
    const QStringList widthKeys{"intermediate_size", "n_inner", "ffn_hidden_size"};
    Experts& experts = shape.experts;
    experts.count = keys.optional({"n_routed_experts", "num_local_experts", "num_experts"}, 0, 0);
    if (experts.count > 0) {
        experts.layers = countExpertLayers(keys, shape.layers);
        experts.perToken = keys.required({"num_experts_per_tok", "experts_per_token"}, experts.count);
        experts.width = keys.required({"moe_intermediate_size", "intermediate_size"}, largestDimension / 100);
        experts.sharedWidth = keys.optional({"shared_expert_intermediate_size"},
                                            keys.optional({"n_shared_experts"}, 0, 0, 100) * experts.width, 0);
        experts.biased = family.types.contains("gpt_oss");
    }
    if (experts.layers == shape.layers) return;
    shape.mlpWidth =
        keys.optional(QStringList{"intermediate_size_mlp"} + widthKeys, shape.gatedMlp ? 0 : 4 * shape.hidden);
    if (shape.mlpWidth == 0) keys.required(widthKeys);
}

double countSmallWeights(ConfigKeys& keys, const Family& family, const Shape& shape) {
    using Biases = Family::Biases;
    const double hidden = shape.hidden;
    const bool everywhere = family.biases == Biases::Everywhere || keys.flag("bias");
    const bool attentionBias = everywhere || (family.biases == Biases::ByKey && keys.flag("attention_bias"));
    const bool sharesOneNorm = keys.flag("parallel_attn") && (!keys.flag("new_decoder_architecture") ||
                                                              keys.optional({"num_ln_in_parallel_attn"}, 2) == 1);
    double perLayer = hidden * (sharesOneNorm ? 2 : family.normVectors);
    if (attentionBias) perLayer += hidden;
    if (everywhere || keys.flag("mlp_bias")) perLayer += (shape.gatedMlp ? 2.0 : 1.0) * shape.mlpWidth + hidden;
    if (shape.latent) perLayer += shape.latent->kvRank + shape.latent->queryRank;
    if (shape.experts.biased) perLayer += shape.experts.count + shape.heads; // The router's bias; attention sinks.

    double sum = shape.layers * perLayer + family.finalNormVectors * hidden;
    for (const AttentionGroup& group : shape.attention) {
        const double widths = static_cast<double>(group.layers) * group.headWidth;
        if (attentionBias || family.biases == Biases::QueryKeyValue) sum += widths * (shape.heads + 2 * group.kvHeads);
        if (family.headNorms == Family::HeadNorms::OneHead) sum += 2 * widths;
        if (family.headNorms == Family::HeadNorms::AllHeads) sum += widths * (shape.heads + group.kvHeads);
    }
    if (keys.has("shared_expert_intermediate_size")) sum += shape.experts.layers * hidden; // Its gate.
    if (family.learnedPositions) sum += hidden * keys.required({"n_positions", "max_position_embeddings"});
    return sum;
}

/// The encoder's layers and a projection into the language model; the rest of it is too small to matter.
double countVisionWeights(ConfigKeys& keys, const QJsonObject& vision, int hidden) {
    const double width = vision["embed_dim"].toDouble(vision["hidden_size"].toDouble());
    const double layers = vision["num_hidden_layers"].toDouble(vision["depth"].toDouble());
    const double mlpWidth = vision["intermediate_size"].toDouble(4 * width);
    for (const double dimension : {width, layers, mlpWidth}) {
        if (dimension < 0 || dimension > largestDimension)
            keys.refuse(Text::tr("The dimensions in “vision_config” must be from 0 to %1.").arg(largestDimension));
    }
    const double matrices = vision["hidden_act"].toString() == "silu" ? 3 : 2;
    return layers * width * (4 * width + matrices * mlpWidth) + width * hidden;
}

std::optional<NumberFormat> quantisedFormat(const QJsonObject& quantisation) {
    const QString method = quantisation["quant_method"].toString().toLower();
    const QString algorithm = quantisation["quant_algo"].toString().toLower();
    if (method == "mxfp4") return NumberFormat::Mxfp4;
    if (algorithm == "nvfp4") return NumberFormat::Nvfp4;
    if (method.endsWith("fp8") || algorithm.startsWith("fp8")) return NumberFormat::Fp8;

    const QJsonObject groups = quantisation["config_groups"].toObject();
    const QJsonObject weights = groups.isEmpty() ? QJsonObject() : groups.begin()->toObject()["weights"].toObject();
    const bool floating = weights["type"].toString() == "float";
    int bits = quantisation["bits"].toInt(quantisation["w_bit"].toInt(weights["num_bits"].toInt()));
    if (quantisation["load_in_4bit"].toBool()) bits = 4;
    if (quantisation["load_in_8bit"].toBool()) bits = 8;
    if (bits == 8) return floating ? NumberFormat::Fp8 : NumberFormat::Int8;
    if (bits != 4) return std::nullopt;
    if (!floating) return NumberFormat::Int4;
    return weights["group_size"].toInt() == 32 ? NumberFormat::Mxfp4 : NumberFormat::Nvfp4;
}

void readQuantisation(ConfigKeys& keys, const QJsonObject& quantisation, Shape& shape) {
    if (quantisation.isEmpty()) return;
    const std::optional<NumberFormat> format = quantisedFormat(quantisation);
    if (!format) {
        keys.refuse(Text::tr("The quantisation “%1” is not understood; 8-bit and 4-bit weights are.")
                        .arg(quantisation["quant_method"].toString()));
        return;
    }
    shape.storedAs = *format;
    const auto sparesAttention = [&](const char* key) {
        const QJsonArray spared = quantisation[key].toArray();
        return std::any_of(spared.begin(), spared.end(), [](const QJsonValue& pattern) {
            return pattern.toString().contains("self_attn") && pattern.toString().contains(u'*') &&
                   !pattern.toString().contains("vision");
        });
    };
    shape.onlyExpertsQuantised =
        shape.hasExperts() && (sparesAttention("modules_to_not_convert") || sparesAttention("ignore"));
}

/// Variants within known families that change the weights or the cache in ways that the formulas lack.
void refuseUncoveredFeatures(ConfigKeys& keys) {
    for (const char* key : {"hidden_size_per_layer_input", "num_kv_shared_layers", "enable_moe_block", "index_topk",
                            "add_cross_attention"}) {
        if (keys.at(key).toBool() || keys.at(key).toDouble() > 0) {
            keys.refuse(Text::tr("Models that use “%1” are not understood.").arg(QString(key)));
        }
    }
}

Error unknownArchitecture(const Model& model, const QString& type) {
    if (type.isEmpty()) {
        return {Text::tr("%1 has no “model_type”, so it is not a Hugging Face config.json.").arg(model.name)};
    }
    QStringList known;
    for (const Family& family : families()) known += family.types;
    known.sort();
    return {Text::tr("%1: the architecture “%2” is not understood. These are: %3.")
                .arg(model.name)
                .arg(type)
                .arg(known.join(", "))};
}

} // namespace

Result<Shape> readShape(const Model& model) {
    if (model.config.isEmpty()) return fail(Text::tr("No model is chosen."));
    const Result<QJsonObject> parsed = parseJsonWithin(model.config, model.name, mostConfigValues);
    if (!parsed) return fail(parsed.error());
    const QJsonObject& root = *parsed;
    QJsonObject text = root["text_config"].isObject() ? root["text_config"].toObject() : root;
    for (const char* key : {"model_type", "tie_word_embeddings", "quantization_config"}) {
        if (!text.contains(key) && root.contains(key)) text[key] = root[key];
    }
    const QString type = text.value("model_type").toString();
    const Family* family = findFamily(type);
    if (!family) return fail(unknownArchitecture(model, type));

    ConfigKeys keys(text, family->defaults);
    refuseUncoveredFeatures(keys);
    Shape shape;
    shape.layers = keys.required({"num_hidden_layers", "n_layer", "num_layers"}, mostLayers);
    shape.hidden = keys.required({"hidden_size", "n_embd"});
    shape.heads = keys.required({"num_attention_heads", "n_head"});
    shape.vocabulary = keys.required({"vocab_size"});
    shape.tiedEmbeddings = keys.flag("tie_word_embeddings");
    shape.longestContext = keys.optional({"max_position_embeddings", "n_positions"}, 0);
    readAttention(keys, *family, shape);
    readMlps(keys, *family, shape);
    shape.smallWeights = countSmallWeights(keys, *family, shape);
    shape.visionWeights = countVisionWeights(keys, root["vision_config"].toObject(), shape.hidden);
    readQuantisation(keys, text.value("quantization_config").toObject(), shape);
    if (!keys.fault().isEmpty()) return fail(Text::tr("%1: %2").arg(model.name).arg(keys.fault()));
    return shape;
}

} // namespace rr
