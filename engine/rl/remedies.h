#pragma once

#include "engine/rl/predictors.h"

namespace loadline::rl {

/// A change after which a configuration fits, or is tight but expected within the margin.
struct Remedy {
    /// Names the changes other than the GPU count.
    Text label;
    Setup setup;
    double peakMib = 0;
    Verdict verdict = Verdict::Fits;
};

/// Returns the smallest remedies on the setup's own GPU count and then on larger ones. Each count
/// lists the mildest that fit, and then one that is tight.
std::vector<Remedy> remediesFor(const Setup& setup, const Predictors& predictors);

} // namespace loadline::rl
