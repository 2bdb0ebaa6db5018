#pragma once

#include "cuda/launch.h"
#include "tests/cuda/shim/cuda_runtime_api.h"

#include <map>
#include <set>

namespace loadline::shim {

/// The machine that the shim plays, for tests to set up and to inspect.
struct Machine {
    cudaError_t discovery = cudaSuccess;
    int driverVersion = CUDART_VERSION;
    int capability = 90;
    std::size_t freeBytes = std::size_t{1} << 30;
    /// The call with this number fails; 0 for none.
    int failingCall = 0;

    bool hasBlas = true;
    int calls = 0;
    int launches = 0;
    int frees = 0;
    std::size_t sharedBytes = 0;
    std::set<cudaStream_t> streams;
    /// The streams that have had a launch since the last wait, and the most that there ever were.
    std::set<cudaStream_t> inFlight;
    int mostInFlight = 0;
    std::map<const char*, std::size_t> blocks;
    /// The host addresses that have been copied to the device.
    std::set<const void*> uploaded;
};

Machine& machine();

bool isOnDevice(const void* start, std::size_t bytes);
/// Counts a call, and fails it if it is not valid or is the one to fail.
cudaError_t statusOf(bool isValid);

/// Runs the pilot's kernel, one thread after another.
cudaError_t runPass(dim3 grid, dim3 block, const void* argument);

/// Runs a kernel of trials block after block, with a host thread for every thread of a warp.
cudaError_t runTrialKernel(const void* entry, dim3 grid, dim3 block, void** arguments,
                           std::size_t sharedBytes);

} // namespace loadline::shim
