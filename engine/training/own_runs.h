#pragma once

#include "engine/core/cache.h"
#include "engine/project/project.h"
#include "engine/training/fit.h"
#include "engine/training/items.h"

namespace loadline::training {

/// The runs of one set, each with its names looked up and held against the hardware's limits.
struct CheckedRuns {
    std::string gpu;
    Framework framework = Framework::Megatron;
    /// These are in the set's order. A problem's place is a key of the run or of its set.
    std::vector<Result<Run>> runs;
    /// Says, for each run, why it is not used.
    std::vector<std::optional<Problem>> doubts;
};

/// Fails if the set's model or GPU is not known.
Result<std::shared_ptr<const CheckedRuns>> checkRuns(const Project& project, const RunSet& set,
                                                     Cache& cache);

/// The constants of one GPU type and framework, refitted on the user's runs.
struct Adjustment {
    std::vector<Run> runs;
    StackConstants stack;
    /// Each run's errors with the built-in constants, and with constants fitted on the other runs.
    std::vector<Errors> before;
    std::vector<Errors> after;
    /// This is false if cross-validation shows that the adjustment does harm.
    bool helps = true;
    /// The runs that hit OOM.
    std::vector<Run> failures;

    // These follow from the members above. They are worked out once, as there may be many runs.
    /// The ranges of the left-out errors, where there are enough of them.
    std::optional<Ratios> timeRange;
    std::optional<Ratios> memoryRange;
    /// These are the indices of the timed runs whose layouts add to what the earlier ones cover.
    std::vector<int> novelRuns;
    /// These become the members of `Tuned` that have the same names.
    double doubtedFrom = std::numeric_limits<double>::infinity();
    double failsFrom = std::numeric_limits<double>::infinity();

    bool adjusts() const { return !runs.empty() && helps; }
};

/// Reports a run that beats the hardware's limits, or is so far from its prediction that a wrong
/// unit is the likely cause. Such a run adjusts nothing.
std::optional<Problem> whyNotBelieved(const Run& run);

std::vector<double> ratiosIn(const std::vector<Errors>& errors,
                             std::optional<double> Errors::* kind);

/// The sets must be of one GPU type and framework.
Adjustment adjustmentBy(const std::vector<std::shared_ptr<const CheckedRuns>>& sets);

Tuned tunedBy(const Adjustment& adjustment, const Setup& setup);

} // namespace loadline::training
