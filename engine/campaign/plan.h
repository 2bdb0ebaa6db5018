#pragma once

#include "engine/campaign/risk.h"
#include "engine/campaign/work.h"
#include "engine/project/analysis.h"

namespace loadline::campaign {

/// A campaign fits if this share of its trials keep the period, the GPU-hours and the budget.
inline constexpr double wantedChance = 0.9;

/// Where a job stands in the plan. Moments count from the campaign's start.
struct Booking {
    int job = 0;
    int option = 0;
    double start = 0;
    double end = 0;
    Estimate endInTrials;
    Exposure exposure;
    Expectation expected;
    /// These are bookings: its dependencies, and those whose GPUs it takes over.
    std::vector<int> waitsFor;
    bool isCritical = false;
};

/// The shares of trials that keep each limit, and all of them.
struct Chances {
    double onTime = 0;
    double withinGpuHours = 0;
    double withinBudget = 0;
    double all = 0;
};

struct Plan {
    Work work;
    /// The jobs that are still to run, by their start.
    std::vector<Booking> bookings;
    /// These jobs cannot be planned, or follow one that cannot.
    std::vector<int> unplanned;
    /// These have an entry for each trial, and include what is spent already.
    std::vector<double> finish;
    std::vector<double> gpuHours;
    std::vector<double> cost;
    std::shared_ptr<const Risk> risk;

    /// If this is false, the totals are only lower bounds.
    bool isComplete() const { return unplanned.empty() && work.obstacles.empty(); }
    const Job& jobOf(const Booking& booking) const { return work.jobs[booking.job]; }
    const Option& optionOf(const Booking& booking) const {
        return jobOf(booking).options[booking.option];
    }
    double gpuHoursOf(const Booking& booking) const {
        return optionOf(booking).gpus * booking.expected.busySeconds / 3600;
    }
    /// An incomplete plan has no chance.
    Chances chances() const;
    bool fits() const { return chances().all >= wantedChance; }
    /// Returns the highest sum of `amount` over the jobs that run at one moment.
    double peakOf(const std::function<double(const Booking&)>& amount) const;
    double peakGpus() const;
    /// Returns why the plan is incomplete, with one finding for each task at most.
    std::vector<Finding> obstacles() const;
    /// Every job keeps its last checkpoint, and one that runs keeps the one before it too.
    double storageBytes() const;
};

/// Schedules the work and plays it through. A failure of the device is an obstacle.
Plan planOf(Work work, Context& context);

} // namespace loadline::campaign
