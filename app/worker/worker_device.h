#pragma once

#include "app/worker/server.h"
#include "app/worker/worker.h"
#include "engine/ensemble/device.h"

namespace loadline::worker {

/// Runs trials on the device of a long-lived worker, which is sent a kernel's name and tables.
class WorkerDevice : public ensemble::Device {
public:
    /// Starts this command, and has it open its device. Gives no device if it is stopped first.
    static Result<std::unique_ptr<Device>> start(const std::vector<std::string>& command,
                                                 const Monitor& monitor = {});

    explicit WorkerDevice(std::unique_ptr<Worker> worker) : m_worker(std::move(worker)) {}

    std::string kind() const override { return m_kind; }
    Text description() const override { return m_description; }
    Result<void> run(const ensemble::Kernel& kernel, const std::vector<ensemble::Request>& requests,
                     const Monitor& monitor, const ensemble::RowSink& sink) override;

    pid_t process() const { return m_worker->process(); }

private:
    std::unique_ptr<Worker> m_worker;
    std::string m_kind;
    std::string m_description;
};

using DeviceOpener = std::function<Result<std::unique_ptr<ensemble::Device>>()>;

/// Gives the worker's side of that class: a task that opens a device, and one that runs any of
/// these kernels on it.
Tasks deviceTasks(const DeviceOpener& open, const std::vector<ensemble::Kernel>& kernels);

} // namespace loadline::worker
