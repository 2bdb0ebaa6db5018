#pragma once

#include "engine/traffic/anchor.h"

namespace loadline::traffic {

/// A request of a recorded trial, with the state of the whole fleet when it arrived.
struct Sample {
    double time = 0;
    double waiting = 0;
    double running = 0;
    double cacheShare = 0;
    double ttft = 0;
    /// This is 0 for an output of one token.
    double tpot = 0;
    double e2e = 0;
};

struct TrafficAnswer {
    TrafficRequest request;
    MemoryPlan memory;
    Anchor anchor;
    Trust trust;
    std::optional<double> offeredRate;
    double sustainedRate = 0;
    double meanOutput = 0;
    /// The means over the trials. An overloaded fleet has none, unless its run has an end.
    std::optional<Tally> tally;
    int trials = 0;
    int trialsWithinSlo = 0;
    double simulatedRequests = 0;
    std::string device = "cpu";
    /// The requests of the first trial that finished, or every `sampleStride`th of them.
    std::vector<Sample> samples;
    int sampleStride = 1;

    bool isOverloaded() const { return sustainedRate > 0 && offeredRate > sustainedRate; }
    bool keepsSlo() const;
    /// Returns nothing if no request was measured that has this latency.
    std::optional<Estimate> latency(Latency latency, Statistic statistic = Statistic::Mean) const;
    Estimate sustained() const;
    Estimate tokensPerSecond() const;
};

/// A fleet that turns away more than this share of its requests keeps no SLO.
inline constexpr double mostRejectedShare = 0.01;

/// Formats a latency in milliseconds, or from a second up in seconds.
Text latencyText(double seconds);

double rejectedShare(const Tally& tally);
/// Says whether so many requests outlast the run that its latencies are only those of the quick
/// ones.
bool isCutShort(const Tally& tally);
/// Returns the largest of the latencies over their limits, so 1 or less keeps them all.
double sloUse(const Tally& tally, const Latencies& slo);

/// Simulates the request's trials on `device`. It fails if the cache holds no request, or if the
/// device does.
Result<TrafficAnswer> simulateTraffic(const TrafficRequest& request, const Anchor& anchor,
                                      ensemble::Device& device, const Monitor& monitor,
                                      bool keepsSamples = false);

} // namespace loadline::traffic
