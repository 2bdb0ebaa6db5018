#pragma once

// A kernel with `Mapping::Lanes` includes this header in one source, which instantiates
// `laneCode<K, compiledSet>` and which kernels.cmake compiles once for each instruction set.

#include "engine/ensemble/kernel.h"

#include <cstdint>

#if LOADLINE_VECTOR_BYTES > 16
#include <immintrin.h>
#endif

namespace loadline::ensemble {
// Internal linkage keeps the copies for different instruction sets apart.
namespace {

/// The vector types, and the two operations that the compiler's vector extensions lack.
struct VectorUnit {
    using Real [[gnu::vector_size(LOADLINE_VECTOR_BYTES)]] = float;
    using Whole [[gnu::vector_size(LOADLINE_VECTOR_BYTES)]] = std::int32_t;
    using Bits [[gnu::vector_size(LOADLINE_VECTOR_BYTES)]] = std::uint32_t;

#if LOADLINE_VECTOR_BYTES == 64
    static constexpr InstructionSet set = InstructionSet::Avx512;

    // The form without a mask trips GCC 12's check for uninitialised values.
    static Real root(Real x) { return _mm512_maskz_sqrt_ps(0xffff, x); }

    static bool any(Whole mask) {
        const auto bits = __builtin_bit_cast(__m512i, mask);
        return _mm512_test_epi32_mask(bits, bits) != 0;
    }
#elif LOADLINE_VECTOR_BYTES == 32
    static constexpr InstructionSet set = InstructionSet::Avx2;

    static Real root(Real x) { return _mm256_sqrt_ps(x); }
    static bool any(Whole mask) { return _mm256_movemask_ps(__builtin_bit_cast(Real, mask)) != 0; }
#else
    static constexpr InstructionSet set = InstructionSet::Portable;

    static Real root(Real x) {
        return Real{__builtin_sqrtf(x[0]), __builtin_sqrtf(x[1]), __builtin_sqrtf(x[2]),
                    __builtin_sqrtf(x[3])};
    }

    static bool any(Whole mask) { return (mask[0] | mask[1] | mask[2] | mask[3]) != 0; }
#endif
};

/// One thread with a trial in each lane of its vectors.
struct VectorTeam : VectorUnit {
    using Mask = Whole;

    static constexpr int lanes = sizeof(Real) / sizeof(float);
    static constexpr int size = 1;
    /// Eight running sums keep two multiply-add pipes full.
    static constexpr int rowsEach = 8;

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

    template <class K>
    static bool advance(const void* program, const void* drawn, const Batch& batch, void* state,
                        int step) {
        // Nothing else points to these copies, so their fields can stay in registers.
        const auto ownProgram = *static_cast<const K::Program*>(program);
        const auto ownDrawn = *static_cast<const K::Drawn*>(drawn);
        const Batch ownBatch = batch;
        return K::template advance<VectorTeam>(
            SliceOf<K>{ownProgram, ownDrawn, ownBatch, 0, state, step, step + 1});
    }
};

} // namespace

constexpr InstructionSet compiledSet = VectorUnit::set;

template <class K, InstructionSet Set>
CpuCode laneCode() {
    static_assert(Set == compiledSet);
    return {VectorTeam::lanes, VectorTeam::advance<K>};
}

} // namespace loadline::ensemble
