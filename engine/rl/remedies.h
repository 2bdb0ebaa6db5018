#pragma once

#include "engine/rl/predictors.h"

namespace loadline::rl {

/// A change after which a configuration fits, or is tight but expected within the margin.
struct Remedy {
    /// What changes besides the GPU count.
    Text label;
    Setup setup;
    double peakMib = 0;
    Verdict verdict = Verdict::Fits;
};

/// The smallest such changes on its own GPU count and then on larger ones, in each count the
/// mildest that fit and then one that is tight.
std::vector<Remedy> remediesFor(const Setup& setup, const Predictors& predictors);

} // namespace loadline::rl
