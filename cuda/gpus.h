#pragma once

#include "engine/ensemble/device.h"
#include "engine/pilot/machine.h"

#include <memory>

namespace loadline::cuda {

struct GpuInfo {
    int index = 0;
    std::string name;
    /// 90 for sm_90.
    int capability = 0;
    /// Why the GPU cannot run the kernels; empty if it can.
    Text obstacle;
};

/// Gives at least one GPU, or why there is none: a note if the machine or the build just has none,
/// and an error if its driver failed.
Result<std::vector<GpuInfo>> findGpus();

/// Gives a device on one of those GPUs, not yet checked against the CPU.
std::unique_ptr<ensemble::Device> deviceOn(const GpuInfo& gpu);

/// Gives the same for the pilot, or fails without cuBLAS. It and the machine throw if the GPU
/// fails.
Result<std::unique_ptr<pilot::Machine>> pilotMachineOn(const GpuInfo& gpu);

} // namespace loadline::cuda
