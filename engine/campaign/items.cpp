#include "engine/campaign/items.h"

#include "engine/fleet/fleet.h"
#include "engine/project/allocation.h"
#include "engine/study/items.h"
#include "engine/training/items.h"

namespace loadline {

using namespace campaign;

namespace {

constexpr double mostSeconds = 1e8;

const Schema<Sweep>& sweepSchema() {
    static const Schema<Sweep> schema = [] {
        Schema<Sweep> s;
        s.beginGroup(phrase("Sweep"));
        s.add("sweep", &Sweep::parameters, phrase("Parameters"))
            .orElse(phrase("none"))
            .explained(phrase(
                "For example: %1. A setting of the job changes its predicted time; any other key "
                "is passed to the command. A random search also takes ranges, such as %2.",
                "lr = 1e-4, 3e-4; lora_rank = 16, 64", "lr = 1e-5..1e-3"));
        s.add("search", &Sweep::kind, phrase("Search"))
            .oneOf({{"grid", phrase("Grid")},
                    {"random", phrase("Random")},
                    {"halving", phrase("Halving")}})
            .explained(phrase(
                "Successive halving trains every run briefly, and continues only the best."));
        s.add("samples", &Sweep::samples, phrase("Runs"))
            .range(1, mostRunsInSweep)
            .orElse(phrase("automatic"))
            .explained(phrase("How many settings are drawn at random. If empty, a random search "
                              "draws 10, and halving starts from the whole grid."));
        s.add("reduction", &Sweep::reduction, phrase("Reduction factor"))
            .range(2, 16)
            .explained(phrase("Each round keeps one run in this many, and trains it this many "
                              "times as long."));
        return s;
    }();
    return schema;
}

template <class Item>
void addSlurmFields(Schema<Item>& s) {
    s.add("sbatch_options", &Item::sbatchOptions, phrase("sbatch options"))
        .orElse(phrase("none"))
        .explained(phrase("Further options for each job, such as %1.",
                          "--account=lab --partition=gpu --mem-per-gpu=64G"));
    s.add("id", &Item::id, phrase("Name in Slurm"))
        .orElse(phrase("automatic"))
        .explained(
            phrase("Jobs in sacct's output are matched by this name, so it is pinned on export."));
}

} // namespace

const Schema<Conditions>& campaign::conditionsSchema() {
    static const Schema<Conditions> schema = [] {
        using C = Conditions;
        Schema<C> s;
        s.add("period_days", &C::periodDays, phrase("Period"))
            .range(1e-3, 36500)
            .shownIn(phrase("days"))
            .orElse(phrase("none"))
            .explained(phrase("All work must be done this long after the start."));
        s.add("goal", &C::goal, phrase("Goal"))
            .oneOf({{"earliest_finish", phrase("Earliest finish")},
                    {"least_cost", phrase("Lowest cost")}})
            .explained(phrase("The scheduler picks the open GPU counts and allocations for this "
                              "goal, within the period and the caps."));
        s.beginGroup(phrase("Queue and failures"));
        s.add("max_job_hours", &C::longestJobHours, phrase("Max job time"))
            .range(0.01, 1e6)
            .shownIn(phrase("h"))
            .orElse(phrase("none"))
            .explained(phrase("The queue's time limit. Longer work becomes a chain of jobs, each "
                              "of which resumes from the last checkpoint."));
        s.add("queue_wait_s", &C::queueWaitSeconds, phrase("Queue wait"))
            .range(0, mostSeconds)
            .shownIn(phrase("min"), 1.0 / 60)
            .explained(phrase("The mean wait for GPUs, at each start and each restart."));
        s.add("gpu_mtbf_hours", &C::gpuMtbfHours, phrase("GPU MTBF"))
            .range(0.01, 1e12)
            .shownIn(phrase("h"))
            .orElse(phrase("no failures"))
            .explained(phrase("The mean time between failures (MTBF), in GPU-hours. Large clusters "
                              "report 8,000 to 80,000."));
        s.add("spot", &C::usesSpot, phrase("Use spot instances"))
            .explained(phrase("Jobs that resume from checkpoints run on spot instances."));
        s.add("spot_life_hours", &C::spotLifeHours, phrase("Spot lifetime"))
            .range(0.01, 1e9)
            .shownIn(phrase("h"))
            .explained(phrase("The mean time until a spot node is pre-empted. The default is one "
                              "old sample, so enter your provider's."));
        s.add("spot_price_share", &C::spotPriceShare, phrase("Spot price"))
            .range(0, 1)
            .shownIn("%", 100)
            .explained(phrase("The spot price as a share of the on-demand price."));
        s.add("trials", &C::trials, phrase("Trials"))
            .range(1, 1e6)
            .explained(phrase("How many times the campaign is simulated."));
        s.add("seed", &C::seed, phrase("Seed"))
            .range(0, 2147483647)
            .explained(phrase("The same seed gives the same trials."));
        return s;
    }();
    return schema;
}

const Schema<Recovery>& campaign::recoverySchema() {
    static const Schema<Recovery> schema = [] {
        using R = Recovery;
        Schema<R> s;
        s.beginGroup(phrase("Checkpoints"));
        s.add("resumes", &R::resumes, phrase("Resumes from checkpoints"))
            .explained(phrase("Otherwise an interrupted job restarts from scratch."));
        s.add("checkpoint_s", &R::saveSeconds, phrase("Time to save"))
            .range(0, mostSeconds)
            .shownIn(phrase("s"))
            .orElse(phrase("automatic"))
            .explained(phrase("How long the GPUs are idle while one checkpoint is saved."));
        s.add("restart_s", &R::restartSeconds, phrase("Time to restart"))
            .range(0, mostSeconds)
            .shownIn(phrase("s"))
            .orElse(phrase("automatic"))
            .explained(phrase("How long it takes to start again and load a checkpoint."));
        s.add("checkpoint_interval_s", &R::intervalSeconds, phrase("Interval"))
            .range(1, 1e10)
            .shownIn(phrase("min"), 1.0 / 60)
            .orElse(phrase("optimal"))
            .explained(phrase("The work between two checkpoints."));
        return s;
    }();
    return schema;
}

const Schema<Record>& campaign::recordSchema() {
    static const Schema<Record> schema = [] {
        Schema<Record> s;
        s.add("job_id", &Record::jobId, {}).needed();
        s.add("job_name", &Record::name, {}).needed();
        s.add("state", &Record::state, {}).orElse({});
        s.add("submitted", &Record::submitted, {}).orElse({});
        s.add("started", &Record::started, {}).orElse({});
        s.add("seconds", &Record::seconds, {}).range(0, 1e10);
        s.add("gpus", &Record::gpus, {}).orElse({});
        s.add("gpu_type", &Record::gpuType, {}).orElse({});
        return s;
    }();
    return schema;
}

const Schema<CampaignTask>& campaignTaskSchema() {
    static const Schema<CampaignTask> schema = [] {
        using T = CampaignTask;
        Schema<T> s =
            namedSchema<T>(phrase("The name of this task in the timeline and in other tasks."));
        s.add("runs", &T::runs, phrase("Work"))
            .naming<TrainingJob, RlJob, Study, Fleet>(Link::Optional)
            .orElse(phrase("GPU time"))
            .explained(phrase("A job, study or fleet of the project, or a plain block of GPU time, "
                              "such as an evaluation."));
        s.add("hours", &T::hours, phrase("Duration"))
            .range(1e-6, 1e7)
            .shownIn(phrase("h"))
            .orElse(phrase("not given"))
            .explained(phrase("How long a block of GPU time or a fleet runs."));
        s.add("num_gpus", &T::gpus, phrase("GPUs"))
            .range(0, 1e6)
            .explained(phrase("The GPUs that the block holds. Work on CPUs holds none."));
        s.add("allocation", &T::allocation, phrase("Allocation"))
            .naming<Allocation>(Link::Optional)
            .orElse(phrase("Any"))
            .explained(phrase("Where the block runs."));
        s.add("after", &T::after, phrase("Runs after"))
            .orElse(phrase("nothing"))
            .explained(phrase("The tasks that must end first, separated by semicolons."));
        s.add("priority", &T::priority, phrase("Priority"))
            .range(-1000, 1000)
            .explained(
                phrase("A task never waits for one of lower priority, unless it depends on it."));
        s.add("pick_gpus", &T::picksGpus, phrase("Pick the GPU count for me"))
            .explained(phrase("The scheduler also tries each power of two, at its best layout."));
        s.add("pick_allocation", &T::picksAllocation, phrase("Pick the allocation for me"))
            .explained(phrase("The scheduler also tries the project's other allocations."));
        s.add("included", &T::isIncluded, phrase("Part of the plan"))
            .explained(phrase("Untick this to see the plan without it."));
        s.include(&T::sweep, sweepSchema());
        s.include(&T::recovery, recoverySchema());
        s.beginGroup("Slurm");
        s.add("command", &T::command, phrase("Command"))
            .orElse(phrase("none"))
            .explained(phrase("A line of Bash. It may use each swept parameter and each setting of "
                              "the job in braces, and also %1.",
                              "{gpus}, {dir}, {save_steps}, {checkpoint_s}"));
        addSlurmFields(s);
        return s;
    }();
    return schema;
}

const Schema<Campaign>& campaignSchema() {
    static const Schema<Campaign> schema = [] {
        using C = Campaign;
        Schema<C> s = namedSchema<C>(phrase("The name of this campaign in reports."));
        s.add("start", &C::start, phrase("Start"))
            .orElse(phrase("not given"))
            .explained(phrase("The first day, such as %1.", "2027-03-14"));
        s.add("caps", &C::caps, phrase("Caps"))
            .naming<Caps>(Link::Optional)
            .orElse(phrase("None"))
            .explained(phrase("The grant's GPU-hours and budget, and the limits that hold at any "
                              "moment."));
        s.include(&C::conditions, conditionsSchema());
        s.beginGroup(phrase("Queue and failures"));
        s.add("storage_gb_per_s", &C::storageGbPerS, phrase("Storage speed"))
            .range(1e-3, 1e5)
            .shownIn("GB/s")
            .explained(phrase("How fast each node writes and reads a checkpoint."));
        s.beginGroup("Slurm");
        s.add("today", &C::today, phrase("Plan the rest from"))
            .orElse(phrase("automatic"))
            .explained(phrase("A day such as %1. By default it is the end of the last job in "
                              "sacct's output.",
                              "2027-03-14"));
        addSlurmFields(s);
        return s;
    }();
    return schema;
}

} // namespace loadline
