#pragma once

#include "engine/catalog/model.h"
#include "engine/serving/replica.h"
#include "engine/training/settings.h"

namespace loadline::training {

/// A job with every name looked up, before its layout is chosen.
struct Setup {
    Model model;
    Gpu gpu;
    Fabric fabric;
    int gpus = 1;
    Method method;
    Batch batch;
    /// The share of each GPU's memory that must stay unused.
    double memoryMargin = 0;
    Course course;
    Host host;

    bool isOnPcie() const {
        return gpu.nvlinkGbPerS <= 0 || fabric.interconnect == Interconnect::Pcie;
    }
    /// Returns the number of GPUs that reach one another without the network.
    int domain() const { return fabric.gpusPerNode.value_or(gpu.gpusPerNode); }
    /// Returns the number of layers, including any for multi-token prediction.
    int layers() const {
        return model.shape.layers +
               (method.options.noPredictionLayers || method.isLora() ? 0 : model.predictionLayers);
    }

    /// Returns the tokens of a step, without padding.
    double tokensPerStep() const { return batch.tokens() * method.sequencesPerExample(); }

    bool operator==(const Setup&) const = default;
};

/// Returns the tokens of a micro batch on one context-parallel rank.
inline double tokensAtOnce(const Batch& batch, const Layout& layout) {
    return 1.0 * layout.microBatch * batch.sequenceLength / layout.cp;
}

inline int accumulationStepsOf(const Batch& batch, const Layout& layout) {
    return batch.size / layout.dp / layout.microBatch;
}

/// Returns the data-parallel size, if the open parts of the layout are 1.
int replicasOf(int gpus, const PartialLayout& settled);

/// Returns the ZeRO stage of a layout that leaves it open.
int usualZeroStage(const Method& method);

/// Returns the layout with each open part at its default. It may break a rule.
Layout defaultLayout(const Setup& setup, const PartialLayout& settled);

/// Before Ampere, Megatron has no fused attention kernel, and so materialises the scores.
Attention usualAttention(const Gpu& gpu, Framework framework);

/// The matrices that LoRA adapts.
struct LoraTargets {
    bool query = true;
    bool key = true;
    bool value = true;
    bool output = true;
    bool gate = true;
    bool up = true;
    bool down = true;
};

/// Parses "q, v", "q_proj v_proj", "linear_qkv" and the like. Empty text selects all targets.
Result<LoraTargets> parseLoraTargets(const std::string& text);

struct FusedKernels {
    bool norm = false;
    bool rope = false;
    bool swiglu = false;
    bool crossEntropy = false;
    bool lora = false;
};

/// The kernels that Liger fuses beside its loss.
inline constexpr const char* ligerKernels = "norm, rope, swiglu";

/// Parses "norm, rope, cross_entropy" and the like.
Result<FusedKernels> parseFusedKernels(const std::string& text);

} // namespace loadline::training
