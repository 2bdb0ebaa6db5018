#pragma once

#include "engine/campaign/interruptions.h"
#include "engine/campaign/slurm_names.h"
#include "engine/campaign/sweep.h"
#include "engine/project/commitment.h"
#include "engine/study/launch.h"

/// A campaign with every name looked up and every sweep spelled out, from a project or a request.
namespace loadline::campaign {

/// One way to run a job.
struct Option {
    int gpus = 0;
    int gpusPerNode = 8;
    std::string gpu;
    /// The GPUs, power and money that it takes while it runs, and the limits that those count
    /// against.
    Commitment holds;
    std::vector<CapUse> uses;
    Estimate seconds;
    /// This is 0 for a job without steps.
    double stepSeconds = 0;
    double checkpointBytes = 0;
    /// Jobs of one stack, which is a framework on a GPU type, are mispredicted alike.
    std::string stack;
    /// A time that the user gave has no basis.
    std::optional<Basis> basis;
    bool fitsMemory = true;
    /// The values of the command's placeholders. A block of GPU time has no launch.
    std::vector<Entry> settings;
    std::shared_ptr<const study::Launch> launch;
    /// A study's own jobs in Slurm ask for this long.
    double longestOwnJob = 0;

    int nodes() const { return std::max(1, (gpus + gpusPerNode - 1) / gpusPerNode); }
};

/// A 90% range reaches this many standard deviations to each side.
inline constexpr double rangeReach = 1.6449;

/// No measurement settles how much of a prediction's error a whole stack shares.
inline constexpr double usualSharedVariance = 0.7;

enum class State { Waiting, Begun, Running, Done };

/// What Slurm's accounting says of a job. Moments count from the campaign's start.
struct Progress {
    State state = State::Waiting;
    double start = 0;
    double end = 0;
    double gpuHours = 0;
    /// The seconds of work that need not be done again.
    double saved = 0;
};

/// A study and a fleet look after their own failures, so these do not lengthen them.
enum class Nature { Job, Study, Fleet };

struct Job {
    std::string name;
    /// This is safe in a file name and as a name in Slurm.
    std::string id;
    int task = 0;
    Nature nature = Nature::Job;
    std::vector<int> after;
    std::vector<Option> options;
    /// Says why it has no option.
    std::optional<Finding> obstacle;
    std::vector<Entry> parameters;
    /// The keys of those parameters that are settings of the job.
    std::vector<std::string> settingKeys;
    /// A later round of successive halving goes on with the run at this place, from 1, among those
    /// that it follows.
    int rank = 0;
    /// It ends at this share of the whole run.
    double share = 1;
    double sharedVariance = usualSharedVariance;
    Progress progress;
    /// The times of jobs that are done have corrected its estimate.
    bool isCorrected = false;
};

/// What the jobs of a task have in common.
struct TaskInfo {
    CampaignTask settings;
    /// These two are the default for a request, which has no items.
    ItemId item;
    ItemId runs;
    /// Says in a few words what is run.
    Text description;
};

struct Work {
    std::string name;
    std::string id;
    ItemId item;
    Conditions conditions;
    double storageGbPerS = 1;
    std::string sbatchOptions;
    std::vector<TaskInfo> tasks;
    std::vector<Job> jobs;
    /// These problems leave no job to plan.
    std::vector<Finding> obstacles;

    /// The start is in seconds since 1970, and the rest is planned from `now` seconds after it.
    std::optional<double> start;
    double now = 0;
    ItemId caps;
    std::optional<double> gpuHourCap;
    std::optional<double> budget;
    /// What fleets outside the campaign hold of each limit all the time, by its item and field.
    std::map<std::pair<ItemId, std::string>, double> reserved;
    /// This is empty if the jobs have no price, or have them in several currencies.
    std::string currency;
    double spentGpuHours = 0;
    double spentCost = 0;
    /// The accounting has this many jobs that the campaign no longer has.
    int strayJobs = 0;
    /// These jobs are done, in a time too far from their estimate to correct any other.
    std::vector<std::string> outliers;

    const CampaignTask& taskOf(const Job& job) const { return tasks[job.task].settings; }
    double reservedOf(const CapUse& use) const;
    bool isOnSpot(const Job& job) const;
    double costPerHour(const Job& job, const Option& option) const;
    /// Returns the price of a GPU-hour for a job of which nothing else is known.
    double usualPrice() const;
    /// Returns what is left of the job, with the best checkpoint interval unless its task sets one.
    Exposure exposureOf(const Job& job, const Option& option) const;
    /// Sets `currency` to that of all prices, if they agree with each other and with `wanted`.
    void settleCurrency(const std::string& wanted);
};

Text tooLargeText();

} // namespace loadline::campaign
