#pragma once

#include "engine/core/schema.h"

#include <cstdint>

namespace loadline {

/// The power of one GPU of a training job: alternating plateaus, with noise and dips. The fields
/// and their defaults are OpenG2G's `training_trace_params`.
struct TrainingTrace {
    double seconds = 1000;
    double step = 0.1;
    int seed = 2;
    double highWatts = 225;
    double lowWatts = 175;
    double highNoise = 50;
    double lowNoise = 50;
    double shortestHigh = 35;
    double longestHigh = 40;
    double shortestLow = 10;
    double longestLow = 15;
    double smoothing = 0.3;
    double dipsPerSecond = 0.01;
    double shallowestDip = 120;
    double deepestDip = 125;
    double shortestDip = 0.06;
    double longestDip = 0.14;
    double rampSeconds = 18;
    double rampFromWatts = 50;

    bool operator==(const TrainingTrace&) const = default;
};

inline constexpr double mostTrainingSamples = 1e6;

const Schema<TrainingTrace>& trainingTraceSchema();

int ticksOf(const TrainingTrace& trace);
/// Watts in each of those ticks. Variant 0 is the trace of the seed itself.
std::vector<float> generateTrace(const TrainingTrace& trace, std::uint64_t variant = 0);

} // namespace loadline
