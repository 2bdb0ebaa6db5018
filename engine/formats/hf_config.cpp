#include "engine/formats/hf_config.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/formats/hf_families.h"
#include "engine/formats/hf_quantisation.h"
#include "engine/formats/json_fields.h"

#include <cmath>
#include <filesystem>

namespace loadline {
namespace {

namespace fs = std::filesystem;
using Keys = std::initializer_list<std::string_view>;

JsonView decoderOf(const JsonView& config) {
    const JsonView nested = config.firstOf({"text_config", "llm_config", "language_config"});
    return nested.isObject() ? nested : config;
}

class ShapeReader {
public:
    ShapeReader(JsonView decoder, const Family& family, Problems& problems)
        : m_json(std::move(decoder)),
          m_family(family),
          m_shape(family.shape),
          m_problems(problems) {}

    Shape read(int maxContext) {
        readSizes();
        if (hasErrors(m_problems)) {
            return m_shape;
        }
        readLatentAttention();
        readRecurrentLayers();
        readExperts();
        readWindows(maxContext);
        readBiases();
        return m_shape;
    }

    /// A count under any of `keys`, held to the range of the model's field `field`.
    int count(std::string_view field, Keys keys, std::optional<int> fallback) {
        FieldSpec spec = modelSchema().spec(field);
        spec.required = !fallback;
        const std::optional<Value> value = readValue(m_json.firstOf(keys), spec, m_problems);
        return value ? static_cast<int>(std::get<double>(*value)) : fallback.value_or(1);
    }

private:
    int count(std::string_view key, std::optional<int> fallback) {
        return count(key, {key}, fallback);
    }
    int layerCount(Keys keys, int fallback) { return count("dense_layers", keys, fallback); }

    bool flag(Keys keys, bool fallback) {
        const std::optional<Value> value =
            readValue(m_json.firstOf(keys), {.type = FieldType::Flag}, m_problems);
        return value ? std::get<bool>(*value) : fallback;
    }

    int layersOfType(std::string_view word) const {
        const std::vector<JsonView> types =
            m_json.firstOf({"layer_types", "layers_block_type"}).items();
        return static_cast<int>(std::ranges::count_if(
            types, [word](const JsonView& type) { return contains(type.text(), word); }));
    }

    void readSizes() {
        Shape& s = m_shape;
        const auto ifSet = [](int value) {
            return value > 0 ? std::optional(value) : std::nullopt;
        };
        s.layers = count("num_hidden_layers",
                         {"num_hidden_layers", "num_layers", "n_layer", "n_layers"}, {});
        s.hiddenSize = count("hidden_size", {"hidden_size", "n_embd", "d_model", "dim"}, {});
        s.vocabulary = count("vocab_size", {"vocab_size", "padded_vocab_size"},
                             ifSet(m_family.defaultVocabulary));
        // Gemma's configs leave out whatever equals the defaults of its smallest model.
        const bool isGemma = m_family.defaultHeadSize > 0;
        const bool hasNoAttention = m_json.has("state_size") && !m_json.has("num_attention_heads");
        const int usualHeads = isGemma ? 8 : static_cast<int>(hasNoAttention);
        s.heads = count("num_attention_heads", {"num_attention_heads", "n_head", "n_heads"},
                        ifSet(usualHeads));
        int usualKvHeads = flag({"multi_query"}, false) ? 1 : s.heads;
        if (isGemma) {
            usualKvHeads = std::min(4, s.heads);
        }
        s.kvHeads =
            count("num_key_value_heads",
                  {"num_key_value_heads", "multi_query_group_num", "num_kv_heads", "n_kv_heads"},
                  usualKvHeads);
        s.headSize =
            count("head_dim", {"head_dim", "kv_channels", "attention_head_dim"},
                  ifSet(m_family.defaultHeadSize).value_or(std::max(1, s.hiddenSize / s.heads)));
        const bool needsMlpSize =
            s.gatedMlp && !m_json.has("moe_intermediate_size") && !hasNoAttention;
        s.mlpSize = count("intermediate_size",
                          {"intermediate_size", "ffn_hidden_size", "ffn_dim", "n_inner", "d_ff"},
                          ifSet(needsMlpSize ? 0 : 4 * s.hiddenSize));
        s.mlpSize = count("intermediate_size", {"intermediate_size_mlp"}, s.mlpSize);
        if (hasNoAttention) {
            s.recurrentLayers = s.layers;
            s.mlpSize = 0;
            s.normsPerLayer = 1;
        }
        s.tiedHead = flag({"tie_word_embeddings", "tie_embeddings"}, s.tiedHead);
        s.learnedPositions = count("learned_positions", {"n_positions"}, 0);
        if (contains(m_json.firstOf({"mlp_hidden_act", "hidden_act", "activation_function"}).text(),
                     "relu")) {
            s.gatedMlp = false;
        }
    }

