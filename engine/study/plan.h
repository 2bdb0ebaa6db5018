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
    /// All the allocation's GPUs, from its start to its end.
    Amount allocation{};
};

struct PlannedRun {
    std::string id;
    int configuration = 0;
    std::vector<int> devices;
    /// The expected start, counted from the start of the study, with no wait in the queue.
    double start = 0;
    double seconds = 0;
};

struct PlannedPair {
    std::string id;
    int cell = 0;
    int seed = 0;
    /// The pair's expected slot among the allocations that run at once.
    int lane = 0;
    /// The runs are in order of period.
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
    /// The pairs are in launch order.
    std::vector<PlannedPair> pairs;
    Nested<double> expectedSeconds;
    double elapsedSeconds = 0;

    const Study& study() const { return project.list<Study>()[index]; }
    ItemId id() const { return {kindOf<Study>(), index}; }
    int runCount() const;
    /// A requeued pair may take an allocation for each of its runs.
    int mostAllocations() const;
    int concurrentGpus() const;
    /// Returns the GPU-hours if every allocation runs to its wall time.
    double worstGpuHours() const;
    /// Returns how long a run would take if nothing stopped it.
    double secondsOf(const Configuration& configuration) const;
    /// Returns the longest that any run may take, by the prediction intervals.
    double slowestSeconds() const;
    /// Returns a time-out that should stop no healthy run.
    double ampleSeconds() const;
    /// Names the configuration's levels and its GPU count.
    Text describe(const Configuration& configuration) const;
};

/// Returns the values that a setting of the job takes in the plan, each once.
std::vector<std::string> valuesOf(const Plan& plan, std::string_view key);
std::vector<Model> modelsOf(const Plan& plan);

Plan planStudy(const Project& project, int index, const JobPredictors& predictors,
               const Monitor& monitor = {});

} // namespace loadline::study
