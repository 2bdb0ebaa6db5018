#pragma once

#include "engine/core/monitor.h"

#include <limits>
#include <vector>

namespace loadline::campaign {

inline constexpr double unlimited = std::numeric_limits<double>::infinity();

enum class Goal { EarliestFinish, LeastCost };

/// One way to run an activity, such as one GPU count.
struct Mode {
    int gpus = 0;
    double seconds = 0;
    /// What it holds of each capacity while it runs. None is over its capacity.
    std::vector<double> uses;
    double gpuHours = 0;
    double cost = 0;

    bool operator==(const Mode&) const = default;
};

/// A job as the scheduler sees it.
struct Activity {
    std::vector<Mode> modes;
    std::vector<int> after;
    /// An activity is placed before all of a lower priority, and so are those that it follows.
    int priority = 0;
    /// The search also changes the modes of a whole group, such as a sweep, at once.
    int group = 0;

    bool operator==(const Activity&) const = default;
};

struct Slot {
    int mode = 0;
    double start = 0;
    double end = 0;
    /// These are its dependencies, and the activities whose GPUs it takes over. Waiting for them
    /// keeps every capacity, however long each activity really takes.
    std::vector<int> waitsFor;
};

struct Schedule {
    std::vector<Slot> places;
    /// Each activity stands after all that it waits for.
    std::vector<int> order;
    double finish = 0;
};

/// The dependencies must have no cycle. The same request always gives the same schedule.
struct ScheduleRequest {
    using Answer = Schedule;

    std::vector<Activity> activities;
    std::vector<double> capacities;
    Goal goal = Goal::EarliestFinish;
    /// A schedule within these three limits beats any other.
    double deadline = unlimited;
    double gpuHours = unlimited;
    double budget = unlimited;

    bool operator==(const ScheduleRequest&) const = default;
    Schedule run(const Monitor& monitor) const;
};

} // namespace loadline::campaign
