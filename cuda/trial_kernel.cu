#include "cuda/launch.h"

#include "engine/site/kernel/trial.h"

namespace loadline::cuda {

/// A warp works on one trial. Feeders are sized at run time, so one thread could not keep a trial
/// in registers; a warp keeps it in shared memory and reads the matrix in whole lines.
struct WarpTeam {
    using Real = float;
    using Whole = std::int32_t;
    using Bits = std::uint32_t;
    using Mask = bool;

    static constexpr int lanes = 1;
    static constexpr int size = threadsPerTrial;
    static constexpr int rowsEach = 1;
    static constexpr unsigned everyThread = 0xffffffffU;

    static __device__ int rank() { return static_cast<int>(threadIdx.x); }
    static __device__ void sync() { __syncwarp(everyThread); }

    /// Pairs commute, so every thread gets the very same bits, and all take the same branches.
    template <class Combine>
    static __device__ Real reduce(Real value, const Combine& combine) {
        for (int distance = size / 2; distance > 0; distance /= 2) {
            value = combine(value, __shfl_xor_sync(everyThread, value, distance));
        }
        return value;
    }

    static __device__ Real sum(Real value) {
        // Not `+`, which could be fused with one thread's product and not with its partner's.
        return reduce(value, [](Real one, Real other) { return __fadd_rn(one, other); });
    }

    static __device__ Real least(Real value) {
        return reduce(value, [](Real one, Real other) { return fminf(one, other); });
    }

    static __device__ Real most(Real value) {
        return reduce(value, [](Real one, Real other) { return fmaxf(one, other); });
    }

    static __device__ Mask either(Mask mask) { return __any_sync(everyThread, mask ? 1 : 0) != 0; }
    static __device__ bool any(Mask mask) { return mask; }
    static __device__ Real root(Real value) { return sqrtf(value); }
    static __device__ Real toReal(Whole value) { return static_cast<Real>(value); }
    static __device__ Whole truncated(Real value) { return static_cast<Whole>(value); }

    template <class Value>
    static __device__ Value get(Value value, int /*lane*/) {
        return value;
    }

    template <class Value>
    static __device__ void put(Value& target, int /*lane*/, Value value) {
        target = value;
    }
};

/// As large as the launch asks.
extern __shared__ float sharedState[]; // NOLINT(modernize-avoid-c-arrays): CUDA has no other form.

/// One block, of one warp, for each trial. A state too large for shared memory stays where it is.
template <bool InShared>
__global__ void __launch_bounds__(WarpTeam::size, 16)
    advanceTrials(const __grid_constant__ Launch launch) {
    const int size = launch.program.layout.size;
    const int trial = static_cast<int>(blockIdx.x);
    float* kept = launch.states + static_cast<std::size_t>(trial) * size;
    for (int i = WarpTeam::rank(); InShared && i < size; i += WarpTeam::size) {
        sharedState[i] = kept[i];
    }
    WarpTeam::sync();
    kernel::advance(kernel::Context<WarpTeam>{launch.program, launch.batch, trial,
                                              InShared ? sharedState : kept},
                    launch.from, launch.to);
    WarpTeam::sync();
    for (int i = WarpTeam::rank(); InShared && i < size; i += WarpTeam::size) {
        kept[i] = sharedState[i];
    }
}

const void* trialKernel(bool inShared) {
    return inShared ? reinterpret_cast<const void*>(&advanceTrials<true>)
                    : reinterpret_cast<const void*>(&advanceTrials<false>);
}

} // namespace loadline::cuda
