#include "cuda/gpus.h"

#include <stdexcept>

namespace loadline::cuda {

Result<std::vector<GpuInfo>> findGpus() {
    return failure(noteAt({}, phrase("This build has no CUDA."),
                          phrase("Install the CUDA toolkit, and build again in an empty folder.")));
}

std::unique_ptr<ensemble::Device> deviceOn(const GpuInfo& /*gpu*/) {
    throw std::logic_error("a build without CUDA finds no GPU to open");
}

Result<std::unique_ptr<pilot::Machine>> pilotMachineOn(const GpuInfo& /*gpu*/) {
    return failure(findGpus().error());
}

} // namespace loadline::cuda
