#pragma once

#include "engine/core/estimate.h"
#include "engine/rl/setup.h"

namespace loadline::rl {

/// What verl adds to the time of the serving and training models. `tst_rl_accuracy` refits these.
struct TimeConstants {
    /// The share of PCIe's rate at which weights move between a GPU and its host.
    double hostLinkShare = 0.135;
    /// The seconds to hand a million parameters of adapters to vLLM, gathered at once or by layer.
    double summonSeconds = 0.26;
    double layeredSummonSeconds = 0.01;
    /// The host takes at least this long over a layer of a micro batch's update.
    double layerUpdateSeconds = 0.033;
    /// The seconds that adapters add to a layer of a decode step, with CUDA graphs and without.
    double adapterDecodeSeconds = 4.7e-5;
    double eagerAdapterDecodeSeconds = 6.1e-4;
    /// The host's seconds for each token that an eager engine with adapters generates.
    double eagerTokenSeconds = 2.6e-4;
};

/// The parts of a step that the serving and training models give.
struct StepWork {
    /// The seconds in which one engine generates its share, without adapters.
    double burst = 0;
    double longestResponse = 0;
    /// The seconds of all passes of the update.
    double update = 0;
};

/// The seconds of one step. Each phase includes its own offloading.
struct StepTime {
    double generation = 0;
    double oldLogProb = 0;
    double reference = 0;
    double update = 0;
    double sync = 0;
    double longestResponse = 0;
    /// The 90% interval, as ratios to the sum.
    double low = 1;
    double high = 1;
    /// The number of the user's timed runs that the prediction is scaled to.
    int anchors = 0;

    Estimate total() const;
    Basis basis() const { return anchors > 0 ? Basis::Calibrated : Basis::Extrapolated; }
};

/// Returns nothing if vLLM cannot split the model as asked.
std::optional<StepWork> workOf(const Setup& setup);
StepTime timeOf(const Setup& setup, const StepWork& work, const TimeConstants& constants = {});

/// Predicts a step, scaled to any timed `runs` on this GPU type that match in their use of LoRA.
/// Returns nothing if vLLM cannot split the model as asked.
std::optional<StepTime> stepTimeOf(const Setup& setup, const Observations& runs);

/// Returns a lower bound on the step time, from the GPUs' peak rates.
double leastStepSeconds(const Setup& setup);

} // namespace loadline::rl
