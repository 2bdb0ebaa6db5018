#pragma once

#include "engine/ensemble/device.h"

#include <mutex>
#include <optional>

namespace loadline::ensemble {

/// Gives each run to the device that is measured to finish it first.
///
/// A run starts on the CPU. If its pace there leaves enough time, the GPU starts the same run
/// beside it, and the slower of the two is stopped. Rows are held back until then, so that all of
/// them come from one device. If the GPU cannot be had or fails, the CPU finishes the run and takes
/// all later ones. Several threads may share this device.
class AutoDevice : public Device {
public:
    /// Starts the GPU, and checks it against the CPU. It gives no device if it was stopped.
    using Opener = std::function<Result<std::unique_ptr<Device>>(const Monitor&)>;
    /// Gives seconds from any fixed moment.
    using Clock = std::function<double()>;

    /// A device's pace is measured over this many seconds.
    static constexpr double secondsToMeasure = 0.05;
    /// The GPU is tried only if the CPU needs more seconds than this for the rest of a run.
    static constexpr double secondsWorthARace = 0.25;
    /// The same limit while the GPU, with its worker process and its check, has yet to start.
    static constexpr double secondsWorthAStart = 1;

    /// 0 threads means all.
    explicit AutoDevice(Opener open, int threads = 0);
    AutoDevice(Opener open, std::unique_ptr<Device> cpu, Clock clock);

    std::string kind() const override;
    Text description() const override;
    int hostThreads() const override { return m_cpu->hostThreads(); }
    Result<void> run(const Kernel& kernel, const std::vector<Request>& requests,
                     const Monitor& monitor, const RowSink& sink) override;

    /// Says why the GPU is not used. It is empty while the GPU works or has not been tried.
    Text fallbackReason() const;
    /// Whether that reason is a fault, and not just a machine without a GPU.
    bool hasFailed() const;
    /// Explains `description` and how the device is chosen, with any reason for a fallback.
    Text explanation() const;

private:
    class Race;

    /// Whether there is a GPU to try on a run that the CPU would finish in `secondsLeft`. Starts
    /// the GPU if need be. The caller must hold `m_gpuMutex`.
    bool prepareGpu(double secondsLeft, const std::stop_token& stop);
    void giveUpGpu(const Problems& why);
    void noteUseOf(const Device& device);

    Opener m_open;
    std::unique_ptr<Device> m_cpu;
    Clock m_clock;
    /// The one run that has the GPU holds this.
    std::mutex m_gpuMutex;
    std::unique_ptr<Device> m_gpu;

    mutable std::mutex m_statusMutex;
    std::string m_kind;
    Text m_description;
    std::optional<Problem> m_fallback;
};

} // namespace loadline::ensemble
