// Compiles the real kernels for the host, with a thread for each thread of a warp.
#include "engine/workbench/kernels.h"
#include "tests/cuda/shim/machine.h"
#include "tests/support/queue_kernel.h"

#include <algorithm>
#include <barrier>
#include <cmath>
#include <functional>
#include <thread>
#include <vector>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, bytes)
#define ASAN_UNPOISON_MEMORY_REGION(start, bytes)
#endif

namespace {

constexpr int warpSize = loadline::cuda::threadsPerBlock;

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
// NOLINTBEGIN(bugprone-reserved-identifier,readability-identifier-naming,modernize-avoid-c-arrays)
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

#include "cuda/trial_kernels.h"

alignas(8) float loadline::cuda::sharedState[12288];
// NOLINTEND(bugprone-reserved-identifier,readability-identifier-naming,modernize-avoid-c-arrays)

namespace loadline {
namespace {

/// A pointer to host memory would work here, and crash a GPU. This looks for one in each word.
template <class Argument>
bool pointsToAnOriginal(const Argument& argument) {
    constexpr std::size_t size = sizeof(Argument);
    std::array<const void*, size / alignof(void*)> words{};
    const auto bytes = std::as_writable_bytes(std::span(words));
    std::ranges::copy(std::as_bytes(std::span(&argument, 1)).first(bytes.size()), bytes.begin());
    return std::ranges::any_of(words, [](const void* word) {
        return shim::machine().uploaded.contains(word) && !shim::isOnDevice(word, 1);
    });
}

bool isOnDevice(const cuda::Launch& launch) {
    const ensemble::Batch& batch = launch.batch;
    const auto areOnDevice = [](const auto&... tables) {
        return (shim::isOnDevice(tables.data, tables.size * sizeof(*tables.data)) && ...);
    };
    return areOnDevice(batch.trials, batch.recordStarts, batch.rows, batch.records) &&
           shim::isOnDevice(launch.states, batch.trials.size * launch.stateBytes);
}

/// Gives one thread's work, or nothing if the entry is not this kernel's or the arguments are bad.
template <class K>
std::function<void()> bindArguments(const void* entry, void** arguments) {
    const cuda::GpuCode code = cuda::gpuCodeOf<K>();
    if (entry != code.entry && entry != code.entryWithSharedState) {
        return {};
    }
    const auto& program = *static_cast<const K::Program*>(arguments[0]);
    const auto& drawn = *static_cast<const K::Drawn*>(arguments[1]);
    const auto& launch = *static_cast<const cuda::Launch*>(arguments[2]);
    if (pointsToAnOriginal(program) || pointsToAnOriginal(drawn) || !isOnDevice(launch)) {
        return {};
    }
    using Entry = void (*)(typename K::Program, typename K::Drawn, cuda::Launch);
    return [=] { reinterpret_cast<Entry>(const_cast<void*>(entry))(program, drawn, launch); };
}

template <class... Kernels>
std::function<void()> bindArguments(ensemble::KernelList<Kernels...> /*list*/, const void* entry,
                                    void** arguments) {
    std::function<void()> work;
    ((work = work ? work : bindArguments<Kernels>(entry, arguments)), ...);
    return work;
}

template <class... Kernels>
ensemble::KernelList<Kernels..., test::QueueKernel>
withQueue(ensemble::KernelList<Kernels...> /*list*/) {
    return {};
}

} // namespace

std::vector<cuda::GpuCode> cuda::compiledKernels() {
    return gpuCodeOf(withQueue(AllKernels()));
}

cudaError_t shim::runTrialKernel(const void* entry, dim3 grid, dim3 block, void** arguments,
                                 std::size_t sharedBytes) {
    const std::function<void()> work = bindArguments(withQueue(AllKernels()), entry, arguments);
    const cudaError_t status = statusOf(work && grid.x > 0 && block.x == warpSize &&
                                        sharedBytes <= sizeof(cuda::sharedState));
    if (status != cudaSuccess) {
        return status;
    }
    ++machine().launches;
    machine().sharedBytes = sharedBytes;
    const std::size_t used = sharedBytes / sizeof(float);
    ASAN_POISON_MEMORY_REGION(cuda::sharedState + used, sizeof(cuda::sharedState) - sharedBytes);
    for (unsigned index = 0; index < grid.x; ++index) {
        std::fill_n(cuda::sharedState, used, NAN);
        std::vector<std::jthread> threads;
        threads.reserve(warpSize);
        for (unsigned rank = 0; rank < warpSize; ++rank) {
            threads.emplace_back([&, rank] {
                threadIdx.x = rank;
                blockIdx.x = index;
                work();
            });
        }
    }
    ASAN_UNPOISON_MEMORY_REGION(cuda::sharedState, sizeof(cuda::sharedState));
    return status;
}

} // namespace loadline
