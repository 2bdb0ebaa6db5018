#include "engine/catalog/model.h"

#include "engine/catalog/model_size.h"

#include <algorithm>

namespace loadline {
namespace {

Text describeRecurrence(RecurrentKind kind) {
    switch (kind) {
    case RecurrentKind::Mamba1:
    case RecurrentKind::Mamba2:
        return phrase("Mamba layers");
    case RecurrentKind::Convolution:
        return phrase("convolution layers");
    default:
        return phrase("linear attention");
    }
}

} // namespace

Problems checkModel(const Model& model) {
    const Shape& shape = model.shape;
    Problems problems;
    const auto atMost = [&](const char* key, int value, int limit, const Text& what) {
        if (value > limit && problems.empty()) {
            problems.push_back(fieldError(key,
                                          phrase("%1 is more than the model's %2.", value, what),
                                          phrase("Use %1 or less.", limit)));
        }
    };
    const auto layerCount = [](int count) {
        return counted(count, "%1 such layer", "%1 such layers");
    };
    atMost("recurrent_layers", shape.recurrentLayers + shape.mlpOnlyLayers, shape.layers,
           layerCount(shape.layers));
    atMost("parallel_layers", shape.parallelLayers, shape.recurrentLayers,
           layerCount(shape.recurrentLayers));
    const int mixers = shape.attentionLayers() + shape.attentionFreeLayers;
    atMost("attention_free_layers", shape.attentionFreeLayers, mixers, layerCount(mixers));
    atMost("mlp_free_layers", shape.mlpFreeLayers, shape.layers, layerCount(shape.layers));
    atMost("sliding_window_layers", shape.windowLayers, shape.attentionLayers(),
           layerCount(shape.attentionLayers()));
    atMost("kv_sharing_full_layers", shape.sharingFullLayers, shape.fullAttentionLayers(),
           layerCount(shape.fullAttentionLayers()));
    atMost("kv_sharing_window_layers", shape.sharingWindowLayers, shape.windowLayers,
           layerCount(shape.windowLayers));
    atMost("dense_layers", shape.denseLayers, shape.mlpLayers(), layerCount(shape.mlpLayers()));
    atMost("mlp_layers_16bit", model.checkpoint.mlpLayers16Bit, shape.mlpLayers(),
           layerCount(shape.mlpLayers()));
    atMost("qk_rope_head_dim", shape.ropeHeadSize, shape.headSize,
           phrase("head size of %1", shape.headSize));
    if (shape.experts > 0) {
        atMost("num_experts_per_tok", shape.expertsPerToken, shape.experts,
               counted(shape.experts, "%1 expert", "%1 experts"));
    }
    if (shape.heads % shape.kvHeads != 0) {
        problems.push_back(
            fieldError("num_key_value_heads",
                       phrase("%1 attention heads cannot be shared among %2 key-value heads.",
                              shape.heads, shape.kvHeads),
                       phrase("Make the first a multiple of the second.")));
    }
    const auto needs = [&](bool applies, const char* key, int value, const Text& message) {
        if (applies && value == 0) {
            problems.push_back(fieldError(key, message, phrase("Set that first.")));
        }
    };
    needs(shape.windowLayers > 0, "sliding_window", shape.window,
          phrase("Window layers need a window size."));
    needs(shape.experts > 0, "num_experts_per_tok", shape.expertsPerToken,
          phrase("Experts need a number of experts per token."));
    needs(shape.experts > 0, "moe_intermediate_size", shape.expertSize,
          phrase("Experts need an expert size."));
    needs(shape.hasLatentAttention(), "v_head_dim", shape.valueHeadSize,
          phrase("Latent attention needs a value head size."));
    needs(shape.recurrentLayers > 0, "state_size",
          std::min({shape.stateSize, shape.recurrentHeads, shape.recurrentHeadSize}),
          phrase("Recurrent layers need a state size, a number of heads and a head size."));
    // Beyond this size, a double no longer counts exactly.
    if (problems.empty() && countParameters(shape).total() > 1e15) {
        problems.push_back(fieldError(
            "hidden_size", phrase("The model is over the size limit of 10¹⁵ parameters."),
            phrase("Look for a size with too many digits.")));
    }
    if (problems.empty() && !countParameters(shape).isSound()) {
        problems.push_back(fieldError(
            "extra_other_parameters", phrase("A part of the model has a negative parameter count."),
            phrase("Set the extra parameters to 0 before you make the model this small.")));
    }
    return problems;
}

Text describeArchitecture(const Shape& shape) {
    std::vector<Text> traits{shape.experts > 0 ? phrase("Mixture of experts") : phrase("Dense")};
    if (shape.hasLatentAttention()) {
        traits.push_back(phrase("latent attention"));
    } else if (shape.kvHeads < shape.heads) {
        traits.push_back(phrase("grouped-query attention"));
    }
    if (shape.windowLayers > 0) {
        traits.push_back(phrase("sliding window"));
    }
    if (shape.recurrentLayers > 0) {
        traits.push_back(describeRecurrence(shape.recurrentKind));
    }
    if (shape.selectedTokens > 0) {
        traits.push_back(phrase("sparse attention"));
    }
    return Text::join(traits, ", ");
}

} // namespace loadline
