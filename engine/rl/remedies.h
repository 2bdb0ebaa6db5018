#pragma once

#include "engine/rl/predictors.h"

namespace loadline::rl {

/// A change after which a configuration fits.
struct Remedy {
    Text label;
    Setup setup;
    double peakMib = 0;
};

/// The smallest changes that make it fit, the mildest first. Those that keep the GPUs go first.
std::vector<Remedy> remediesFor(const Setup& setup, const Predictors& predictors);

} // namespace loadline::rl
