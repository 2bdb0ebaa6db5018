#include "engine/catalog/formats/hf_shape.h"

#include "engine/catalog/formats/hf_constants.h"
#include "engine/catalog/formats/hf_extras.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

/// A size that follows from others, held to what an `int` and the schema's message can take.
int derived(double size) {
    return floorToCount(std::min(size, 1e9));
}

class ShapeReader {
public:
    ShapeReader(ConfigKeys& keys, const Family& family, bool isNested)
        : m_keys(keys), m_family(family), m_isNested(isNested), m_shape(family.shape) {}

    std::vector<Layer> read(int maxContext) {
        readMainSizes();
        if (m_keys.failed()) {
            return {};
        }
        readHeads();
        readLatentAttention();
        if (!m_family.isKnown) {
            guessMlpKind();
        }
        m_shape.mlpSize = intermediateSize();
        readExperts();
        readMlp();
        readBiases();
        if (m_keys.failed()) {
            return {};
        }
        std::vector<Layer> layers = readLayers(m_keys, m_family, m_shape);
        readWindow(maxContext, layers);
        if (m_keys.failed()) {
            return {};
        }
        reshapeLayers(m_family, m_shape, layers);
        summarise(layers, m_shape);
        if (m_shape.recurrentLayers > 0) {
            readRecurrence();
        }
        addExtras(m_keys, m_family, layers, m_shape);
        return layers;
    }

    const Shape& shape() const { return m_shape; }

private:
    int mainSize(std::string_view field, Spellings keys, std::optional<int> fallback = {}) {
        const JsonView value = m_keys.common(keys);
        const JsonView usual = m_isNested ? m_family.usualSizes[field] : JsonView();
        return m_keys.whole(value.given() || !usual.given() ? value : usual, field, fallback);
    }

    bool flag(Spellings keys, bool fallback) { return m_keys.isOn(m_keys.common(keys), fallback); }

    void readMainSizes() {
        Shape& s = m_shape;
        const int listed = listedLayers(m_keys);
        s.layers = mainSize("num_hidden_layers",
                            {"num_hidden_layers", "num_layers", "n_layer", "n_layers"},
                            listed > 0 ? std::optional(listed) : std::nullopt);
        if (m_family.has("double_layers")) {
            s.layers = m_keys.count({"num_layers"}, s.layers / 2);
        }
        if (listed > 0 &&
            (m_family.has("one_block") || m_keys.json().has("hybrid_override_pattern"))) {
            s.layers = listed;
        }
        // Beyond this the schema refuses it, and no list of layers need be made.
        s.layers = std::clamp(s.layers, 1, 10001);
        s.hiddenSize =
            mainSize("hidden_size", {"hidden_size", "n_embd", "n_embed", "d_model", "dim"});
        s.vocabulary = mainSize("vocab_size", {"vocab_size", "padded_vocab_size"});
        s.tiedHead = flag({"tie_word_embeddings", "tie_embeddings", "tie_embedding"}, s.tiedHead) &&
                     !m_family.has("never_ties");
    }

    bool hasNoAttention() const { return m_family.has("no_attention"); }

