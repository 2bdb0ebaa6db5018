#pragma once

#include "engine/serving/measurements.h"

namespace loadline {

/// What every load generator reports of one run, in seconds and tokens.
struct BenchmarkRun {
    Place place;
    std::string model;
    double tokensPerSecond = 0;
    double meanItl = 0;
    /// Of single gaps between tokens; a median of requests' means is not this.
    std::optional<double> medianItl;
    /// Requests in flight, where the tool held or measured that.
    std::optional<double> concurrency;
    double promptTokens = 0;
    double outputTokens = 0;
    std::optional<double> outputDeviation;
};

/// Groups runs of one model and workload. Their GPU is left open, as no tool records it.
Result<std::vector<Measurements>> measurementsFrom(const std::vector<BenchmarkRun>& runs,
                                                   const Place& file, const std::string& tool);

} // namespace loadline
