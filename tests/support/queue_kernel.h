#pragma once

#include "engine/ensemble/agreement.h"
#include "engine/ensemble/draws.h"
#include "engine/ensemble/kernel.h"

namespace loadline::test {

/// A second kernel, and the pattern for one with a trial in each thread: jobs arrive at random and
/// wait for the server that is free first. A step is a second, and a record counts its arrivals.
struct QueueKernel {
    static constexpr const char* name = "queue";
    static constexpr ensemble::Mapping mapping = ensemble::Mapping::Threads;

    struct Program {
        int seconds = 0;
        double arrivalsPerSecond = 0;
        /// The mean time of a job on each server.
        ensemble::Table<const double> serviceSeconds;
    };
    using Drawn = ensemble::NothingDrawn;

    enum Column { Jobs, SecondsWaited, ColumnCount };

    /// The time at which each server is free follows this.
    struct State {
        ensemble::Draws draws;
        double nextArrival;
    };

    static ensemble::Request request(int seconds, std::vector<double> serviceSeconds,
                                     std::vector<int> trials, int recorded = 0) {
        ensemble::TablesBuilder<Program> program;
        program.root = {.seconds = seconds, .arrivalsPerSecond = 5};
        program.keep(program.root.serviceSeconds, std::move(serviceSeconds));
        return {program.tables(), std::move(trials), recorded};
    }

    static ensemble::Shape shapeOf(const Program& program) {
        return {program.seconds, sizeof(State) + sizeof(double) * program.serviceSeconds.size,
                ColumnCount, program.seconds};
    }

    static Result<void> verify(ensemble::Device& device) {
        return compareWithCpu(device, ensemble::kernelOf<QueueKernel>(),
                              request(20, {0.2, 0.4}, ensemble::firstTrials(40), 3), 1e-9);
    }

    LOADLINE_INLINE static bool advance(const ensemble::Slice<Program>& slice) {
        const Program& program = slice.program;
        const ensemble::Batch& batch = slice.batch;
        auto* state = static_cast<State*>(slice.state);
        auto* freeAt = reinterpret_cast<double*>(state + 1);
        const auto exponential = [state](double mean) {
            return -mean * std::log(state->draws.between(0, 1));
        };
        if (slice.from == 0) {
            state->draws = ensemble::Draws(1, batch.trials[slice.first], 0);
            state->nextArrival = exponential(1 / program.arrivalsPerSecond);
        }
        while (state->nextArrival < slice.to) {
            const double now = state->nextArrival;
            int server = 0;
            for (int other = 1; other < program.serviceSeconds.size; ++other) {
                server = freeAt[other] < freeAt[server] ? other : server;
            }
            const double start = std::fmax(now, freeAt[server]);
            freeAt[server] = start + exponential(program.serviceSeconds[server]);
            batch.rows[slice.first * ColumnCount + Jobs] += 1;
            batch.rows[slice.first * ColumnCount + SecondsWaited] += start - now;
            if (const int record = batch.recordStarts[slice.first]; record >= 0) {
                batch.records[record + static_cast<int>(now)] += 1;
            }
            state->nextArrival += exponential(1 / program.arrivalsPerSecond);
        }
        return true;
    }
};

} // namespace loadline::test