    void readHeads() {
        Shape& s = m_shape;
        if (hasNoAttention()) {
            s.heads = 1;
            s.kvHeads = 1;
            return;
        }
        s.heads = mainSize("num_attention_heads", {"num_attention_heads", "n_head", "n_heads",
                                                   "attention_heads", "num_heads"});
        const JsonView kvHeads =
            m_keys.common({"num_key_value_heads", "num_kv_heads", "multi_query_group_num",
                           "n_kv_heads", "kv_n_heads", "num_attention_groups", "n_head_kv"});
        s.kvHeads = m_keys.whole(kvHeads, "num_key_value_heads", s.heads);
        if (kvHeads.place().file != m_keys.json().place().file) {
            s.kvHeads = std::min(s.kvHeads, s.heads);
        }
        // Falcon's first design and StarCoder share one head, whatever else the config says.
        if (flag({"multi_query"}, false) && !flag({"new_decoder_architecture"}, false)) {
            s.kvHeads = 1;
        }
        const JsonView headSize = m_keys.common({"head_dim", "attention_head_dim", "kv_channels"});
        const int evenSize = std::max(1, s.hiddenSize / s.heads);
        // With latent attention this key means the rotary part, or nothing.
        if (m_keys.size({"kv_lora_rank"}) == 0) {
            s.headSize = m_keys.whole(headSize, "head_dim", evenSize);
        }
        if (m_family.has("even_heads") && s.headSize != evenSize) {
            m_keys.doubt(m_keys.json()["head_dim"]);
        }
        s.attentionGate = m_keys.isOn(
            m_keys.special({"attn_output_gate", "attention_output_gate", "mla_use_output_gate"}),
            s.attentionGate);
        const int valueSize = m_keys.whole(m_keys.special({"v_head_dim"}), "v_head_dim", 0);
        s.valueHeadSize = valueSize == s.headSize ? 0 : valueSize;
    }

    void readLatentAttention() {
        Shape& s = m_shape;
        s.kvRank = m_keys.size({"kv_lora_rank"});
        if (!s.hasLatentAttention() && !m_family.has("compressed_attention")) {
            return;
        }
        m_keys.common({"qk_head_dim", "q_head_dim"});
        s.queryRank = m_keys.size({"q_lora_rank"});
        s.ropeHeadSize = m_keys.whole(m_keys.special({"qk_rope_head_dim"}), "qk_rope_head_dim", {});
        if (!s.hasLatentAttention()) {
            // DeepSeek-V4 caches one head, which serves as key and as value.
            s.kvRank = std::max(1, s.headSize - s.ropeHeadSize);
            s.valueHeadSize = s.headSize;
            return;
        }
        s.kvHeads = s.heads;
        s.headSize =
            m_keys.whole(m_keys.special({"qk_nope_head_dim"}), "head_dim", {}) + s.ropeHeadSize;
        s.valueHeadSize = m_keys.whole(m_keys.special({"v_head_dim"}), "v_head_dim",
                                       std::max(1, s.hiddenSize / s.heads));
    }

    JsonView statedMlpSize() {
        return m_keys.common({"intermediate_size", "block_ff_dim", "ffn_hidden_size",
                              "ff_intermediate_size", "ffn_dim", "n_inner", "d_ff", "dff",
                              "hidden_dim"});
    }

    /// Returns the config's `intermediate_size`, which may be an MLP's or an expert's.
    int intermediateSize() {
        const JsonView stated = statedMlpSize();
        const std::vector<JsonView> byLayer = stated.items();
        const JsonView usual = m_isNested ? m_family.usualSizes["intermediate_size"] : JsonView();
        const JsonView& json = m_keys.json();
        const bool mayBeLeftOut = !m_shape.gatedMlp || hasNoAttention() ||
                                  m_family.has("four_times_mlp") || json.has("block_configs") ||
                                  m_keys.special({"moe_intermediate_size"}).given();
        const double ratio =
            m_keys.special({"expansion_ratio", "intermediate_multiple_size"}).number().value_or(4);
        // transformers builds MPT with four, and vLLM with what it states.
        if (ratio != 4 && json.has("expansion_ratio")) {
            m_keys.doubt(json["expansion_ratio"]);
        }
        const JsonView& value = byLayer.empty() ? stated : byLayer.front();
        return m_keys.whole(value.given() || !usual.given() ? value : usual, "intermediate_size",
                            mayBeLeftOut ? std::optional(derived(ratio * m_shape.hiddenSize))
                                         : std::nullopt);
    }

