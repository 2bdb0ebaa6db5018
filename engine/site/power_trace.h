#pragma once

#include "engine/core/schema.h"

#include <memory>

namespace loadline {

/// Watts, a sample a tick. Undo states share them.
struct PowerSamples {
    std::shared_ptr<const std::vector<float>> values;

    bool operator==(const PowerSamples& other) const {
        return values == other.values || (values && other.values && *values == *other.values);
    }
    double mean() const;
};

/// Measured power over time, of a served model or of a training job.
struct PowerTrace {
    std::string name;
    /// The label of the served model that it stands for, if any.
    std::string model;
    std::optional<int> batch;
    /// The GPUs whose power it sums.
    std::optional<int> gpus;
    PowerSamples samples;

    bool operator==(const PowerTrace&) const = default;
};

inline constexpr int mostTraceSeconds = 86400;
inline constexpr double mostTraceWatts = 1e10;

const Schema<PowerTrace>& powerTraceSchema();

/// The mean over each tick of the line through these points, whose times must rise.
std::vector<float> resampledToTicks(const std::vector<double>& seconds,
                                    const std::vector<double>& watts);

template <>
const Kind* kindOf<PowerTrace>();

} // namespace loadline
