#pragma once

#include "engine/site/outcome.h"

namespace loadline {

/// What a data centre draws at its configured batches and replicas, in watts, without training.
struct PowerBudget {
    double gpus = 0;
    double servers = 0;
    /// What the PUE adds.
    double cooling = 0;
    double base = 0;

    double total() const { return gpus + servers + cooling + base; }
};

PowerBudget budgetOf(const ResolvedSite& scenario, int centre);

/// How far batch sizes move the power of all of a model's replicas, at the meter.
struct FlexibleRange {
    int smallestBatch = 0;
    /// The largest batch that keeps the deadline, or else the smallest.
    int largestBatch = 0;
    double leastWatts = 0;
    double mostWatts = 0;
    /// The share of the throughput that is left at the smallest batch.
    double tokensLeft = 1;
};

FlexibleRange flexibleRangeOf(const ResolvedSite& scenario, const SiteModel& model);

/// A month of 730 hours in which the run repeats.
struct MonthlyBill {
    /// Each is absent without its price.
    std::optional<Estimate> energy;
    std::optional<Estimate> demand;

    /// The sum of the medians.
    double total() const;
};

/// The outcome must have converged trials.
MonthlyBill billOf(const ResolvedSite& scenario, const Outcome& outcome);

} // namespace loadline
