#include "engine/catalog/formats/hf_constants.h"

#include "engine/core/names.h"

#include <algorithm>

namespace loadline {
namespace {

/// The keys that change what the model computes but no size, and whose values are not kept.
std::string unreadKeysOf(ConfigKeys& keys, const JsonView& rope) {
    const std::string kind = rope.firstOf({"rope_type", "type"}).text();
    const auto is = [&rope](const char* key, double usual) {
        return rope[key].number().value_or(usual) == usual;
    };
    const bool isLlama3 = kind == "llama3" && is("low_freq_factor", 1) &&
                          is("high_freq_factor", 4) && is("original_max_position_embeddings", 8192);
    std::vector<std::string> unread;
    if (!kind.empty() && kind != "default" && kind != "mrope" && !isLlama3) {
        unread.emplace_back("rope_scaling");
    }
    if (keys.common({"n_group"}).number() > 1) {
        unread.emplace_back("n_group");
    }
    return joined(unread, ", ");
}

} // namespace

JsonView ropeSettings(ConfigKeys& keys) {
    const JsonView settings = keys.common({"rope_parameters", "rope_scaling"});
    return settings["full_attention"].isObject() ? settings["full_attention"] : settings;
}

void readConstants(ConfigKeys& keys, Model& model) {
    const JsonView rope = ropeSettings(keys);
    const auto read = [&](Spellings spellings, double fallback, double most) {
        const JsonView nested = rope[*spellings.begin()];
        const JsonView plain = keys.common(spellings);
        return std::clamp((nested.given() ? nested : plain).number().value_or(fallback), 0.0, most);
    };
    model.ropeTheta =
        read({"rope_theta", "rotary_emb_base", "rope_embedding_base"}, model.ropeTheta, 1e15);
    if (rope.firstOf({"rope_type", "type"}).text() == "llama3") {
        model.ropeScaling = std::clamp(rope["factor"].number().value_or(8), 1.0, 1e6);
    }
    if (const double factor = read({"routed_scaling_factor"}, 1, 1e6);
        factor != 1 && model.shape.experts > 0) {
        model.routerScaling = factor;
    }
    model.unknownKeys = unreadKeysOf(keys, rope);
    model.rotaryShare = read(
        {"partial_rotary_factor", "rotary_pct"},
        read({"rotary_dim"}, 1e9, model.shape.headSize) / std::max(1, model.shape.headSize), 1);
    model.normEpsilon = read(
        {"rms_norm_eps", "layer_norm_epsilon", "layer_norm_eps", "norm_eps", "layernorm_epsilon"},
        model.normEpsilon, 1);
    model.predictionLayers =
        keys.whole(keys.common({"num_nextn_predict_layers"}), "num_nextn_predict_layers", 0);
}

} // namespace loadline
