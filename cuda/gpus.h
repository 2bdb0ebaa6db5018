#pragma once

#include "engine/pilot/machine.h"
#include "engine/site/device.h"

#include <memory>

namespace loadline::cuda {

struct GpuInfo {
    int index = 0;
    std::string name;
    /// 90 for sm_90.
    int capability = 0;
    /// Why it cannot run the kernel; empty if it can.
    Text obstacle;
};

/// At least one GPU, or why there is none: a note if the machine or the build just has none, and an
/// error if its driver failed.
Result<std::vector<GpuInfo>> findGpus();

/// A device on one of those, not yet checked against the CPU.
std::unique_ptr<Device> deviceOn(const GpuInfo& gpu);

/// The same for the pilot. Fails without cuBLAS; it and the machine throw if the GPU fails.
Result<std::unique_ptr<pilot::Machine>> pilotMachineOn(const GpuInfo& gpu);

} // namespace loadline::cuda
