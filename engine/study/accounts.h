#pragma once

#include "engine/rl/scores.h"
#include "engine/study/plan.h"

namespace loadline::study {

/// A sum of GPU-seconds, some of whose terms may be missing.
struct Total {
    double known = 0;
    int unknown = 0;

    void add(const std::optional<int>& gpus, const std::optional<double>& seconds);
    std::optional<double> complete() const {
        return unknown == 0 ? std::optional(known) : std::nullopt;
    }
};

struct PairOutcome {
    std::string id;
    /// Each run's first memory outcome, or else its last attempt, by period. Runs without a record
    /// appear as not started.
    std::vector<RunRecord> runs;
    std::vector<AllocationRecord> jobs;

    const RunRecord* runOn(int gpus) const;
};

struct ConfigurationOutcome {
    /// The observation is absent until every seed has a memory outcome.
    std::optional<rl::Guess> observed;
    int resolvedSeeds = 0;
    bool hasFailed = false;
    bool hasPassedMargin = false;
};

/// The times on the larger GPU count minus those on the smaller, over the pairs in which both runs
/// completed.
struct Difference {
    int fewer = 0;
    int more = 0;
    std::vector<double> wallSeconds;
    std::vector<double> gpuSeconds;
};

/// The totals, outcomes and scores of a study's results.
struct Accounts {
    Nested<Total> gpuSeconds;
    /// The task-provisioned GPU-seconds, by the `RunState` of each attempt.
    std::array<double, 5> secondsByState{};
    std::array<int, 5> runsByState{};
    /// The plan's pairs come first, then any others that the results name.
    std::vector<PairOutcome> pairs;
    /// The scheduler's jobs that belong to no pair, but are charged.
    int strayJobs = 0;
    /// Runs that more than one job launched.
    int repeatedRuns = 0;
    /// This is false if a total exceeds the next, which only wrong records can cause.
    bool totalsNest = true;
    /// There is one outcome for each of the plan's configurations.
    std::vector<ConfigurationOutcome> outcomes;
    /// The scores are of the frozen predictions, or of today's where `isFrozen` is false.
    rl::Scores scores;
    rl::ByMethod<bool> isFrozen{};
    std::optional<Difference> difference;

    int count(RunState state) const { return runsByState.at(static_cast<std::size_t>(state)); }
    /// Returns the share of the known task-provisioned time that went to attempts that did not
    /// complete.
    std::optional<double> wastedShare() const;
};

Accounts accountsOf(const Plan& plan);

/// Returns a method's prediction for a configuration as it was frozen, or today's if none was
/// frozen.
std::optional<rl::Guess> guessOf(const Plan& plan, const Configuration& configuration,
                                 rl::Method method);

} // namespace loadline::study
