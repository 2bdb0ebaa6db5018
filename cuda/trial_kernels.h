#pragma once

#include "cuda/launch.h"
#include "engine/ensemble/kernel.h"

#include <cstdint>

namespace loadline::cuda {

/// A warp works on one trial. One thread could not keep a state that is sized at run time in its
/// registers; a warp keeps it in shared memory, and shares out its loops.
struct WarpTeam {
    using Real = float;
    using Whole = std::int32_t;
    using Bits = std::uint32_t;
    using Mask = bool;

    static constexpr int lanes = 1;
    static constexpr int size = threadsPerBlock;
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

/// This array is as large as the launch asks.
extern __shared__ float sharedState[]; // NOLINT(modernize-avoid-c-arrays): CUDA has no other form.

/// Gives each trial a block of one warp. A state too large for shared memory stays where it is.
template <class K, bool InShared>
__global__ void __launch_bounds__(threadsPerBlock, 16)
    advanceInWarps(const __grid_constant__ typename K::Program program,
                   const __grid_constant__ typename K::Drawn drawn,
                   const __grid_constant__ Launch launch) {
    const int size = static_cast<int>(launch.stateBytes / sizeof(float));
    const int trial = static_cast<int>(blockIdx.x);
    auto* kept = reinterpret_cast<float*>(launch.states + trial * launch.stateBytes);
    for (int i = WarpTeam::rank(); InShared && i < size; i += WarpTeam::size) {
        sharedState[i] = kept[i];
    }
    WarpTeam::sync();
    K::template advance<WarpTeam>(ensemble::SliceOf<K>{program, drawn, launch.batch, trial,
                                                       InShared ? sharedState : kept, launch.from,
                                                       launch.to});
    WarpTeam::sync();
    for (int i = WarpTeam::rank(); InShared && i < size; i += WarpTeam::size) {
        kept[i] = sharedState[i];
    }
}

/// Gives each trial a thread. Without the second bound, ptxas spills to save registers.
template <class K>
__global__ void __launch_bounds__(threadsPerBlock, 16)
    advanceInThreads(const __grid_constant__ typename K::Program program,
                     const __grid_constant__ typename K::Drawn drawn,
                     const __grid_constant__ Launch launch) {
    const int trial = static_cast<int>(blockIdx.x * threadsPerBlock + threadIdx.x);
    if (trial < launch.batch.trials.size) {
        K::advance(ensemble::SliceOf<K>{program, drawn, launch.batch, trial,
                                        launch.states + trial * launch.stateBytes, launch.from,
                                        launch.to});
    }
}

template <class K>
GpuCode gpuCodeOf() {
    if constexpr (K::mapping == ensemble::Mapping::Threads) {
        return {K::name, threadsPerBlock, reinterpret_cast<const void*>(&advanceInThreads<K>)};
    } else {
        return {K::name, 1, reinterpret_cast<const void*>(&advanceInWarps<K, false>),
                reinterpret_cast<const void*>(&advanceInWarps<K, true>)};
    }
}

template <class... Kernels>
std::vector<GpuCode> gpuCodeOf(ensemble::KernelList<Kernels...> /*list*/) {
    return {gpuCodeOf<Kernels>()...};
}

} // namespace loadline::cuda
