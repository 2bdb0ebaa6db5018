#include "engine/training/checkpoint_size.h"

#include "engine/core/names.h"
#include "engine/training/sizes.h"

namespace loadline::training {

double checkpointBytes(const Setup& setup) {
    const Method& method = setup.method;
    // The weights in the optimizer's precision, and its moments.
    const double state =
        std::array{12.0, 6.0, 4.0, 8.0}.at(static_cast<std::size_t>(method.optimizer));
    // These frameworks save the 16-bit weights beside their 32-bit master copy.
    const bool savesBoth =
        holds(std::array{Framework::Megatron, Framework::MegatronDeepSpeed, Framework::DeepSpeed},
              method.framework) &&
        holds(std::array{Optimizer::AdamMixed, Optimizer::Muon}, method.optimizer);
    return trainedParameters(setup) * (state + (savesBoth ? 2 : 0));
}

} // namespace loadline::training
