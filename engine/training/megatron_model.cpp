#include "engine/training/megatron_model.h"

#include "engine/catalog/model_size.h"

namespace loadline::training {
namespace {

/// Returns the flags that a model family needs beyond its sizes. Returns nothing if no flags can
/// build its layers, as for Gemma with its extra norms, or Granite with its multipliers.
std::optional<std::string_view> flagsOfFamily(const std::string& family) {
    struct Entry {
        std::vector<std::string_view> families;
        std::string_view flags;
    };
    static const std::vector<Entry> entries{
        // A model that was typed in has no family.
        {{"", "llama", "mistral", "mixtral", "phi3", "internlm2", "internlm3", "qwen2", "qwen3",
          "qwen3_moe", "gpt2", "starcoder2"},
         ""},
        {{"chatglm", "glm"}, "--rotary-interleaved"},
        {{"qwen2_moe", "deepseek", "deepseek_v2"}, "--moe-router-pre-softmax"},
        {{"deepseek_v3", "kimi_k2", "glm4_moe"},
         "--moe-router-pre-softmax --moe-router-score-function sigmoid "
         "--moe-router-enable-expert-bias"},
        {{"qwen3_next"}, "--apply-layernorm-1p"},
        {{"gpt_oss"}, "--quick-geglu --glu-linear-offset 1 --activation-func-clamp-value 7"}};
    const auto found = std::ranges::find_if(
        entries, [&family](const Entry& entry) { return holds(entry.families, family); });
    return found == entries.end() ? std::nullopt : std::optional(found->flags);
}

/// Returns the shape that the flags would build.
Shape builtFrom(const Shape& shape) {
    Shape built;
    for (const auto size : {&Shape::layers,
                            &Shape::hiddenSize,
                            &Shape::vocabulary,
                            &Shape::mlpSize,
                            &Shape::heads,
                            &Shape::kvHeads,
                            &Shape::headSize,
                            &Shape::kvRank,
                            &Shape::queryRank,
                            &Shape::ropeHeadSize,
                            &Shape::experts,
                            &Shape::expertsPerToken,
                            &Shape::expertSize,
                            &Shape::sharedExpertSize,
                            &Shape::denseLayers,
                            &Shape::recurrentLayers,
                            &Shape::recurrentHeads,
                            &Shape::recurrentHeadSize,
                            &Shape::stateSize,
                            &Shape::stateGroups,
                            &Shape::convolutionWidth,
                            &Shape::learnedPositions}) {
        built.*size = shape.*size;
    }
    for (const auto part :
         {&Shape::gatedMlp, &Shape::tiedHead, &Shape::normBias, &Shape::routerBias,
          &Shape::attentionSinks, &Shape::attentionGate, &Shape::sharedExpertGate}) {
        built.*part = shape.*part;
    }
    built.valueHeadSize = shape.hasLatentAttention() ? shape.valueHeadSize : 0;
    built.recurrentKind = RecurrentKind::GatedDelta;
    built.qkNorm = shape.qkNorm == QkNorm::PerHead ? QkNorm::PerHead : QkNorm::None;
    built.mlpBias = built.outputBias = shape.mlpBias;
    built.qkvBias = shape.qkvBias || shape.mlpBias;
    return built;
}

/// Returns whether `some` of the layers are all of them, or all but every nth.
bool isRegular(const Shape& shape, int some) {
    return some == 0 || some == shape.layers || shape.layers % (shape.layers - some) == 0;
}

/// Megatron-DeepSpeed forked when Megatron had only GPT and Llama.
bool isGptOrLlama(const Model& model) {
    const Shape& shape = model.shape;
    return flagsOfFamily(model.family) == "" && shape.experts == 0 && shape.windowLayers == 0 &&
           shape.recurrentLayers == 0 && !shape.hasLatentAttention() && !shape.attentionGate &&
           !shape.attentionSinks && shape.qkNorm == QkNorm::None &&
           shape.qkvBias == shape.mlpBias && model.predictionLayers == 0;
}

void addAttention(FlagList& flags, const Shape& shape) {
    if (shape.hasLatentAttention()) {
        flags.add("--multi-latent-attention");
        flags.addNumber("--q-lora-rank", shape.queryRank, shape.queryRank > 0);
        flags.addNumber("--kv-lora-rank", shape.kvRank);
        flags.addNumber("--qk-head-dim", shape.headSize - shape.ropeHeadSize);
        flags.addNumber("--qk-pos-emb-head-dim", shape.ropeHeadSize);
        flags.addNumber("--v-head-dim", shape.valueHeadSize);
    } else {
        flags.addNumber("--kv-channels", shape.headSize);
        flags.add("--group-query-attention", shape.kvHeads < shape.heads);
        flags.addNumber("--num-query-groups", shape.kvHeads, shape.kvHeads < shape.heads);
    }
    flags.add("--qk-layernorm", shape.qkNorm == QkNorm::PerHead || shape.hasLatentAttention());
    flags.add("--add-qkv-bias", shape.qkvBias && !shape.mlpBias);
    flags.add("--attention-output-gate", shape.attentionGate);
    flags.add("--softmax-type learnable", shape.attentionSinks);
    if (shape.windowLayers > 0) {
        flags.addText("--window-size", std::to_string(shape.window - 1) + ",0");
    }
    if (shape.windowLayers > 0 && shape.windowLayers < shape.layers) {
        flags.addNumber("--window-attn-skip-freq",
                        1.0 * shape.layers / (shape.layers - shape.windowLayers));
    }
}

void addLinearAttention(FlagList& flags, const Shape& shape) {
    flags.add("--experimental-attention-variant gdn");
    flags.addNumber("--linear-attention-freq", 1.0 * shape.layers / shape.attentionLayers());
    flags.addNumber("--linear-conv-kernel-dim", shape.convolutionWidth);
    flags.addNumber("--linear-key-head-dim", shape.stateSize);
    flags.addNumber("--linear-num-key-heads", shape.stateGroups);
    flags.addNumber("--linear-value-head-dim", shape.recurrentHeadSize);
    flags.addNumber("--linear-num-value-heads", shape.recurrentHeads);
}

void addExperts(FlagList& flags, const Shape& shape, std::string_view ofFamily) {
    flags.addNumber("--num-experts", shape.experts);
    flags.addNumber("--moe-router-topk", shape.expertsPerToken);
    // A softmax over one chosen expert would pass no gradient.
    flags.add("--moe-router-pre-softmax",
              shape.expertsPerToken == 1 && !contains(ofFamily, "pre-softmax"));
    flags.addNumber("--moe-ffn-hidden-size", shape.expertSize);
    flags.addText("--moe-layer-freq",
                  "[0]*" + std::to_string(shape.denseLayers) + "+[1]*" +
                      std::to_string(shape.moeLayers()),
                  shape.denseLayers > 0);
    flags.addNumber("--moe-shared-expert-intermediate-size", shape.sharedExpertSize,
                    shape.sharedExpertSize > 0);
    flags.add("--moe-shared-expert-gate", shape.sharedExpertGate);
}

} // namespace

bool hasModelFlags(const Setup& setup) {
    const Model& model = setup.model;
    const Shape& shape = model.shape;
    if (model.guessed || model.visionParameters > 0 || !flagsOfFamily(model.family) ||
        countParameters(builtFrom(shape)).total() != countParameters(shape).total()) {
        return false;
    }
    // A checkpoint's table of positions cannot grow.
    if (setup.method.task != Task::Pretrain && shape.learnedPositions > 0 &&
        shape.learnedPositions < setup.batch.sequenceLength) {
        return false;
    }
    if (setup.method.framework == Framework::MegatronDeepSpeed) {
        return isGptOrLlama(model);
    }
    return setup.method.framework == Framework::Megatron && shape.attentionLayers() > 0 &&
           isRegular(shape, shape.windowLayers) && isRegular(shape, shape.recurrentLayers) &&
           (shape.learnedPositions == 0 || model.predictionLayers == 0);
}

void addModelFlags(FlagList& flags, const Setup& setup) {
    const Model& model = setup.model;
    const Shape& shape = model.shape;
    const bool isFork = setup.method.framework == Framework::MegatronDeepSpeed;
    const std::string_view ofFamily = flagsOfFamily(model.family).value_or("");
    flags.addNumber("--num-layers", shape.layers);
    flags.addNumber("--hidden-size", shape.hiddenSize);
    flags.addNumber("--ffn-hidden-size",
                    shape.plainMlpLayers() > 0 ? shape.mlpSize : shape.expertSize);
    flags.add("--swiglu", shape.gatedMlp && !contains(ofFamily, "geglu"));
    flags.add("--disable-bias-linear", !shape.mlpBias);
    flags.add("--untie-embeddings-and-output-weights", !shape.tiedHead);
    flags.addText("--normalization", isFork ? "rmsnorm" : "RMSNorm", !shape.normBias);
    flags.addNumber(isFork ? "--layernorm-epsilon" : "--norm-epsilon", model.normEpsilon);
    flags.addNumber("--max-position-embeddings",
                    std::max(shape.learnedPositions > 0 ? shape.learnedPositions : model.maxContext,
                             setup.batch.sequenceLength));
    if (shape.learnedPositions == 0) {
        flags.add(isFork ? "--use-rotary-position-embeddings --no-position-embedding"
                         : "--position-embedding-type rope");
        flags.addText(isFork ? "--rotary-position-embeddings-theta" : "--rotary-base",
                      std::to_string(floorToCount(model.ropeTheta)));
        flags.addNumber("--rotary-percent", model.rotaryShare,
                        model.rotaryShare < 1 && !shape.hasLatentAttention());
    }
    flags.addNumber("--num-attention-heads", shape.heads);
    if (isFork) {
        flags.addNumber("--kv-channels", shape.headSize);
        flags.addNumber("--num-key-value-heads", shape.kvHeads);
        return;
    }
    flags.add("--use-rope-scaling", model.ropeScaling.has_value());
    flags.addNumber("--rope-scaling-factor", model.ropeScaling.value_or(1),
                    model.ropeScaling.has_value());
    addAttention(flags, shape);
    if (shape.recurrentLayers > 0) {
        addLinearAttention(flags, shape);
    }
    if (shape.experts > 0) {
        addExperts(flags, shape, ofFamily);
        flags.addNumber("--moe-router-topk-scaling-factor", model.routerScaling.value_or(1),
                        model.routerScaling.has_value());
    }
    flags.add(ofFamily, !ofFamily.empty());
}

} // namespace loadline::training
