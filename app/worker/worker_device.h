#pragma once

#include "app/worker/channel.h"
#include "engine/site/device.h"

#include <memory>
#include <sys/types.h>

namespace loadline::worker {

/// Runs trials in a long-lived child process, so that a driver's crash takes nothing with it.
class WorkerDevice : public Device {
public:
    /// Starts this command and waits for its greeting. Gives no device if it is stopped first.
    static Result<std::unique_ptr<Device>> start(const std::vector<std::string>& command,
                                                 const Monitor& monitor = {});

    /// Takes over the process and the socket.
    WorkerDevice(pid_t process, int socket);
    WorkerDevice(const WorkerDevice&) = delete;
    WorkerDevice& operator=(const WorkerDevice&) = delete;
    ~WorkerDevice() override;

    std::string kind() const override { return m_kind; }
    Text description() const override { return m_description; }
    Result<void> run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                     const Monitor& monitor, const TrialSink& sink) override;

    pid_t process() const { return m_process; }

private:
    /// The next message. Gives one that is not `given()` if it is stopped first.
    Result<JsonView> await(const Monitor& monitor);
    /// Ends the process, and says how it had ended if it had.
    Problem end();

    pid_t m_process;
    int m_socket;
    Channel m_channel;
    int m_lastRun = 0;
    std::string m_kind;
    std::string m_description;
};

} // namespace loadline::worker
