#pragma once

#include "engine/site/cpu/cpu_device.h"

#include <mutex>

namespace loadline {

/// Gives large runs to a GPU, and all else to the CPU. If the GPU cannot be had or fails, the CPU
/// finishes the run and takes all later ones.
class AutoDevice : public Device {
public:
    using Opener = std::function<Result<std::unique_ptr<Device>>(const Monitor&)>;

    /// A GPU takes about as long for one trial as for thousands, so it pays only from here on.
    static constexpr int leastForGpu = 256;

    /// `open` is called for the first large run; it gives no device if it was stopped.
    explicit AutoDevice(Opener open, int threads = 0);

    std::string kind() const override;
    Text description() const override;
    /// Why the GPU is not used; empty while it is, or has not been tried.
    Text fallbackReason() const;
    /// Whether that is a fault, and not just a machine without one.
    bool hasFailed() const;
    Result<void> run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                     const Monitor& monitor, const TrialSink& sink) override;

private:
    void giveUpGpu(const Problems& why);
    void note(const Device& used);

    Opener m_open;
    CpuDevice m_cpu;
    /// Held by the one run that has the GPU.
    std::mutex m_gpuMutex;
    std::unique_ptr<Device> m_gpu;

    mutable std::mutex m_statusMutex;
    std::string m_kind;
    Text m_description;
    std::optional<Problem> m_fallback;
};

} // namespace loadline
