#pragma once

#include "engine/serving/measurements.h"

#include <functional>

namespace loadline {

/// A change to one setting.
struct Remedy {
    Text label;
    std::string key;
    Value value;
};

using IsFixed = std::function<bool(const Replica&, const ServingSettings&)>;

/// Returns the single changes to `settings` after which `mended` holds, from the cheapest to the
/// dearest: a shorter longest sequence, more of the GPU, less media input, smaller limits, an FP8
/// cache, smaller weights, more GPUs. Where vLLM objects to a setting, its alternatives come first.
std::vector<Remedy> findRemedies(const Replica& replica, const ServingSettings& settings,
                                 const IsFixed& mended);

/// Returns the changes that make the replica fit, then those that at least turn a failing start-up
/// into a tight one.
std::vector<Remedy> findMemoryRemedies(const Replica& replica, const ServingSettings& settings,
                                       const std::vector<MeasuredCurve>& measured = {});

} // namespace loadline
