#pragma once

#include "engine/loss/curves.h"

namespace loadline::loss {

/// A run against its reference, at the steps that both have.
struct Comparison {
    int compared = 0;
    int misses = 0;
    int allowedMisses = 0;
    std::optional<double> firstDeparture;
    double largestGap = 0;
    /// The run's loss less the reference's, where both are sound.
    Line gaps;
    bool endsEarly = false;
    /// Under Megatron's rules: its median step time from step 30 to 45, over the reference's.
    std::optional<double> timeRatio;

    bool matches() const { return compared > 0 && misses <= allowedMisses; }
    bool keepsTime() const;
    bool passes() const { return matches() && keepsTime(); }
};

/// A step at which only one of the two has diverged departs.
Comparison compare(const LossRun& run, const LossRun& reference, const Check& check,
                   Shown shown = Shown::Automatic);

/// "It matches over 100 steps" and the like.
Text describe(const Comparison& comparison);

} // namespace loadline::loss
