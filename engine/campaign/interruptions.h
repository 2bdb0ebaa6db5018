#pragma once

#include <limits>

namespace loadline::campaign {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// What a job has to get through, in seconds. nvcc compiles this header too.
struct Exposure {
    double work = 0;
    /// The work between two checkpoints. Without them, an interruption loses all of it.
    double interval = never;
    double save = 0;
    /// The job holds its GPUs for this long after an interruption, before it works again.
    double restart = 0;
    /// The mean time in the queue, at the start and after each interruption.
    double wait = 0;
    /// The mean running time between failures or pre-emptions.
    double meanUptime = never;
    /// The queue ends a job after this long.
    double longestRun = never;

    bool operator==(const Exposure&) const = default;
};

struct Expectation {
    /// The time from its release to its end, and the part of that in which it holds its GPUs.
    double seconds = 0;
    double busySeconds = 0;
    double interruptions = 0;
};

/// Returns the work between checkpoints that makes a long job end soonest on average.
double bestInterval(double saveSeconds, double meanUptime);

/// This is exact for failures. Each cut by the queue is taken to lose half an interval.
Expectation expectationOf(const Exposure& exposure);

} // namespace loadline::campaign