    void readLatentAttention() {
        Shape& s = m_shape;
        s.kvRank = count("kv_lora_rank", 0);
        if (s.hasLatentAttention()) {
            s.queryRank = count("q_lora_rank", 0);
            s.ropeHeadSize = count("qk_rope_head_dim", std::nullopt);
            s.headSize = count("head_dim", {"qk_nope_head_dim"}, {}) + s.ropeHeadSize;
            s.valueHeadSize = count("v_head_dim", std::nullopt);
        }
    }

    void readRecurrentLayers() {
        Shape& s = m_shape;
        const std::string pattern = m_json["hybrid_override_pattern"].text();
        const auto letters = [&](char letter) {
            return static_cast<int>(std::ranges::count(pattern, letter));
        };
        if (!pattern.empty()) {
            s.layers = countOf(pattern);
            s.recurrentLayers = letters('M');
            s.mlpOnlyLayers = letters('-') + letters('E');
            s.denseLayers = letters('E') > 0 ? letters('-') : 0;
        } else if (const int listed = layersOfType("mamba") + layersOfType("linear"); listed > 0) {
            s.recurrentLayers = listed;
        } else if (const int every =
                       layerCount({"full_attention_interval", "attn_layer_period"}, 0);
                   every > 0) {
            s.recurrentLayers = s.layers - s.layers / every;
        } else if (m_json["attn_layer_indices"].isArray()) {
            s.recurrentLayers =
                std::max(0, s.layers - countOf(m_json["attn_layer_indices"].items()));
        }
        if (s.recurrentLayers > 0) {
            readRecurrentSizes();
        }
    }

    void readRecurrentSizes() {
        Shape& s = m_shape;
        s.convolutionWidth =
            count("conv_kernel", {"conv_kernel", "linear_conv_kernel_dim", "mamba_d_conv"}, 4);
        s.stateSize = count(
            "state_size", {"ssm_state_size", "linear_key_head_dim", "mamba_d_state", "state_size"},
            s.headSize);
        s.stateGroups =
            count("state_groups", {"n_groups", "linear_num_key_heads", "mamba_n_groups"}, 1);
        s.recurrentHeads =
            count("recurrent_heads",
                  {"mamba_num_heads", "linear_num_value_heads", "mamba_n_heads", "num_heads"}, 0);
        if (m_json.has("linear_num_value_heads")) {
            s.recurrentKind = RecurrentKind::GatedDelta;
        } else if (s.recurrentHeads == 0) {
            s.recurrentKind = RecurrentKind::Mamba1;
            s.recurrentHeads = 1;
        }
        const int expansion = count("norms_per_layer", {"mamba_expand", "expand"}, 2);
        s.recurrentHeadSize =
            count("recurrent_head_dim", {"mamba_head_dim", "linear_value_head_dim", "mamba_d_head"},
                  expansion * s.hiddenSize / std::max(1, s.recurrentHeads));
    }

