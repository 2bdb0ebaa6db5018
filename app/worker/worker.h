#pragma once

#include "app/worker/channel.h"
#include "engine/core/monitor.h"

#include <chrono>
#include <memory>
#include <sys/types.h>

namespace loadline::worker {

/// A child process that does tasks, so that a driver's crash takes nothing with it. The process is
/// killed when this object is destroyed.
class Worker {
public:
    struct Call {
        std::string task;
        Json json = Json::object();
        Blocks blocks;
        /// Takes each reply, and returns false if it is damaged.
        std::function<bool(const Message&)> take;
        /// A worker that is silent for this long is killed. A GPU reports every few tens of
        /// milliseconds, but may first have to compile its kernels.
        std::chrono::seconds longestSilence{120};
    };

    /// Starts this command and waits for its greeting. Gives no worker if it is stopped first.
    static Result<std::unique_ptr<Worker>> start(const std::vector<std::string>& command,
                                                 const Monitor& monitor = {});

    /// Takes over the process and the socket.
    Worker(pid_t process, int socket);
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// Waits for the task to end, and passes its progress on. A stop cancels it and returns at
    /// once.
    Result<void> call(Call call, const Monitor& monitor);

    pid_t process() const { return m_process; }

private:
    /// Gives the next message, or one whose JSON is not `given()` if it is stopped first.
    Result<Message> await(const Monitor& monitor, std::chrono::seconds longestSilence);
    /// Ends the process, and says how it had ended if it had.
    Problem end();

    pid_t m_process;
    int m_socket;
    Channel m_channel;
    int m_lastCall = 0;
};

} // namespace loadline::worker