    void readExperts() {
        Shape& s = m_shape;
        s.experts = m_keys.whole(m_keys.special({"num_experts", "num_local_experts",
                                                 "n_routed_experts", "moe_num_experts"}),
                                 "num_experts", 0);
        const JsonView perToken =
            m_keys.special({"num_experts_per_tok", "experts_per_token", "num_experts_per_token",
                            "top_k_experts", "moe_top_k", "moe_topk", "moe_k"});
        const int expertSize = m_keys.size(
            {"moe_intermediate_size", "expert_ffn_hidden_size", "expert_intermediate_size"},
            s.mlpSize);
        const int sharedExperts = m_keys.count({"n_shared_experts", "num_shared_experts",
                                                "num_shared_expert", "moe_num_shared_experts"});
        const int shared =
            m_keys.size({"shared_expert_intermediate_size", "shared_intermediate_size",
                         "moe_shared_expert_intermediate_size", "share_expert_dim"},
                        derived(1.0 * sharedExperts *
                                m_keys.size({"shared_experts_intermediate_size"}, expertSize)));
        // transformers builds one whatever the config says, and vLLM as many as it says.
        if (m_family.has("one_shared_expert") && sharedExperts != 1) {
            m_keys.doubt(m_keys.json()["n_shared_experts"]);
        }
        const int latentSize = m_keys.size({"moe_latent_size", "routed_expert_hidden_size"});
        const bool isOn = m_keys.isOn(m_keys.special({"enable_moe_block"}), true);
        if (!isOn || s.experts == 0 || (s.experts == 1 && shared == 0)) {
            s.experts = 0;
            s.sharedExpertGate = false;
            s.mlpSize = m_family.has("shared_mlp_alone") ? shared : s.mlpSize;
            return;
        }
        s.expertsPerToken = m_keys.whole(perToken, "num_experts_per_tok", {});
        s.expertSize = expertSize;
        s.sharedExpertSize = m_family.has("mlp_beside_experts") ? s.mlpSize : shared;
        s.expertLatentSize = latentSize;
        s.routerBias = s.routerBias || m_keys.common({"topk_method"}).text() == "noaux_tc";
    }

    void guessMlpKind() {
        // Older designs have a two-matrix MLP of four times the hidden size, and do not state it.
        const bool statesSize =
            m_keys.json()
                .firstOf({"intermediate_size", "moe_intermediate_size", "ffn_hidden_size",
                          "ff_intermediate_size", "hidden_dim", "ffn_config", "block_configs"})
                .given();
        const std::string activation =
            m_keys.json().firstOf({"mlp_hidden_act", "hidden_act", "activation_function"}).text();
        m_shape.gatedMlp = statesSize && !contains(activation, "relu");
    }

    void readMlp() {
        Shape& s = m_shape;
        // Not Hugging Face's key, but it settles what an unknown family leaves open.
        s.gatedMlp = flag({"gated_mlp"}, s.gatedMlp);
        s.mlpSize = m_keys.size({"intermediate_size_mlp", "block_ff_dim", "dense_intermediate_size",
                                 "prefix_dense_intermediate_size", "first_dense_intermediate_size"},
                                s.mlpSize);
        if (m_family.has("halved_mlp")) {
            s.mlpSize /= 2;
        }
        const double factor = m_keys.special({"block_ffn_dim_multiplier"}).number().value_or(0);
        const int multiple = m_keys.size({"block_multiple_of"}, 1);
        if (m_keys.isOn(m_keys.special({"block_auto_adjust_ff_dim"}))) {
            const int width = 2 * s.mlpSize / 3;
            const double step = std::max(1, multiple);
            s.mlpSize =
                factor > 0 ? derived(std::ceil(std::floor(factor * width) / step) * step) : width;
        }
    }

    void readBiases() {
        Shape& s = m_shape;
        const Spellings everywhere = {"attention_bias", "use_bias", "bias", "add_bias_linear",
                                      "enable_bias"};
        s.qkvBias = flag({"qkv_bias", "add_qkv_bias", "use_qkv_bias"},
                         s.qkvBias || flag(everywhere, false));
        s.outputBias = flag({"attention_out_bias"},
                            !m_family.has("no_output_bias") && flag(everywhere, s.outputBias));
        s.mlpBias = flag({"mlp_bias", "add_bias_linear", "enable_bias"},
                         m_family.has("one_bias_flag") ? flag(everywhere, false) : s.mlpBias);
        s.headBias = flag({"lm_head_bias"}, s.headBias);
        if (s.qkNorm == QkNorm::None && !m_family.has("weightless_qk_norm") &&
            flag({"use_qk_norm", "qk_layernorm"}, false)) {
            s.qkNorm = QkNorm::PerHead;
        }
        if (flag({"use_post_norm", "use_sandwich_norm"}, false)) {
            s.normsPerLayer = 4;
        }
    }