    void readExperts() {
        Shape& s = m_shape;
        s.experts =
            count("num_experts",
                  {"num_experts", "num_local_experts", "n_routed_experts", "moe_num_experts"}, 0);
        if (s.experts <= 1) {
            s.experts = 0;
            return;
        }
        s.expertsPerToken = count("num_experts_per_tok",
                                  {"num_experts_per_tok", "experts_per_token",
                                   "num_experts_per_token", "moe_top_k", "moe_k"},
                                  {});
        s.expertSize = count("moe_intermediate_size",
                             {"moe_intermediate_size", "intermediate_size"}, s.mlpSize);
        const int sharedExperts = count(
            "norms_per_layer", {"n_shared_experts", "num_shared_experts", "moe_num_shared_experts"},
            m_family.impliedSharedExpert ? 1 : 0);
        s.sharedExpertSize =
            count("shared_expert_intermediate_size",
                  {"shared_expert_intermediate_size", "moe_shared_expert_intermediate_size",
                   "shared_intermediate_size"},
                  sharedExperts * s.expertSize);
        s.routerBias = s.routerBias || m_json["topk_method"].text() == "noaux_tc";
        if (s.mlpOnlyLayers == 0) {
            s.denseLayers = countDenseLayers();
        }
    }

    int countDenseLayers() {
        const int leading = layerCount({"first_k_dense_replace", "num_dense_layers"}, 0);
        const std::vector<JsonView> pattern = m_json["moe_layer_freq"].items();
        const int every = pattern.empty()
                              ? layerCount({"decoder_sparse_step", "interleave_moe_layer_step",
                                            "moe_layer_freq", "expert_layer_period"},
                                           1)
                              : 1;
        const auto marked = std::ranges::count_if(
            pattern, [](const JsonView& entry) { return entry.number() == 0; });
        const int listed = countOf(m_json["mlp_only_layers"].items());
        const int sparse =
            (m_shape.layers - std::max(leading, static_cast<int>(marked))) / std::max(1, every) -
            listed;
        return m_shape.layers - std::max(0, sparse);
    }

    void readWindows(int maxContext) {
        Shape& s = m_shape;
        const int window = count("sliding_window", {"sliding_window", "attention_chunk_size"}, 0);
        if (window == 0 || window >= maxContext || !flag({"use_sliding_window"}, true)) {
            return;
        }
        const int every = m_json["sliding_window_pattern"].number()
                              ? layerCount({"sliding_window_pattern"}, 0)
                              : m_family.fullAttentionEvery;
        if (m_json["layer_types"].isArray()) {
            s.windowLayers = layersOfType("sliding") + layersOfType("chunked");
        } else if (every > 0) {
            s.windowLayers = s.attentionLayers() - s.attentionLayers() / every;
        } else {
            s.windowLayers =
                std::max(0, s.attentionLayers() - layerCount({"max_window_layers"}, 0));
        }
        s.window = s.windowLayers > 0 ? window : 0;
    }

    void readBiases() {
        Shape& s = m_shape;
        const Keys everywhere = {"attention_bias", "use_bias", "bias", "add_bias_linear"};
        s.qkvBias = flag({"qkv_bias", "add_qkv_bias", "use_qkv_bias"},
                         m_family.shape.qkvBias || flag(everywhere, false));
        s.outputBias = m_family.biasCoversOutput && flag(everywhere, s.outputBias);
        s.mlpBias = flag({"mlp_bias", "add_bias_linear"}, s.mlpBias);
        s.headBias = flag({"lm_head_bias"}, s.headBias);
        // Llama 4, the family with an implied shared expert, normalises without weights.
        if (s.qkNorm == QkNorm::None && !m_family.impliedSharedExpert &&
            flag({"use_qk_norm"}, false)) {
            s.qkNorm = QkNorm::PerHead;
        }
    }

