#pragma once

#include "engine/traffic/capacity/plan.h"

namespace loadline::traffic {

/// The replicas of one option if the GPUs are at the ends of their 90% range of speeds.
struct ReplicaRange {
    int fewest = 0;
    /// This is absent if so slow a replica cannot keep the SLO at all.
    std::optional<int> most;
};

/// What one option costs over a month.
struct Costs {
    ReplicaRange replicas;
    /// The replicas in each part of the day, spares included. It is empty without a daily curve.
    std::vector<int> replicasByPart;
    double fixedMonth = 0;
    double autoscaledMonth = 0;
    double requestsInMonth = 0;
    /// The autoscaled month's cost over its output tokens.
    double perMillionOutputTokens = 0;
    std::optional<double> apiPerRequest;

    std::optional<double> apiMonth() const;
    /// Returns the requests a month at which the API costs as much as the fixed fleet.
    std::optional<double> breakEvenRequests() const;
};

Costs costsOf(const CapacityRequest& request, const Option& option, Cache& cache,
              const Monitor& monitor);

} // namespace loadline::traffic
