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

/// What the user's runs on one GPU type and framework make of its constants.
struct Adjustment {
    std::vector<Run> runs;
    StackConstants stack;
    /// For each run: with the built-in constants, and with those fitted on the other runs.
    std::vector<Errors> before;
    std::vector<Errors> after;
    /// False if leaving runs out shows that the adjustment does harm.
    bool helps = true;
    /// Those that ran out of memory.
    std::vector<Run> failures;
};

/// It beats the hardware's limits, or is so far from its prediction that a unit is the likely
/// cause. Such a run adjusts nothing.
std::optional<Problem> whyNotBelieved(const Run& run);

std::vector<double> ratiosIn(const std::vector<Errors>& errors,
                             std::optional<double> Errors::* kind);

/// The sets must be of one GPU type and framework.
Adjustment adjustmentBy(const std::vector<std::shared_ptr<const CheckedRuns>>& sets);

Tuned tunedBy(const Adjustment& adjustment, const Setup& setup);

} // namespace loadline::training
