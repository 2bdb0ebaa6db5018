#include "cuda/pilot_kernel.h"
#include "engine/pilot/operations.h"

namespace loadline::cuda {

__global__ void passOverRows(const __grid_constant__ pilot::Pass pass) {
    pilot::passOverRow(pass, static_cast<int>(blockIdx.x), static_cast<int>(threadIdx.x),
                       threadsPerRow);
}

const void* passKernel() {
    return reinterpret_cast<const void*>(&passOverRows);
}

} // namespace loadline::cuda
