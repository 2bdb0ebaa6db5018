#pragma once

#include "engine/site/cpu/lane_kernels.h"
#include "engine/site/kernel/trial.h"

namespace loadline::kernel {

/// One thread with a trial in each lane of its vectors. `Unit` gives the vector types, and the two
/// operations that the compiler's vector extensions lack: `root` and `any`.
template <class Unit>
struct VectorTeam : Unit {
    using Real = Unit::Real;
    using Whole = Unit::Whole;
    using Mask = Whole;

    static constexpr int lanes = sizeof(Real) / sizeof(float);
    static constexpr int size = 1;
    static constexpr int rowsEach = cpuTileRows;

    static constexpr int rank() { return 0; }
    static void sync() {}
    static Real sum(Real value) { return value; }
    static Real least(Real value) { return value; }
    static Real most(Real value) { return value; }
    static Mask either(Mask mask) { return mask; }
    static Real toReal(Whole value) { return __builtin_convertvector(value, Real); }
    static Whole truncated(Real value) { return __builtin_convertvector(value, Whole); }

    template <class Lanes>
    static auto get(const Lanes& values, int lane) {
        return values[lane];
    }

    template <class Lanes, class Value>
    static void put(Lanes& values, int lane, Value value) {
        values[lane] = value;
    }

    static void advanceSecond(const Program& program, const Batch& batch, void* state, int second) {
        // Copies that nothing else points to, so that their fields can stay in registers.
        const Program ownProgram = program;
        const Batch ownBatch = batch;
        advance(Context<VectorTeam>{ownProgram, ownBatch, 0, static_cast<Real*>(state)}, second,
                second + 1);
    }
};

} // namespace loadline::kernel
