#include "engine/training/setup.h"

#include "engine/core/names.h"
#include "engine/training/frameworks.h"
#include "engine/training/trainers.h"

#include <map>
#include <numeric>

namespace loadline::training {

int replicasOf(int gpus, const PartialLayout& settled) {
    return std::max(1, gpus / settled.tp.value_or(1) / settled.pp.value_or(1) /
                           settled.cp.value_or(1));
}

int usualZeroStage(const Method& method) {
    return method.tuning.parameterOffload && method.runsTransformers()
               ? 3
               : traitsOf(method.framework).zeroStage;
}

Layout defaultLayout(const Setup& setup, const PartialLayout& settled) {
    Layout layout{settled.tp.value_or(1), settled.pp.value_or(1), settled.vp.value_or(1),
                  settled.cp.value_or(1), settled.ep.value_or(1)};
    const Shape& shape = setup.model.shape;
    const bool splitsExperts =
        shape.experts > 0 && (!shape.mlpBias || setup.method.framework != Framework::Megatron);
    layout.etp = settled.etp.value_or(splitsExperts ? layout.tp : 1);
    layout.dp = replicasOf(setup.gpus, settled);
    const TrainerDefaults usual = defaultsOf(setup.method);
    layout.microBatch = settled.microBatch.value_or(
        std::gcd(usual.microBatch, std::max(1, setup.batch.size / layout.dp)));
    layout.zeroStage = settled.zeroStage.value_or(usualZeroStage(setup.method));
    const bool canSplit = setup.batch.sequenceLength / layout.cp % layout.tp == 0;
    layout.sequenceParallel =
        layout.tp > 1 &&
        (settled.sequenceParallel ? settled.sequenceParallel == Switch::On : canSplit);
    layout.recompute = settled.recompute.value_or(usual.recompute);
    return layout;
}

Attention usualAttention(const Gpu& gpu, Framework framework) {
    return gpu.hasBfloat16 || !traitsOf(framework).isStrict ? Attention::Flash : Attention::Unfused;
}

Result<LoraTargets> parseLoraTargets(const std::string& text) {
    using T = LoraTargets;
    static const std::map<std::string, std::vector<bool T::*>> names{
        {"q", {&T::query}},
        {"k", {&T::key}},
        {"v", {&T::value}},
        {"o", {&T::output}},
        {"output", {&T::output}},
        {"gate", {&T::gate}},
        {"up", {&T::up}},
        {"down", {&T::down}},
        {"qkv", {&T::query, &T::key, &T::value}},
        {"proj", {&T::output}},
        {"gateup", {&T::gate, &T::up}},
        {"fc1", {&T::gate, &T::up}},
        {"fc2", {&T::down}},
        {"mlp", {&T::gate, &T::up, &T::down}},
        // Adapters on these two are too small to count.
        {"lmhead", {}},
        {"embedtokens", {}}};
    const std::vector<std::string> words = wordsOf(lowered(text));
    if (words.empty() || folded(words.front()).starts_with("all")) {
        return T();
    }
    T targets{false, false, false, false, false, false, false};
    for (const std::string& word : words) {
        const auto found = names.find(
            folded(replaced(word.starts_with("linear_") ? word.substr(7) : word, "_proj", "")));
        if (found == names.end()) {
            return failure(
                fieldError("lora_targets", phrase("“%1” is not one of the choices.", word),
                           phrase("Use one of: %1.", "q, k, v, o, gate, up, down, all")));
        }
        for (const auto member : found->second) {
            targets.*member = true;
        }
    }
    return targets;
}

Result<FusedKernels> parseFusedKernels(const std::string& text) {
    using K = FusedKernels;
    static const std::map<std::string, bool K::*> names{{"norm", &K::norm},
                                                        {"rmsnorm", &K::norm},
                                                        {"layernorm", &K::norm},
                                                        {"rope", &K::rope},
                                                        {"swiglu", &K::swiglu},
                                                        {"geglu", &K::swiglu},
                                                        {"crossentropy", &K::crossEntropy},
                                                        {"lora", &K::lora}};
    K kernels;
    for (const std::string& word : wordsOf(text)) {
        const auto found = names.find(folded(word));
        if (found == names.end()) {
            return failure(
                fieldError("fused_kernels", phrase("“%1” is not one of the choices.", word),
                           phrase("Use one of: %1.", "norm, rope, swiglu, cross_entropy, lora")));
        }
        kernels.*found->second = true;
    }
    return kernels;
}

} // namespace loadline::training
