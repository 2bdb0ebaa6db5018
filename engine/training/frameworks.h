#pragma once

#include "engine/training/settings.h"

namespace loadline::training {

/// The properties that a framework has by design, as opposed to the constants that are fitted for
/// it.
struct Traits {
    int zeroStage = 0;
    /// Bit n is set if a search may use ZeRO stage n.
    unsigned zeroStages = 0b0001;
    GradientType gradients = GradientType::Bf16;
    /// The framework has tensor and pipeline parallelism.
    bool splitsModel = false;
    /// The framework has interleaved pipelines, and context and expert parallelism.
    bool splitsFurther = false;
    /// Norms and activations are fused kernels without `torch.compile`.
    bool hasFusedKernels = false;
    /// Gradients have a permanent buffer, and are not allocated and freed with each backward pass.
    bool keepsGradients = false;
    bool overlapsGradients = false;
    /// The last stage gets fewer layers, to make up for the output head.
    bool balancesHead = false;
    /// The framework is built on Megatron, with its stricter rules for a layout and its kernels.
    bool isStrict = false;
    bool recomputesOperators = false;
};

const Traits& traitsOf(Framework framework);

} // namespace loadline::training
