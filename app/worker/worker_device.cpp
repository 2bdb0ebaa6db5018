#include "app/worker/worker_device.h"

#include "app/worker/protocol.h"
#include "engine/core/names.h"

#include <array>
#include <chrono>
#include <csignal>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <system_error>
#include <unistd.h>

namespace loadline::worker {
namespace {

/// A GPU reports every few tens of milliseconds, but may first have to compile its kernel.
constexpr std::chrono::seconds longestSilence(120);

Problem notStarted(const std::string& program, int error) {
    return errorAt(
        {program},
        phrase("The worker could not be started: %1.", std::generic_category().message(error)),
        phrase("Keep loadline-cli beside loadline."));
}

} // namespace

Result<std::unique_ptr<Device>> WorkerDevice::start(const std::vector<std::string>& command,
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
    auto device = std::make_unique<WorkerDevice>(process, ends[0]);
    const Result<JsonView> greeting = device->await(monitor);
    if (!greeting) {
        return failure(greeting.error());
    }
    if (!greeting->given()) {
        return nullptr;
    }
    if (wholeIn((*greeting)["protocol"]) != protocolVersion) {
        return failure(errorAt({command.front()}, phrase("The worker is from another release."),
                               phrase("Install both programs together.")));
    }
    if (const JsonView why = (*greeting)["error"]; why.given()) {
        return failure(
            Problem{(*greeting)["is_fault"].text() == "true" ? Severity::Error : Severity::Note,
                    {},
                    why.text()});
    }
    device->m_kind = (*greeting)["kind"].text();
    device->m_description = (*greeting)["description"].text();
    return device;
}

WorkerDevice::WorkerDevice(pid_t process, int socket)
    : m_process(process), m_socket(socket), m_channel(socket, socket) {}

WorkerDevice::~WorkerDevice() {
    end();
    close(m_socket);
}

Problem WorkerDevice::end() {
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

Result<JsonView> WorkerDevice::await(const Monitor& monitor) {
    const auto deadline = std::chrono::steady_clock::now() + longestSilence;
    while (!monitor.stop.stop_requested()) {
        const std::optional<JsonView> message = m_channel.receive(10);
        if (!message || std::chrono::steady_clock::now() > deadline) {
            return failure(end());
        }
        if (message->given()) {
            return *message;
        }
    }
    return JsonView();
}

Result<void> WorkerDevice::run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                               const Monitor& monitor, const TrialSink& sink) {
    const int id = ++m_lastRun;
    if (!m_channel.send(runMessage(id, scenario, requests))) {
        return failure(end());
    }
    Result<JsonView> received = await(monitor);
    for (; received && received->given(); received = await(monitor)) {
        const JsonView& message = *received;
        // What a cancelled run still had to say.
        if (wholeIn(message["run"]) != id) {
            continue;
        }
        if (message["finished"].given()) {
            return {};
        }
        if (message["error"].given()) {
            return failure(errorAt({}, message["error"].text()));
        }
        if (message["done"].given()) {
            monitor.proceed(wholeIn(message["done"]), wholeIn(message["total"]));
            continue;
        }
        const int request = wholeIn(message["request"]);
        std::optional<std::vector<TrialResult>> results = readResults(message);
        if (!results || request < 0 || request >= countOf(requests)) {
            return failure(end());
        }
        sink(request, std::move(*results));
    }
    if (!received) {
        return failure(received.error());
    }
    m_channel.send(Json::object().add("cancel", true));
    return {};
}

} // namespace loadline::worker
