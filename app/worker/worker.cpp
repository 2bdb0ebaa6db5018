#include "app/worker/worker.h"

#include "app/worker/protocol.h"
#include "engine/core/resources.h"

#include <algorithm>
#include <array>
#include <csignal>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>
#include <utility>

namespace loadline::worker {
namespace {

Problem notStarted(const std::string& program, int error) {
    return errorAt(
        {program},
        phrase("The worker could not be started: %1.", std::generic_category().message(error)),
        phrase("Keep loadline-cli beside loadline."));
}

} // namespace

Result<std::unique_ptr<Worker>> Worker::start(const std::vector<std::string>& command,
                                              const Monitor& monitor) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
        return failure(notStarted(command.front(), errno));
    }
    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    pid_t process = 0;
    const int error =
        posix_spawn(&process, arguments.front(), &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
        close(ends[0]);
        return failure(notStarted(command.front(), error));
    }
    auto started = std::make_unique<Worker>(process, ends[0]);
    const Result<Message> greeting = started->await(monitor, Call().longestSilence);
    if (!greeting) {
        return failure(greeting.error());
    }
    if (!greeting->json.given()) {
        return nullptr;
    }
    // Tables travel as they lie in memory, so both sides must come from one source.
    if (wholeIn(greeting->json["protocol"]) != protocolVersion ||
        greeting->json["version"].text() != programVersion()) {
        return failure(errorAt({command.front()}, phrase("The worker is from another release."),
                               phrase("Install both programs together.")));
    }
    return started;
}

Worker::Worker(pid_t process, int socket)
    : m_process(process), m_socket(socket), m_channel(socket, socket) {}

Worker::~Worker() {
    end();
    close(m_socket);
}

Problem Worker::end() {
    int status = 0;
    if (const pid_t process = std::exchange(m_process, 0); process > 0) {
        kill(process, SIGKILL);
        while (waitpid(process, &status, 0) < 0 && errno == EINTR) {
        }
    }
    return errorAt({},
                   WIFSIGNALED(status)
                       ? phrase("The worker process ended on signal %1.", WTERMSIG(status))
                       : phrase("The worker process ended with status %1.", WEXITSTATUS(status)),
                   phrase("Run loadline-cli devices to see why."));
}

Result<Message> Worker::await(const Monitor& monitor, std::chrono::seconds longestSilence) {
    const auto deadline = std::chrono::steady_clock::now() + longestSilence;
    while (!monitor.stop.stop_requested()) {
        std::optional<Message> message = m_channel.receive(10);
        if (!message || std::chrono::steady_clock::now() > deadline) {
            return failure(end());
        }
        if (message->json.given()) {
            return std::move(*message);
        }
    }
    return Message();
}

Result<void> Worker::call(Call call, const Monitor& monitor) {
    const int id = ++m_lastCall;
    if (!m_channel.send(call.json.add("call", id).add("task", call.task), call.blocks)) {
        return failure(end());
    }
    Result<Message> reply = await(monitor, call.longestSilence);
    for (; reply && reply->json.given(); reply = await(monitor, call.longestSilence)) {
        const JsonView& json = reply->json;
        // A cancelled call may still have had something to say.
        if (wholeIn(json["call"]) != id) {
            continue;
        }
        if (json["finished"].given()) {
            return {};
        }
        if (json["error"].given()) {
            const bool isFault = json["is_fault"].text() == "true";
            return failure(
                Problem{isFault ? Severity::Error : Severity::Note, {}, json["error"].text()});
        }
        if (json["done"].given()) {
            monitor.proceed(wholeIn(json["done"]), wholeIn(json["total"]));
        } else if (!call.take(*reply)) {
            return failure(end());
        }
    }
    if (!reply) {
        return failure(reply.error());
    }
    m_channel.send(Json::object().add("cancel", true));
    return {};
}

} // namespace loadline::worker
