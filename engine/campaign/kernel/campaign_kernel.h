#pragma once

#include "engine/campaign/interruptions.h"
#include "engine/ensemble/draws.h"
#include "engine/ensemble/kernel.h"

namespace loadline::campaign {

/// A job in a trial. Its true time is log-normal about the predicted one.
struct TrialJob {
    Exposure exposure;
    /// The standard deviations of the error's logarithm, below and above the prediction.
    double spreadBelow = 0;
    double spreadAbove = 0;
    /// The share of the error's variance that all jobs of its stack have in common.
    double sharedVariance = 0;
    /// The seconds of work that its checkpoints already hold.
    double saved = 0;
    double gpus = 0;
    double costPerHour = 0;
    int stack = 0;
    /// The runs of one sweep have the rest of the error in common too.
    int task = 0;
    /// Its range in the table of the earlier jobs that it waits for.
    int firstWait = 0;
    int endOfWaits = 0;

    bool operator==(const TrialJob&) const = default;
};

/// Plays a campaign through, with one trial in each thread. A job starts once all that it waits
/// for have ended, as it does under the exported scripts.
struct CampaignKernel {
    static constexpr const char* name = "campaign";
    static constexpr ensemble::Mapping mapping = ensemble::Mapping::Threads;
    static constexpr int jobsInStep = 16;

    struct Program {
        std::uint32_t seed = 0;
        ensemble::Table<const TrialJob> jobs;
        ensemble::Table<const int> waits;
    };
    using Drawn = ensemble::NothingDrawn;

    enum Column { Finish, GpuHours, Cost, Interruptions, ColumnCount };
    /// A record has these seconds for each job.
    enum Moment { Start, End, Busy, MomentCount };

    /// The state is the end of each job.
    static ensemble::Shape shapeOf(const Program& program) {
        return {program.jobs.size / jobsInStep + 1, sizeof(double) * (program.jobs.size + 1),
                ColumnCount, MomentCount * program.jobs.size};
    }

    static Result<void> verify(ensemble::Device& device);

    LOADLINE_INLINE static double workOf(const TrialJob& job, std::uint32_t seed, int trial) {
        if (job.spreadBelow == 0 && job.spreadAbove == 0) {
            return job.exposure.work;
        }
        const double error =
            std::sqrt(job.sharedVariance) * ensemble::Draws(seed, trial, 3 * job.stack).normal() +
            std::sqrt(1 - job.sharedVariance) *
                ensemble::Draws(seed, trial, 3 * job.task + 1).normal();
        const double whole = (job.exposure.work + job.saved) *
                             std::exp(error * (error < 0 ? job.spreadBelow : job.spreadAbove));
        return std::fmax(1, whole - job.saved);
    }

    LOADLINE_INLINE static double exponential(ensemble::Draws& draws, double mean) {
        return mean == 0 || mean == never ? mean : -mean * std::log(draws.between(0, 1));
    }

    /// Skips from one interruption to the next, however many checkpoints lie between.
    LOADLINE_INLINE static Expectation play(const Exposure& job, double work,
                                            ensemble::Draws& draws) {
        Expectation run;
        for (double restart = 0;; restart = job.restart, ++run.interruptions) {
            const double saves = job.interval == never ? 0 : std::ceil(work / job.interval - 1e-9);
            const double needed = restart + work + saves * job.save;
            const double uptime = std::fmin(exponential(draws, job.meanUptime), job.longestRun);
            run.seconds += exponential(draws, job.wait) + std::fmin(needed, uptime);
            run.busySeconds += std::fmin(needed, uptime);
            if (needed <= uptime) {
                return run;
            }
            if (saves > 0 && uptime > restart) {
                work -= job.interval * std::floor((uptime - restart) / (job.interval + job.save));
            }
        }
    }

    LOADLINE_INLINE static bool advance(const ensemble::Slice<Program>& slice) {
        const Program& program = slice.program;
        const ensemble::Batch& batch = slice.batch;
        const int trial = batch.trials[slice.first];
        const int row = slice.first * ColumnCount;
        auto* ends = static_cast<double*>(slice.state);
        for (int index = slice.from * jobsInStep;
             index < slice.to * jobsInStep && index < program.jobs.size; ++index) {
            const TrialJob& job = program.jobs[index];
            double start = 0;
            for (int wait = job.firstWait; wait < job.endOfWaits; ++wait) {
                start = std::fmax(start, ends[program.waits[wait]]);
            }
            ensemble::Draws draws(program.seed, trial, 3 * index + 2);
            const Expectation run = play(job.exposure, workOf(job, program.seed, trial), draws);
            ends[index] = start + run.seconds;
            batch.rows[row + Finish] = std::fmax(batch.rows[row + Finish], ends[index]);
            batch.rows[row + GpuHours] += job.gpus * run.busySeconds / 3600;
            batch.rows[row + Cost] += job.costPerHour * run.busySeconds / 3600;
            batch.rows[row + Interruptions] += run.interruptions;
            if (const int record = batch.recordStarts[slice.first]; record >= 0) {
                batch.records[record + MomentCount * index + Start] = start;
                batch.records[record + MomentCount * index + End] = ends[index];
                batch.records[record + MomentCount * index + Busy] = run.busySeconds;
            }
        }
        return true;
    }
};

} // namespace loadline::campaign
