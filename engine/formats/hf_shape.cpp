#include "engine/formats/hf_shape.h"

#include "engine/core/names.h"
#include "engine/formats/json_fields.h"

namespace loadline {
namespace {

using Keys = std::initializer_list<std::string_view>;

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
        const std::optional<Value> value = readValue(size(keys), spec, m_problems);
        return value ? static_cast<int>(std::get<double>(*value)) : fallback.value_or(1);
    }

private:
    /// Some configs keep sizes in sections, and some repeat one size for every layer.
    JsonView size(Keys keys) const {
        JsonView found = m_json.firstOf(keys);
        for (const char* section : {"attn_config", "ffn_config"}) {
            if (const JsonView inside = m_json[section].firstOf(keys);
                !found.given() && inside.given()) {
                found = inside;
            }
        }
        const std::vector<JsonView> each = found.items();
        const bool allAlike =
            !each.empty() && std::ranges::all_of(each, [&](const JsonView& layer) {
                return layer.text() == each.front().text();
            });
        return allAlike ? each.front() : found;
    }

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
        const auto usual = [this](int value) {
            return m_family.omitsUsualSizes ? std::optional(value) : std::nullopt;
        };
        s.layers =
            count("num_hidden_layers", {"num_hidden_layers", "num_layers", "n_layer", "n_layers"},
                  usual(s.layers));
        s.hiddenSize = count("hidden_size", {"hidden_size", "n_embd", "n_embed", "d_model", "dim"},
                             usual(s.hiddenSize));
        s.vocabulary = count("vocab_size", {"vocab_size", "padded_vocab_size"},
                             m_family.defaultVocabulary > 0 ? m_family.defaultVocabulary
                                                            : usual(s.vocabulary));
        // Gemma's configs leave out whatever equals the defaults of its smallest model.
        const bool isGemma = m_family.defaultHeadSize > 0;
        const bool hasNoAttention = m_json.has("state_size") && !m_json.has("num_attention_heads");
        const int usualHeads =
            isGemma ? 8 : usual(s.heads).value_or(static_cast<int>(hasNoAttention));
        s.heads = count("num_attention_heads", {"num_attention_heads", "n_head", "n_heads"},
                        ifSet(usualHeads));
        int usualKvHeads = flag({"multi_query"}, false) ? 1 : s.heads;
        if (isGemma) {
            usualKvHeads = std::min(4, s.heads);
        }
        s.kvHeads = count("num_key_value_heads",
                          {"num_key_value_heads", "multi_query_group_num", "num_kv_heads",
                           "n_kv_heads", "kv_n_heads"},
                          usualKvHeads);
        s.headSize =
            count("head_dim", {"head_dim", "kv_channels", "attention_head_dim"},
                  ifSet(m_family.defaultHeadSize).value_or(std::max(1, s.hiddenSize / s.heads)));
        const bool needsMlpSize =
            s.gatedMlp && !m_json.has("moe_intermediate_size") && !hasNoAttention;
        s.mlpSize = count("intermediate_size",
                          {"intermediate_size", "ffn_hidden_size", "ffn_dim", "n_inner", "d_ff"},
                          needsMlpSize ? usual(s.mlpSize) : 4 * s.hiddenSize);
        s.mlpSize = count("intermediate_size", {"intermediate_size_mlp"}, s.mlpSize);
        // The first Qwen states the width of its two input matrices together.
        if (m_json["model_type"].text() == "qwen") {
            s.mlpSize /= 2;
        }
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
                                   "num_experts_per_token", "moe_top_k", "moe_topk", "moe_k"},
                                  {});
        s.expertSize = count(
            "moe_intermediate_size",
            {"moe_intermediate_size", "expert_ffn_hidden_size", "intermediate_size"}, s.mlpSize);
        const int sharedExperts = count("norms_per_layer",
                                        {"n_shared_experts", "num_shared_experts",
                                         "num_shared_expert", "moe_num_shared_experts"},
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

} // namespace

void readDecoder(const JsonView& decoder, const Family& family, Model& model, Problems& problems) {
    ShapeReader reader(decoder, family, problems);
    model.maxContext = reader.count(
        "max_position_embeddings",
        {"max_position_embeddings", "seq_length", "n_positions", "max_seq_len", "model_max_length"},
        family.defaultContext > 0 ? family.defaultContext : 32768);
    model.shape = reader.read(model.maxContext);
}

} // namespace loadline
