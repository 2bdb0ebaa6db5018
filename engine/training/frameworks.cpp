#include "engine/training/frameworks.h"

namespace loadline::training {

const Traits& traitsOf(Framework framework) {
    constexpr Traits megatron{.zeroStage = 1,
                              .zeroStages = 0b1011,
                              .gradients = GradientType::Fp32,
                              .splitsModel = true,
                              .splitsFurther = true,
                              .hasFusedKernels = true,
                              .keepsGradients = true,
                              .isStrict = true};
    static constexpr std::array<Traits, frameworkCount> all{
        megatron,
        Traits{.zeroStage = 1,
               .zeroStages = 0b0011,
               .splitsModel = true,
               .hasFusedKernels = true,
               .keepsGradients = true,
               .isStrict = true},
        Traits{.zeroStage = 2,
               .zeroStages = 0b1111,
               .keepsGradients = true,
               .overlapsGradients = true},
        Traits{.zeroStage = 3,
               .zeroStages = 0b1101,
               .hasFusedKernels = true,
               .overlapsGradients = true},
        Traits{.zeroStage = 3,
               .zeroStages = 0b1001,
               .gradients = GradientType::Fp32,
               .splitsModel = true,
               .splitsFurther = true,
               .overlapsGradients = true,
               .recomputesOperators = true},
        Traits{.zeroStage = 3, .zeroStages = 0b1000, .overlapsGradients = true},
        Traits{.zeroStages = 0b1001, .overlapsGradients = true},
        Traits{.zeroStage = 1,
               .zeroStages = 0b0011,
               .gradients = GradientType::Fp32,
               .splitsModel = true,
               .hasFusedKernels = true,
               .keepsGradients = true,
               .overlapsGradients = true,
               .balancesHead = true},
        megatron};
    return all.at(static_cast<std::size_t>(framework));
}

} // namespace loadline::training
