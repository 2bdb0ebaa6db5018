#pragma once

#include "engine/site/kernel/program.h"

namespace loadline::kernel {

/// Eight running sums keep two multiply-add pipes full.
inline constexpr int cpuTileRows = 8;

/// The kernel as compiled for one instruction set. Each is in a file with its own compiler flags.
struct LaneKernel {
    const char* name;
    int lanes;
    /// `state` holds `layout.size` vectors, aligned to 64 bytes.
    void (*advanceSecond)(const Program& program, const Batch& batch, void* state, int second);
};

extern const LaneKernel portableKernel;
#ifdef __x86_64__
extern const LaneKernel avx2Kernel;
extern const LaneKernel avx512Kernel;
#endif

} // namespace loadline::kernel