    void readWindow(int maxContext, std::vector<Layer>& layers) {
        const int window = m_keys.whole(
            m_keys.common({"sliding_window", "sliding_window_size", "attention_chunk_size",
                           "window_size", "local_attention_window"}),
            "sliding_window", 0);
        const bool isOn = flag({"use_sliding_window"}, true) && window > 0 && window < maxContext;
        const auto full = std::ranges::find(layers, Mixer::Full, &Layer::mixer);
        for (Layer& layer : layers) {
            // A window as long as the context is none, unless its layers differ in other ways.
            const bool differs =
                full != layers.end() && (full->sizes.kvHeads != layer.sizes.kvHeads ||
                                         full->sizes.headSize != layer.sizes.headSize);
            if (layer.mixer == Mixer::Window && (isOn || differs)) {
                m_shape.window = isOn ? window : maxContext;
            } else if (layer.mixer == Mixer::Window) {
                layer.mixer = Mixer::Full;
            }
        }
    }

    void readRecurrence() {
        Shape& s = m_shape;
        const JsonView& json = m_keys.json();
        if (!m_family.has("recurrent")) {
            const bool hasHeads =
                json.firstOf({"mamba_num_heads", "mamba_n_heads", "num_heads"}).given();
            s.recurrentKind = hasHeads ? RecurrentKind::Mamba2 : RecurrentKind::Mamba1;
            if (json.has("linear_num_value_heads")) {
                s.recurrentKind = RecurrentKind::GatedDelta;
            } else if (json.has("linear_attn_config") || json.has("linear_num_heads")) {
                s.recurrentKind = RecurrentKind::KimiDelta;
            }
        }
        s.convolutionWidth = m_keys.count({"conv_kernel", "short_conv_kernel_size", "mamba_d_conv",
                                           "linear_conv_kernel_dim", "conv_L_cache"},
                                          4);
        // vLLM keeps the state in the model's own type unless the config asks for more.
        s.stateIsFloat32 =
            s.recurrentKind == RecurrentKind::KimiDelta ||
            m_keys.common({"mamba_ssm_cache_dtype", "mamba_ssm_dtype"}).text() == "float32";
        switch (s.recurrentKind) {
        case RecurrentKind::Mamba1:
        case RecurrentKind::Mamba2:
            readMamba();
            break;
        case RecurrentKind::GatedDelta:
            readGatedDelta();
            break;
        case RecurrentKind::KimiDelta:
            readKimiDelta();
            break;
        case RecurrentKind::Lightning:
            setSquareState(s.heads, s.headSize);
            s.convolutionWidth = 0;
            break;
        case RecurrentKind::Convolution:
            s.recurrentHeads = 1;
            s.recurrentHeadSize = s.hiddenSize;
            s.stateSize = 1;
        }
    }

    void readMamba() {
        Shape& s = m_shape;
        s.stateSize = m_keys.size({"ssm_state_size", "mamba_d_state", "state_size"}, s.headSize);
        s.stateGroups = m_keys.count({"mamba_n_groups", "n_groups"}, 1);
        const double expansion = m_keys.special({"mamba_expand", "expand"}).number().value_or(2);
        const int inner = m_keys.size({"mamba_d_ssm"}, derived(expansion * s.hiddenSize));
        if (s.recurrentKind == RecurrentKind::Mamba1) {
            s.recurrentHeads = 1;
            s.recurrentHeadSize = hasNoAttention() && statedMlpSize().given() ? s.mlpSize : inner;
            const int usualRank = (s.hiddenSize + 15) / 16;
            const int rank = m_keys.size({"mamba_dt_rank", "time_step_rank"}, usualRank);
            s.extraRecurrent += 2.0 * s.recurrentLayers * s.recurrentHeadSize * (rank - usualRank);
            return;
        }
        s.recurrentHeads =
            m_keys.count({"mamba_num_heads", "mamba_n_heads", "n_mamba_heads", "num_heads"}, 1);
        s.recurrentHeadSize =
            m_keys.size({"mamba_head_dim", "mamba_d_head"}, inner / std::max(1, s.recurrentHeads));
    }

