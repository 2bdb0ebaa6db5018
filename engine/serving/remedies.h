#pragma once

#include "engine/serving/replica.h"

#include <functional>

namespace loadline {

/// A change to one setting.
struct Remedy {
    Text label;
    std::string key;
    Value value;
};

/// The single changes to `settings` after which `cured` holds, from the cheapest to the dearest:
/// a shorter longest sequence, more of the GPU, an FP8 cache, smaller weights, more GPUs.
std::vector<Remedy> findRemedies(const Replica& replica, const ServingSettings& settings,
                                 const std::function<bool(const Replica&)>& cured);

/// Those that make it fit, and then those that at least make a failing start-up tight.
std::vector<Remedy> findMemoryRemedies(const Replica& replica, const ServingSettings& settings);

} // namespace loadline
