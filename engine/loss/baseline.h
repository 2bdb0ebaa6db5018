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
    /// The run's loss minus the reference's, at the steps where both are valid.
    Line gaps;
    bool endsEarly = false;
    /// Under Megatron's rules, this is the run's median step time from step 30 to 45, divided by
    /// the reference's.
    std::optional<double> timeRatio;

    bool matches() const { return compared > 0 && misses <= allowedMisses; }
    bool keepsTime() const;
    bool passes() const { return matches() && keepsTime(); }
};

/// Compares a run with its reference. A step at which only one of the two has diverged counts as a
/// departure.
Comparison compare(const LossRun& run, const LossRun& reference, const Check& check,
                   Shown shown = Shown::Automatic);

/// Returns a verdict such as "It matches over 100 steps".
Text describe(const Comparison& comparison);

} // namespace loadline::loss