    void readGatedDelta() {
        Shape& s = m_shape;
        s.stateGroups = m_keys.count({"linear_num_key_heads"}, s.heads);
        s.recurrentHeads = m_keys.count({"linear_num_value_heads"}, s.heads);
        // The fallbacks are OLMo Hybrid's.
        s.stateSize = m_keys.size({"linear_key_head_dim"},
                                  derived(0.75 * s.hiddenSize / std::max(1, s.stateGroups)));
        s.recurrentHeadSize = m_keys.size({"linear_value_head_dim"}, 2 * s.stateSize);
    }

    void readKimiDelta() {
        Shape& s = m_shape;
        const JsonView own = m_keys.special({"linear_attn_config"});
        m_keys.doubtOthers(own,
                           {"full_attn_layers", "kda_layers", "head_dim", "num_heads",
                            "short_conv_kernel_size", "use_full_rank_gate", "gate_lower_bound"});
        setSquareState(
            m_keys.whole(own["num_heads"], "recurrent_heads",
                         m_keys.count({"linear_num_heads"}, s.heads)),
            m_keys.whole(own["head_dim"], "state_size", m_keys.size({"linear_head_dim"}, 128)));
        s.convolutionWidth =
            m_keys.whole(own["short_conv_kernel_size"], "conv_kernel", s.convolutionWidth);
        const double inner = 1.0 * s.recurrentHeads * s.recurrentHeadSize;
        const double widening = s.hiddenSize * inner - s.recurrentHeadSize * (s.hiddenSize + inner);
        const int fullGates = m_family.has("full_rank_gates")
                                  ? 2
                                  : static_cast<int>(m_keys.isOn(own["use_full_rank_gate"]));
        s.extraRecurrent += 1.0 * s.recurrentLayers * fullGates * widening;
    }

    void setSquareState(int heads, int headSize) {
        m_shape.recurrentHeads = heads;
        m_shape.stateGroups = heads;
        m_shape.recurrentHeadSize = headSize;
        m_shape.stateSize = headSize;
    }

    ConfigKeys& m_keys;
    const Family& m_family;
    bool m_isNested;
    Shape m_shape;
};

/// Returns the rotary settings of the full layers.
/// Derives the context length as vLLM does.
int readContext(ConfigKeys& keys, const Model& model) {
    const int stated = keys.whole(
        keys.common({"model_max_length", "max_position_embeddings", "seq_length", "n_positions",
                     "max_seq_len", "max_sequence_length", "max_seq_length", "context_length"}),
        "max_position_embeddings", 32768);
    // With the other kinds of scaling, the stated length is the stretched one.
    const JsonView rope = ropeSettings(keys);
    const std::string kind = rope.firstOf({"rope_type", "type"}).text();
    const bool stretches =
        (kind == "linear" || kind == "dynamic") && !model.family.starts_with("gemma3");
    const double factor = stretches ? rope["factor"].number().value_or(1) : 1;
    return derived(stated * std::max(1.0, factor));
}

} // namespace

std::vector<Layer> readDecoder(ConfigKeys& keys, const Family& family, bool isNested,
                               Model& model) {
    model.maxContext = readContext(keys, model);
    ShapeReader reader(keys, family, isNested);
    std::vector<Layer> layers = reader.read(model.maxContext);
    model.shape = reader.shape();
    readConstants(keys, model);
    return layers;
}

} // namespace loadline
