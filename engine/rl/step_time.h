#pragma once

#include "engine/core/estimate.h"
#include "engine/rl/setup.h"

namespace loadline::rl {

/// The seconds of one step.
struct StepTime {
    double generation = 0;
    double scoring = 0;
    double update = 0;
    /// Waking the engine, giving it the new weights, and any offloading.
    double sync = 0;
    /// The user's timed runs that it is scaled to.
    int anchors = 0;
    bool isLora = false;

    Estimate total() const;
    Basis basis() const { return anchors > 0 ? Basis::Calibrated : Basis::Extrapolated; }
};

/// From the serving and training models, scaled to any timed `runs` on this GPU type that
/// also use LoRA, or also do not. Nothing where vLLM cannot split the model so.
std::optional<StepTime> stepTimeOf(const Setup& setup, const Observations& runs);

/// What the GPUs' peak rates leave no step below.
double leastStepSeconds(const Setup& setup);

} // namespace loadline::rl
