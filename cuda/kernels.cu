#include "cuda/trial_kernels.h"

#include "engine/workbench/kernels.h"

namespace loadline::cuda {

std::vector<GpuCode> compiledKernels() {
    return gpuCodeOf(AllKernels());
}

} // namespace loadline::cuda
