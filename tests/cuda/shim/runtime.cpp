#include "cuda/pilot_kernel.h"
#include "tests/cuda/shim/machine.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

using loadline::shim::isOnDevice;
using loadline::shim::machine;
using loadline::shim::statusOf;

loadline::shim::Machine& loadline::shim::machine() {
    static Machine one;
    return one;
}

bool loadline::shim::isOnDevice(const void* start, std::size_t bytes) {
    const auto* first = static_cast<const char*>(start);
    const auto after = machine().blocks.upper_bound(first);
    return bytes == 0 ||
           (after != machine().blocks.begin() &&
            std::less_equal()(first + bytes, std::prev(after)->first + std::prev(after)->second));
}

cudaError_t loadline::shim::statusOf(bool isValid) {
    if (++machine().calls == machine().failingCall) {
        return cudaErrorUnknown;
    }
    return isValid ? cudaSuccess : cudaErrorInvalidValue;
}

const char* cudaGetErrorString(cudaError_t error) {
    return error == cudaErrorInvalidValue ? "invalid argument" : "unknown error";
}

cudaError_t cudaDriverGetVersion(int* version) {
    *version = machine().driverVersion;
    return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int* count) {
    if (machine().discovery == cudaSuccess) {
        *count = 1;
    }
    return machine().discovery;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device) {
    *properties = {"Host shim", machine().freeBytes, machine().capability / 10,
                   machine().capability % 10};
    return statusOf(device == 0);
}

cudaError_t cudaSetDevice(int device) {
    return statusOf(device == 0);
}

cudaError_t cudaMemGetInfo(std::size_t* free, std::size_t* total) {
    *free = *total = machine().freeBytes;
    return statusOf(true);
}

cudaError_t cudaMalloc(void** block, std::size_t bytes) {
    const cudaError_t status = statusOf(bytes > 0);
    if (status == cudaSuccess) {
        // As floats, these bytes are NaN.
        *block = std::memset(std::malloc(bytes), 0xff, bytes);
        machine().blocks[static_cast<const char*>(*block)] = bytes;
    }
    return status;
}

cudaError_t cudaFree(void* block) {
    const bool wasHeld = machine().blocks.erase(static_cast<const char*>(block)) == 1;
    std::free(block);
    ++machine().frees;
    return statusOf(wasHeld);
}

cudaError_t cudaMemset(void* block, int value, std::size_t bytes) {
    std::memset(block, value, bytes);
    return statusOf(isOnDevice(block, bytes));
}

cudaError_t cudaMemcpy(void* target, const void* source, std::size_t bytes, cudaMemcpyKind kind) {
    std::memcpy(target, source, bytes);
    const bool isUpload = kind == cudaMemcpyHostToDevice;
    if (isUpload) {
        machine().uploaded.insert(source);
    }
    return statusOf(isOnDevice(target, bytes) == isUpload && isOnDevice(source, bytes) != isUpload);
}

cudaError_t cudaStreamCreate(cudaStream_t* stream) {
    const cudaError_t status = statusOf(true);
    if (status == cudaSuccess) {
        *stream = static_cast<cudaStream_t>(std::malloc(1));
        machine().streams.insert(*stream);
    }
    return status;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    const bool wasHeld = machine().streams.erase(stream) == 1;
    std::free(stream);
    return statusOf(wasHeld);
}

cudaError_t cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                             std::size_t sharedBytes, cudaStream_t stream) {
    if (stream != nullptr && !machine().streams.contains(stream)) {
        return statusOf(false);
    }
    machine().inFlight.insert(stream);
    machine().mostInFlight =
        std::max(machine().mostInFlight, static_cast<int>(machine().inFlight.size()));
    if (kernel == loadline::cuda::passKernel()) {
        return loadline::shim::runPass(grid, block, arguments[0]);
    }
    return loadline::shim::runTrialKernel(kernel, grid, block, arguments, sharedBytes);
}

cudaError_t cudaDeviceSynchronize() {
    machine().inFlight.clear();
    return statusOf(true);
}
