#pragma once

#include "engine/pilot/operations.h"

namespace loadline::pilot {

/// Each kernel works on the rows `from` to `to` of its output.
struct CpuKernels {
    void (*multiply)(const Product& product, int from, int to);
    void (*pass)(const Pass& pass, int from, int to);
    const char* name = nullptr;
};

// One source is compiled for each instruction set.
namespace portable {
CpuKernels kernels();
}
namespace avx2 {
CpuKernels kernels();
}
namespace avx512 {
CpuKernels kernels();
}

} // namespace loadline::pilot