    JsonView m_json;
    Family m_family;
    Shape m_shape;
    Problems& m_problems;
};

/// A plain vision transformer and one projection into the decoder; close enough for memory.
double visionParameters(const JsonView& config, const Family& family, const Shape& decoder) {
    const JsonView vision = config["vision_config"];
    if (!vision.given()) {
        const std::vector<JsonView> classes = config["architectures"].items();
        return !classes.empty() && classes.front().text().ends_with("ConditionalGeneration")
                   ? family.defaultVisionParameters
                   : 0;
    }
    const auto size = [&](Keys keys, double fallback) {
        return std::clamp(vision.firstOf(keys).number().value_or(fallback), 0.0, 1e5);
    };
    const double hidden = size({"embed_dim", "hidden_size"}, 0);
    const double layer = 4 * hidden * hidden + 2 * hidden * size({"intermediate_size"}, 4 * hidden);
    return std::round(std::min(1e12, size({"num_hidden_layers", "depth"}, 0) * layer +
                                         hidden * decoder.hiddenSize));
}

std::string nameOf(const JsonView& config) {
    const std::string stated = config["_name_or_path"].text();
    if (std::ranges::count(stated, '/') == 1 && !stated.starts_with('.') &&
        !stated.starts_with('/') && !stated.ends_with('/')) {
        return stated;
    }
    if (!config.place().field.empty()) {
        return stated.empty() ? "model" : stated;
    }
    std::error_code ignored;
    const fs::path path = fs::absolute(config.place().file, ignored).lexically_normal();
    // The Hub's cache keeps configs in models--org--name/snapshots/<hash>/.
    for (const fs::path& part : path) {
        if (part.string().starts_with("models--")) {
            return replaced(part.string().substr(8), "--", "/");
        }
    }
    const std::string name =
        (path.stem() == "config" ? path.parent_path().filename() : path.stem()).string();
    return trimmed(name).empty() ? "model" : replaced(trimmed(name), "--", "/");
}

} // namespace

bool isHfConfig(const JsonView& json) {
    return json.has("model_type") || json.has("architectures") ||
           decoderOf(json).firstOf({"hidden_size", "n_embd", "d_model"}).given();
}

Result<Model> readHfConfig(const JsonView& config, Problems& warnings) {
    if (!isHfConfig(config)) {
        return failure(errorAt(config.place(),
                               phrase("This is not a Hugging Face model config: it has neither "
                                      "model_type nor hidden_size."),
                               phrase("Use the config.json beside the model's weights.")));
    }
    const JsonView decoder = decoderOf(config);
    Model model{.name = nameOf(config),
                .family =
                    lowered((decoder.has("model_type") ? decoder : config)["model_type"].text())};
    const std::optional<Family> known = familyOf(model.family);
    Family family = known.value_or(Family());
    model.guessed = !known;
    // Older designs have a two-matrix MLP of four times the hidden size, and do not state it.
    if (!known &&
        !decoder.firstOf({"intermediate_size", "moe_intermediate_size", "ffn_hidden_size"})
             .given()) {
        family.shape.gatedMlp = false;
    }
    if (config["tie_word_embeddings"].text() == "true") {
        family.shape.tiedHead = true;
    }

    Problems problems;
    ShapeReader reader(decoder, family, problems);
    model.maxContext = reader.count(
        "max_position_embeddings",
        {"max_position_embeddings", "seq_length", "n_positions", "max_seq_len", "model_max_length"},
        family.defaultContext > 0 ? family.defaultContext : 32768);
    model.shape = reader.read(model.maxContext);
    if (!hasErrors(problems)) {
        model.checkpoint = readCheckpoint(config, model.shape, problems);
        model.visionParameters = visionParameters(config, family, model.shape);
        const Problems outOfRange = modelSchema().check(model);
        append(problems,
               within(decoder.place(), outOfRange.empty() ? checkModel(model) : outOfRange));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }
    if (model.guessed) {
        problems.push_back(warningAt(
            decoder.place().member("model_type"),
            phrase(
                "The architecture “%1” is not known, so its sizes are a guess from the usual keys.",
                model.family),
            phrase("Compare the parameter count with the publisher's.")));
    }
    append(warnings, problems);
    return model;
}

Result<Model> resolveModel(const std::string& nameOrPath, const std::string& baseFolder,
                           const std::vector<Model>& own, Problems& warnings) {
    std::error_code ignored;
    for (const fs::path& path : {fs::path(baseFolder) / nameOrPath, fs::path(nameOrPath)}) {
        const fs::path file = fs::is_directory(path, ignored) ? path / "config.json" : path;
        if (fs::is_regular_file(file, ignored)) {
            return readJsonFile(file.string()).and_then([&](const JsonView& json) {
                return readHfConfig(json, warnings);
            });
        }
    }
    if (nameOrPath.ends_with(".json")) {
        return failure(
            errorAt({nameOrPath}, phrase("There is no such file."), phrase("Check the path.")));
    }
    return findModel(nameOrPath, own);
}

} // namespace loadline
