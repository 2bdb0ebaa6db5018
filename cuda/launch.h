#pragma once

#include "engine/ensemble/slice.h"

#include <string_view>
#include <vector>

namespace loadline::cuda {

/// Each block is one warp. It runs one trial of a kernel with lanes, and else one in each thread.
inline constexpr int threadsPerBlock = 32;

/// The last argument of a launch, after the kernel's `Program` and `Drawn`.
struct Launch {
    ensemble::Batch batch;
    /// The trials' states, one after another, which last from launch to launch.
    std::byte* states = nullptr;
    std::size_t stateBytes = 0;
    int from = 0;
    int to = 0;
};

/// A kernel as compiled for the GPU, with its entries for `cudaLaunchKernel`.
struct GpuCode {
    std::string_view name;
    int trialsPerBlock = 1;
    const void* entry = nullptr;
    /// This entry, if there is one, works on a copy of the state in shared memory.
    const void* entryWithSharedState = nullptr;
};

/// Gives the kernels that this program was built with.
std::vector<GpuCode> compiledKernels();

} // namespace loadline::cuda
