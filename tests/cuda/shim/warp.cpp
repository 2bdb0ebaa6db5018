// Compiles the real kernel for the host, with a thread for each thread of a warp.
#include "tests/cuda/shim/machine.h"

#include <algorithm>
#include <barrier>
#include <cmath>

#include <thread>
#include <vector>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes)
#endif

namespace {

constexpr int warpSize = loadline::cuda::threadsPerTrial;

thread_local dim3 threadIdx;
thread_local dim3 blockIdx;
std::barrier<> warp(warpSize);

/// Every thread's value. Two sets take turns, so that one meeting is enough.
const std::array<float, warpSize>& exchange(float value) {
    static std::array<std::array<float, warpSize>, 2> sets;
    thread_local int turn = 0;
    turn = 1 - turn;
    sets.at(turn).at(threadIdx.x) = value;
    warp.arrive_and_wait();
    return sets.at(turn);
}

} // namespace

// The names are NVIDIA's.
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,bugprone-suspicious-include,modernize-avoid-c-arrays)
#define __device__
#define __global__
#define __shared__
#define __grid_constant__
#define __launch_bounds__(...)

static void __syncwarp(unsigned /*mask*/) {
    warp.arrive_and_wait();
}

static float __shfl_xor_sync(unsigned /*mask*/, float value, unsigned distance) {
    return exchange(value).at(threadIdx.x ^ distance);
}

static int __any_sync(unsigned /*mask*/, int holds) {
    return static_cast<int>(std::ranges::max(exchange(static_cast<float>(holds))));
}

static float __fadd_rn(float one, float other) {
    return one + other;
}

#include "cuda/trial_kernel.cu"

alignas(8) float loadline::cuda::sharedState[12288];
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,bugprone-suspicious-include,modernize-avoid-c-arrays)

void loadline::shim::runGrid(void (*kernel)(cuda::Launch), const cuda::Launch& launch,
                             unsigned blocks, std::size_t sharedBytes) {
    const std::size_t used = sharedBytes / sizeof(float);
    ASAN_POISON_MEMORY_REGION(cuda::sharedState + used, sizeof(cuda::sharedState) - sharedBytes);
    for (unsigned block = 0; block < blocks; ++block) {
        std::fill_n(cuda::sharedState, used, NAN);
        std::vector<std::jthread> threads;
        threads.reserve(warpSize);
        for (unsigned rank = 0; rank < warpSize; ++rank) {
            threads.emplace_back([&, rank] {
                threadIdx.x = rank;
                blockIdx.x = block;
                kernel(launch);
            });
        }
    }
    ASAN_UNPOISON_MEMORY_REGION(cuda::sharedState, sizeof(cuda::sharedState));
}
