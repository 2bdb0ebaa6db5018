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
    /// Each run's first memory outcome, or else its last attempt, by period. Those that have no
    /// record are there as not started.
    std::vector<RunRecord> runs;
    std::vector<AllocationRecord> jobs;

    const RunRecord* runOn(int gpus) const;
};

struct ConfigurationOutcome {
    /// Nothing until every seed has a memory outcome.
    std::optional<rl::Guess> observed;
    int resolvedSeeds = 0;
    bool hasFailed = false;
    bool hasPassedMargin = false;
};

/// The larger GPU count less the smaller, over the pairs in which both runs completed.
struct Difference {
    int fewer = 0;
    int more = 0;
    std::vector<double> wallSeconds;
    std::vector<double> gpuSeconds;
};

/// What a study's results come to.
struct Accounts {
    Nested<Total> gpuSeconds;
    /// Of the task-provisioned seconds, by the `RunState` of each attempt.
    std::array<double, 5> secondsByState{};
    std::array<int, 5> runsByState{};
    /// The plan's, and then any others that the results name.
    std::vector<PairOutcome> pairs;
    /// The scheduler's jobs that belong to no pair, but are charged.
    int strayJobs = 0;
    /// Runs that more than one job launched.
    int repeatedRuns = 0;
    /// False if a total exceeds the next, which only wrong records can bring about.
    bool totalsNest = true;
    /// For each of the plan's configurations.
    std::vector<ConfigurationOutcome> outcomes;
    /// Of the frozen predictions, or of today's where `isFrozen` is false.
    rl::Scores scores;
    rl::ByMethod<bool> isFrozen{};
    std::optional<Difference> difference;

    int count(RunState state) const { return runsByState.at(static_cast<std::size_t>(state)); }
    /// The share of the known task-provisioned time that went to attempts that did not complete.
    std::optional<double> wastedShare() const;
};

Accounts accountsOf(const Plan& plan);

/// What a method said of a configuration when the plan was frozen; if it was not, what it says now.
std::optional<rl::Guess> guessOf(const Plan& plan, const Configuration& configuration,
                                 rl::Method method);

} // namespace loadline::study
