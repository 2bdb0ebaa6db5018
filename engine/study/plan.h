#pragma once

#include "engine/core/monitor.h"
#include "engine/study/configuration.h"
#include "engine/study/schedule.h"

namespace loadline::study {

/// GPU time by three measures. Each lies within the next, so they are never added.
template <class Amount>
struct Nested {
    /// Each run's own GPUs, for as long as it ran.
    Amount task{};
    /// All the allocation's GPUs, while any run ran.
    Amount runs{};
    /// All of them, from the allocation's start to its end.
    Amount allocation{};
};

struct PlannedRun {
    std::string id;
    int configuration = 0;
    std::vector<int> devices;
    /// As expected: since the study began, with no wait in the queue.
    double start = 0;
    double seconds = 0;
};

struct PlannedPair {
    std::string id;
    int cell = 0;
    int seed = 0;
    /// Which of the allocations that run at once it is expected to be.
    int lane = 0;
    /// By period.
    std::vector<PlannedRun> runs;
};

/// A study worked out. It has no pairs if it has a flaw or no job. The project must outlive it.
struct Plan {
    const Project& project;
    int index = 0;
    std::optional<ItemId> job;
    std::optional<Flaw> flaw;
    Gpu gpu;
    std::optional<Price> price;
    const Allocation* allocation = nullptr;
    const Caps* caps = nullptr;
    Cells cells;
    std::vector<Configuration> configurations;
    /// In launch order.
    std::vector<PlannedPair> pairs;
    Nested<double> expectedSeconds;
    double elapsedSeconds = 0;

    const Study& study() const { return project.list<Study>()[index]; }
    ItemId id() const { return {kindOf<Study>(), index}; }
    int runCount() const;
    /// A requeued pair may take an allocation for each of its runs.
    int mostAllocations() const;
    int concurrentGpus() const;
    /// If every allocation runs to its wall time.
    double worstGpuHours() const;
    /// How long a run would take if nothing stopped it.
    double secondsOf(const Configuration& configuration) const;
    /// The longest that any run may take, by the ranges of the predictions.
    double slowestSeconds() const;
    /// A time-out that should stop no sound run.
    double ampleSeconds() const;
    /// Its levels and its GPU count.
    Text describe(const Configuration& configuration) const;
};

/// The values that a setting of the job takes in the plan, each once.
std::vector<std::string> valuesOf(const Plan& plan, std::string_view key);
std::vector<Model> modelsOf(const Plan& plan);

Plan planStudy(const Project& project, int index, const JobPredictors& predictors,
               const Monitor& monitor = {});

} // namespace loadline::study
