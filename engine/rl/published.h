#pragma once

#include "engine/fitting/linear_models.h"
#include "engine/rl/setup.h"

#include <array>

/// The three predictors of Kobza and Šedivý's RLVRAMBench, protocol estimation-1.0 as amended.
namespace loadline::rl {

inline constexpr int featureCount = 8;

/// The features, in GiB: actor shards, the adapters' optimizer, vLLM's budget, its weights, the
/// largest FSDP unit, checkpointed activations, logits, and the actor shards that stay on the GPU.
using Features = std::array<double, featureCount>;

Features featuresOf(const Setup& setup);

/// Returns whether resident shards and vLLM's budget alone exceed the GPU. Passing does not mean
/// that the run fits.
bool failsStartUpCheck(const Setup& setup, const Features& features);

/// Returns the nearest run of the same workload and level on a GPU of this size, or null.
const Observation* donorFor(const Setup& setup, const Observations& runs);

struct Regression {
    Features divisors{};
    /// The weights are in GiB, and the intercept comes first.
    std::vector<double> weights;

    double peakMib(const Features& features) const;
};

/// Returns nothing if no run has a peak.
std::optional<Regression> fitRegression(const Observations& runs);

struct Classifier {
    Features means{};
    Features deviations{};
    /// For each `Label`, its intercept and then its weights.
    Rows weights;

    Label labelOf(const Features& features) const;
};

/// Returns nothing unless the runs have all three labels.
std::optional<Classifier> fitClassifier(const Observations& runs);

} // namespace loadline::rl
