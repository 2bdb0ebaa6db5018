#pragma once

#include "engine/ensemble/kernel.h"
#include "engine/traffic/kernel/simulation.h"

namespace loadline {

/// Simulates a fleet under traffic, request by request. A thread runs one trial of the whole fleet.
struct TrafficKernel {
    static constexpr const char* name = "traffic";
    static constexpr ensemble::Mapping mapping = ensemble::Mapping::Threads;

    using Program = traffic::Program;
    using Drawn = ensemble::NothingDrawn;

    /// A step of the kernel lasts until this many more requests have left.
    static constexpr int requestsInStep = 256;

    static ensemble::Shape shapeOf(const Program& program) {
        return {program.window.mostRequests / requestsInStep + 1,
                traffic::Memory(program, nullptr).bytes, traffic::ColumnCount,
                program.window.samples * traffic::SampleColumnCount};
    }

    static Result<void> verify(ensemble::Device& device);

    LOADLINE_INLINE static bool advance(const ensemble::Slice<Program>& slice) {
        using namespace traffic;
        const Program& program = slice.program;
        const ensemble::Batch& batch = slice.batch;
        const Memory memory(program, slice.state);
        if (memory.trial->hasEnded) {
            return false;
        }
        const int start = batch.recordStarts[slice.first];
        const Array<double> row = partOf(batch.rows, slice.first, ColumnCount);
        const Array<double> record{batch.records.data + (start < 0 ? 0 : start),
                                   start < 0 ? 0 : program.window.samples * SampleColumnCount};
        const Simulation simulation(program, memory, row, record);
        if (slice.from == 0) {
            simulation.begin(batch.trials[slice.first]);
        }
        return simulation.runUntil(std::int64_t{slice.to} * requestsInStep);
    }
};

} // namespace loadline
