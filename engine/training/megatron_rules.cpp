#include "engine/training/megatron_rules.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/megatron_layout.h"

#include <numeric>

namespace loadline::training {
namespace {

/// The heads of a recurrent layer, which are never copied as key-value heads are.
int recurrentHeadsOf(const Shape& shape) {
    return std::gcd(shape.recurrentHeads, shape.stateGroups);
}

/// Linear attention is split by heads over the context ranks too.
std::int64_t recurrentRanksOf(const Shape& shape, const Layout& layout) {
    return std::int64_t{layout.tp} * (shape.recurrentKind == RecurrentKind::Mamba2 ? 1 : layout.cp);
}

std::int64_t tokensOnOneGpu(const Setup& setup, const Layout& layout) {
    return std::int64_t{layout.microBatch} * setup.batch.sequenceLength / layout.cp /
           (layout.sequenceParallel ? layout.tp : 1);
}

Rule brokenByContext(const Setup& setup, const Layout& layout) {
    const Shape& shape = setup.model.shape;
    if (setup.method.attention == Attention::Unfused) {
        return Rule::ContextNeedsFlash;
    }
    if (!setup.method.options.cpAllToAll) {
        return shape.attentionSinks ? Rule::ContextNeedsAllToAll : Rule::None;
    }
    const int heads = shape.hasLatentAttention() ? shape.heads : shape.kvHeads;
    return heads % (std::int64_t{layout.tp} * layout.cp) != 0 ? Rule::ContextKeyValueHeads
                                                              : Rule::None;
}

Rule brokenBySizes(const Setup& setup, const Layout& layout) {
    const Shape& shape = setup.model.shape;
    const int unit = narrowUnitOf(setup.method);
    if (shape.experts > 0 && shape.mlpBias && layout.etp > 1) {
        return Rule::ExpertBias;
    }
    if (shape.recurrentLayers > 0 &&
        recurrentHeadsOf(shape) % recurrentRanksOf(shape, layout) != 0) {
        return Rule::RecurrentHeads;
    }
    if (tokensOnOneGpu(setup, layout) % unit != 0) {
        return Rule::NarrowTokens;
    }
    if ((shape.plainMlpLayers() > 0 && shape.mlpSize % (unit * layout.tp) != 0) ||
        shape.sharedExpertSize % (unit * layout.tp) != 0 ||
        (shape.experts > 0 && shape.expertSize % (unit * layout.etp) != 0)) {
        return Rule::NarrowWidths;
    }
    return layout.cp > 1 ? brokenByContext(setup, layout) : Rule::None;
}

bool forkHas(const Setup& setup, const Layout& layout) {
    return layout.vp == 1 && layout.cp == 1 && setup.model.shape.kvHeads % layout.tp == 0;
}

} // namespace

int narrowUnitOf(const Method& method) {
    if (method.framework != Framework::Megatron || method.numerics < Numerics::Fp8Current) {
        return 1;
    }
    return method.numerics == Numerics::Mxfp8 ? 32 : 16;
}

Rule brokenInMegatron(const Setup& setup, const Layout& layout) {
    switch (setup.method.framework) {
    case Framework::Megatron:
        return brokenBySizes(setup, layout);
    case Framework::MegatronDeepSpeed:
        return forkHas(setup, layout) ? Rule::None : Rule::ForkLacksLayout;
    default:
        return Rule::None;
    }
}

Rule brokenBySavings(const Setup& setup, const Layout& layout) {
    const Method& method = setup.method;
    const bool isCore = method.framework == Framework::Megatron;
    const bool isFork = method.framework == Framework::MegatronDeepSpeed;
    if ((isCore || isFork) && layout.zeroStage == 0 && method.options.optimizerOffload) {
        return Rule::OffloadNeedsSharding;
    }
    if ((isCore || isFork) && layout.recompute == Recompute::SelectiveOp) {
        return Rule::NoOperatorRecomputation;
    }
    if (isCore && layout.zeroStage >= 2 && method.optimizer == Optimizer::Muon) {
        return Rule::ShardingNeedsAdam;
    }
    if (isCore && layout.recompute != Recompute::None && method.options.activationOffload) {
        return Rule::OffloadWithRecomputation;
    }
    return isFork && layout.zeroStage >= 2 && layout.pp > 1 ? Rule::ForkShardsInPipeline
                                                            : Rule::None;
}

Problem explainInMegatron(Rule rule, const Setup& setup, const Layout& layout) {
    const Shape& shape = setup.model.shape;
    const Text precision = labelOf(setup.method.numerics);
    const int unit = narrowUnitOf(setup.method);
    switch (rule) {
    case Rule::ShardingNeedsAdam:
        return fieldError("zero_stage",
                          phrase("Megatron shards gradients and weights only with Adam."));
    case Rule::OffloadNeedsSharding:
        return fieldError("zero_stage",
                          phrase("Only a sharded optimizer (ZeRO-1 or more) can be offloaded."));
    case Rule::OffloadWithRecomputation:
        return fieldError(
            "recompute",
            phrase("Megatron cannot combine activation offloading with gradient checkpointing."));
    case Rule::NoOperatorRecomputation:
        return fieldError("recompute",
                          phrase("%1 does not have: %2.", labelOf(setup.method.framework),
                                 keyOf(layout.recompute)));
    case Rule::ExpertBias:
        return fieldError("etp", phrase("Megatron cannot split experts that have biases."));
    case Rule::RecurrentHeads:
        return fieldError(
            "tp",
            notAMultiple(phrase("The number of recurrent head groups"), recurrentHeadsOf(shape),
                         shape.recurrentKind == RecurrentKind::Mamba2 ? "tp" : "tp × cp",
                         static_cast<double>(recurrentRanksOf(shape, layout))));
    case Rule::ContextNeedsFlash:
        return fieldError("cp", phrase("Context parallelism needs flash attention."));
    case Rule::ContextNeedsAllToAll:
        return fieldError("cp", phrase("With attention sinks, context parallelism must be "
                                       "all-to-all."));
    case Rule::ContextKeyValueHeads:
        return fieldError("cp",
                          notAMultiple(phrase("With all-to-all context parallelism, the "
                                              "number of key-value heads"),
                                       shape.kvHeads, "tp × cp", 1.0 * layout.tp * layout.cp));
    case Rule::NarrowTokens:
        return fieldError(
            "seq_len",
            phrase("In %1, a GPU's tokens in a micro batch (%2) must be a multiple "
                   "of %3.",
                   precision, grouped(static_cast<double>(tokensOnOneGpu(setup, layout))), unit));
    case Rule::NarrowWidths:
        return fieldError("tp", phrase("In %1, a GPU's part of each MLP and expert must be a "
                                       "multiple of %2 wide.",
                                       precision, unit));
    case Rule::ForkLacksLayout:
        return fieldError("framework",
                          phrase("Megatron-DeepSpeed takes no vp or cp, and no tp above the "
                                 "number of key-value heads."));
    case Rule::ForkShardsInPipeline:
        return fieldError("zero_stage",
                          phrase("DeepSpeed does not shard gradients or weights in a pipeline."));
    default:
        return {};
    }
}

std::vector<std::string> lackingInMegatron(const Method& method) {
    const bool isCore = method.framework == Framework::Megatron;
    if (!isCore && method.framework != Framework::MegatronDeepSpeed) {
        return {};
    }
    std::vector<std::string> keys = settingsWithoutFlag(method, {});
    if (isCore) {
        // Megatron-Bridge adds it.
        std::erase(keys, "lora");
    }
    return keys;
}

Problems checkMegatronSetup(const Setup& setup) {
    const Method& method = setup.method;
    const Options& options = method.options;
    const bool isCore = method.framework == Framework::Megatron;
    const bool isFork = method.framework == Framework::MegatronDeepSpeed;
    const bool isMuon = isCore && method.optimizer == Optimizer::Muon;
    const Text untick = phrase("Turn one of them off.");
    Problems problems;
    const auto refuse = [&](bool isBroken, const char* key, const Text& text, const Text& fix) {
        if (isBroken) {
            problems.push_back(fieldError(key, text, fix));
        }
    };
    if (const std::vector<std::string> keys = lackingInMegatron(method); !keys.empty()) {
        const bool isOption = indexOfField(optionsSchema().specs(), keys.front()) >= 0;
        problems.push_back(fieldError(
            isOption ? keys.front() : "framework",
            phrase("%1 does not have: %2.", labelOf(method.framework), joined(keys, ", ")),
            phrase("Turn it off, or choose another framework.")));
    }
    refuse(isCore && options.deterministic && options.fusedLoss, "fused_loss",
           phrase("Megatron's deterministic mode excludes the fused loss."), untick);
    refuse(isCore && options.deterministic && options.tpOverlap, "tp_overlap",
           phrase("Megatron's deterministic mode excludes overlapping TP."), untick);
    refuse(isMuon && options.optimizerOffload, "optimizer_offload",
           phrase("Megatron offloads only Adam."), untick);
    refuse(isMuon && method.numerics == Numerics::Fp16, "optimizer",
           phrase("Megatron's Muon does not run in FP16."), phrase("Use Adam."));
    refuse(isFork && method.numerics >= Numerics::Fp8Current, "precision",
           phrase("Megatron-DeepSpeed trains only in BF16 or FP16."), {});
    refuse((isCore || isFork) && !setup.gpu.hasBfloat16 && method.attention == Attention::Flash,
           "attention", phrase("FlashAttention does not run on the %1.", setup.gpu.name),
           phrase("Megatron then saves every attention score, so choose unfused attention."));
    return problems;
}

} // namespace loadline::training
