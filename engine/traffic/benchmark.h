#pragma once

#include "engine/serving/measurements.h"
#include "engine/traffic/question.h"

namespace loadline::traffic {

/// A measured run, with the request that simulates it.
struct Benchmark {
    TrafficRequest request;
    Latencies latencies;
    std::optional<double> tokensPerSecond;
    std::optional<double> requestsPerSecond;

    bool operator==(const Benchmark&) const = default;
};

/// Returns the runs of some measurements, other than those whose load is not stated.
std::vector<Benchmark> benchmarksIn(const MeasuredCurve& measured);

/// Says whether two replicas put the same weights and cache on the same hardware and engine.
bool isSameSetUp(const TrafficRequest& one, const TrafficRequest& other);

} // namespace loadline::traffic
