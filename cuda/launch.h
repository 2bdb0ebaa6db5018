#pragma once

#include "engine/site/kernel/program.h"

namespace loadline::cuda {

/// Each trial has one block of this many threads.
inline constexpr int threadsPerTrial = 32;

/// The kernel's one argument.
struct Launch {
    kernel::Program program;
    kernel::Batch batch;
    /// `layout.size` numbers for each trial, kept between launches.
    float* states = nullptr;
    int from = 0;
    int to = 0;
};

/// For `cudaLaunchKernel`. With `inShared`, a block needs shared memory for one trial's state.
const void* trialKernel(bool inShared);

} // namespace loadline::cuda
