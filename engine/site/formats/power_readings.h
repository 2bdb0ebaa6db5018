#pragma once

#include "engine/core/problem.h"

namespace loadline {

struct PowerReading {
    /// The GPU or machine, if its row names one.
    std::string source;
    double seconds = 0;
    double watts = 0;
    int line = 0;
};

struct PowerReadings {
    /// This is the place of the column of times.
    Place place;
    /// The readings are in the file's order, and there are at least two.
    std::vector<PowerReading> all;
    /// Rows that come in a burst are then as many GPUs, even where nothing names them.
    bool isRowForEachGpu = false;
    /// A long pause then lies between two recordings. Among plain seconds it may well be meant.
    bool isByClock = false;
};

struct SummedPower {
    /// Watts, a sample a tick.
    std::vector<float> samples;
    int sources = 1;
};

/// Adds up all sources over time. Fails unless they make one unbroken recording.
Result<SummedPower> summed(const PowerReadings& readings, Problems& warnings);

} // namespace loadline
