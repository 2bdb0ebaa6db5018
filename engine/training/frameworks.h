#pragma once

#include "engine/training/settings.h"

namespace loadline::training {

/// What a framework does by design, as opposed to the constants that are fitted for it.
struct Traits {
    int zeroStage = 0;
    /// Bit n is set if a search may use ZeRO stage n.
    unsigned zeroStages = 0b0001;
    GradientType gradients = GradientType::Bf16;
    /// It has tensor and pipeline parallelism.
    bool splitsModel = false;
    /// It has interleaving, and context and expert parallelism.
    bool splitsFurther = false;
    /// Norms and activations are fused kernels without `torch.compile`.
    bool hasFusedKernels = false;
    /// Gradients have a buffer for good, and do not come and go with the backward pass.
    bool keepsGradients = false;
    bool overlapsGradients = false;
    /// The last stage gets fewer layers, to make up for the output head.
    bool balancesHead = false;
    /// It is built on Megatron, with its stricter rules for a layout and its kernels.
    bool isStrict = false;
    bool recomputesOperators = false;
};

const Traits& traitsOf(Framework framework);

} // namespace loadline::training
