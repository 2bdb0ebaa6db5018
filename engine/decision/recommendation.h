#pragma once

#include "engine/decision/options.h"

namespace loadline::decision {

/// How safely an option keeps the limits, from the best to the worst.
enum class Standing {
    /// It fits, and the tops of its ranges keep the limits.
    Safe,
    /// It fits and is expected to keep them, but its ranges pass one.
    Close,
    /// It is expected to keep them, but its memory is tight.
    Tight,
    /// It is expected to pass a limit.
    Over,
    DoesNotRun
};

/// Returns whether the option's cost can be held against a budget, or against another GPU type's.
bool hasRealPrice(const Option& option, const Limits& limits);

/// The budget counts only if the option `hasRealPrice`.
Standing standingOf(const Option& option, const Limits& limits);

/// With only a budget, the aim is the least time. Otherwise it is the least cost.
bool aimsAtTime(const Limits& limits);

/// Returns the factor by which two options' times, or costs, must differ before the error allows a
/// ranking.
double leastClearRatio(const Option& one, const Option& other, double tokens);

/// The pointers are into the options.
struct Recommendation {
    /// This is null if no option keeps the limits, or if only placeholders could decide.
    const Option* chosen = nullptr;
    /// The option with the best estimate. If it is not the chosen one, the gap is inside the error.
    const Option* leader = nullptr;
    /// The other options that cannot be told from the leader, the best first.
    std::vector<const Option*> ties;
    /// The GPU types that could do the job, but were left out for want of a price.
    std::vector<std::string> unpriced;
};

/// Takes the options that cannot be told from the best in the aim. Of those it prefers the job's
/// own method, then whatever is clearly better in the other measure, then the fewest GPUs.
Recommendation recommend(const Options& options);

} // namespace loadline::decision
