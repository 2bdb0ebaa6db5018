#pragma once

#include "engine/core/parallel.h"
#include "engine/site/cpu/lane_kernels.h"
#include "engine/site/device.h"

namespace loadline {

/// The kernels that this processor can run, the widest first.
std::vector<kernel::LaneKernel> usableKernels();
/// Runs a trial in each vector lane of each thread.
class CpuDevice : public Device {
public:
    /// 0 threads means all.
    explicit CpuDevice(int threads = 0, const kernel::LaneKernel& kernel = usableKernels().front());

    std::string kind() const override { return "cpu"; }
    Text description() const override;
    Result<void> run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                     const Monitor& monitor, const TrialSink& sink) override;

private:
    int m_threads;
    kernel::LaneKernel m_kernel;
};

} // namespace loadline
