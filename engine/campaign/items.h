#pragma once

#include "engine/campaign/scheduler.h"
#include "engine/core/schema.h"

namespace loadline::campaign {

/// A campaign has no more jobs than this, each run of a sweep counted.
inline constexpr int mostJobs = 5000;
inline constexpr int mostDependencies = 250000;
inline constexpr int mostRunsInSweep = 1000;
inline constexpr int mostRecords = 50000;

/// What a campaign aims at, and what its cluster does to it.
struct Conditions {
    std::optional<double> periodDays;
    Goal goal = Goal::EarliestFinish;
    std::optional<double> longestJobHours;
    double queueWaitSeconds = 0;
    std::optional<double> gpuMtbfHours;
    bool usesSpot = false;
    /// The mean life of AWS's V100 instances in SkyPilot's traces of April 2023.
    double spotLifeHours = 2.1;
    double spotPriceShare = 0.4;
    int trials = 2000;
    int seed = 1;

    bool operator==(const Conditions&) const = default;
};

/// How a job gets over an interruption. Times that are not given follow from its size.
struct Recovery {
    bool resumes = true;
    std::optional<double> saveSeconds;
    std::optional<double> restartSeconds;
    std::optional<double> intervalSeconds;

    bool operator==(const Recovery&) const = default;
};

enum class SweepKind { Grid, Random, Halving };

struct Sweep {
    /// The parameters as typed: "lr = 1e-4, 3e-4; model = A, B".
    std::string parameters;
    SweepKind kind = SweepKind::Grid;
    /// Successive halving starts from the whole grid, unless this is given.
    std::optional<int> samples;
    int reduction = 3;

    bool operator==(const Sweep&) const = default;
};

/// One of Slurm's jobs, as `sacct` lists it.
struct Record {
    std::string jobId;
    std::string name;
    std::string state;
    std::string submitted;
    std::string started;
    double seconds = 0;
    std::optional<int> gpus;
    std::string gpuType;

    bool operator==(const Record&) const = default;
};

const Schema<Conditions>& conditionsSchema();
const Schema<Recovery>& recoverySchema();
const Schema<Record>& recordSchema();

} // namespace loadline::campaign

namespace loadline {

/// A piece of a campaign: a job, a study or a fleet of the project, or a plain block of GPU time.
struct CampaignTask {
    std::string name;
    /// This is empty for a block.
    std::string runs;
    std::optional<double> hours;
    int gpus = 1;
    std::string allocation;
    /// The names of other tasks, with semicolons between.
    std::string after;
    int priority = 0;
    bool picksGpus = false;
    bool picksAllocation = false;
    bool isIncluded = true;
    campaign::Sweep sweep;
    campaign::Recovery recovery;
    std::string command;
    std::string sbatchOptions;
    /// Slurm knows the task by this. It follows the name until an export fixes it.
    std::string id;

    bool operator==(const CampaignTask&) const = default;
};

/// Work that shares GPUs, a grant and a period.
struct Campaign {
    std::string name;
    std::string start;
    std::string caps;
    campaign::Conditions conditions;
    double storageGbPerS = 1;
    /// The day from which the rest is planned, if that is later than the last record.
    std::string today;
    std::string sbatchOptions;
    std::string id;
    std::vector<CampaignTask> tasks;
    std::vector<campaign::Record> records;

    bool operator==(const Campaign&) const = default;
};

const Schema<CampaignTask>& campaignTaskSchema();
const Schema<Campaign>& campaignSchema();

template <>
const Kind* kindOf<Campaign>();
template <>
const Kind* kindOf<CampaignTask>();

} // namespace loadline
