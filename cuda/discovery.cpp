#include "cuda/gpus.h"

#include <cuda_runtime_api.h>

namespace loadline::cuda {
namespace {

constexpr int oldestCapability = 75;

Problem whyNoGpu(cudaError_t status) {
    int driver = 0;
    // A machine without any driver also answers that its driver is too old.
    if (status == cudaErrorInsufficientDriver && cudaDriverGetVersion(&driver) == cudaSuccess) {
        return driver == 0
                   ? noteAt({}, phrase("No NVIDIA driver is installed."))
                   : errorAt({},
                             phrase("The NVIDIA driver supports CUDA %1, and this build needs %2.",
                                    driver / 1000, CUDART_VERSION / 1000),
                             phrase("Update the driver, or build with an older toolkit."));
    }
    if (status == cudaSuccess || status == cudaErrorNoDevice) {
        return noteAt({}, phrase("No NVIDIA GPU is visible."));
    }
    return errorAt({}, phrase("CUDA did not start: %1.", cudaGetErrorString(status)),
                   phrase("See what nvidia-smi says."));
}

} // namespace

Result<std::vector<GpuInfo>> findGpus() {
    int count = 0;
    if (const cudaError_t status = cudaGetDeviceCount(&count);
        status != cudaSuccess || count == 0) {
        return failure(whyNoGpu(status));
    }
    std::vector<GpuInfo> gpus;
    for (int index = 0; index < count; ++index) {
        cudaDeviceProp properties{};
        const cudaError_t status = cudaGetDeviceProperties(&properties, index);
        GpuInfo& gpu = gpus.emplace_back(
            GpuInfo{index, properties.name, 10 * properties.major + properties.minor});
        if (status != cudaSuccess) {
            gpu.obstacle = phrase("CUDA cannot describe it: %1.", cudaGetErrorString(status));
        } else if (gpu.capability < oldestCapability) {
            gpu.obstacle = phrase("It is sm_%1, and Loadline needs sm_%2 or later.", gpu.capability,
                                  oldestCapability);
        }
    }
    return gpus;
}

} // namespace loadline::cuda
