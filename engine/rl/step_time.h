#pragma once

#include "engine/core/estimate.h"
#include "engine/rl/setup.h"

namespace loadline::rl {

/// The seconds of one step.
struct StepTime {
    double generation = 0;
    double scoring = 0;
    double update = 0;
    /// The time to wake the engine, give it the new weights, and do any offloading.
    double sync = 0;
    /// The number of the user's timed runs that the prediction is scaled to.
    int anchors = 0;
    bool isLora = false;

    Estimate total() const;
    Basis basis() const { return anchors > 0 ? Basis::Calibrated : Basis::Extrapolated; }
};

/// Predicts a step with the serving and training models, scaled to any timed `runs` on this GPU
/// type that match in their use of LoRA. Returns nothing if vLLM cannot split the model as asked.
std::optional<StepTime> stepTimeOf(const Setup& setup, const Observations& runs);

/// Returns a lower bound on the step time, from the GPUs' peak rates.
double leastStepSeconds(const Setup& setup);

} // namespace loadline::rl
