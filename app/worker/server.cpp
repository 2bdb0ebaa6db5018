#include "app/worker/server.h"

#include "app/worker/protocol.h"

#include <thread>

namespace loadline::worker {
namespace {

void answer(const Channel& channel, Device& device, const JsonView& message,
            const std::stop_token& stop) {
    const int id = wholeIn(message["run"]);
    const auto reply = [id] { return Json::object().add("run", id); };
    const Monitor monitor{stop, [&](int done, int total) {
                              channel.send(reply().add("done", done).add("total", total));
                          }};
    const auto sink = [&](int request, const std::vector<TrialResult>& results) {
        for (const Json& part : resultMessages(id, request, results)) {
            if (!stop.stop_requested()) {
                channel.send(part);
            }
        }
    };
    const Result<void> ran = readRun(message).and_then(
        [&](const Run& run) { return device.run(run.scenario, run.requests, monitor, sink); });
    channel.send(ran ? reply().add("finished", true)
                     : reply().add("error", ran.error().front().describe().render()));
}

} // namespace

void serve(Channel& channel, const Result<std::unique_ptr<Device>>& device) {
    Json greeting = Json::object().add("protocol", protocolVersion);
    if (!device) {
        channel.send(greeting.add("error", device.error().front().describe().render())
                         .add("is_fault", hasErrors(device.error())));
        return;
    }
    channel.send(greeting.add("kind", (*device)->kind())
                     .add("description", (*device)->description().render()));
    std::jthread running;
    while (const std::optional<JsonView> message = channel.receive(-1)) {
        if (message->given()) {
            running.request_stop();
        }
        if (!(*message)["run"].given()) {
            continue;
        }
        // The new thread waits for the old, which may be stuck sending to a desktop that reads
        // only once this loop has taken all of its request.
        running = std::jthread([&, message = *message,
                                earlier = std::move(running)](const std::stop_token& stop) mutable {
            if (earlier.joinable()) {
                earlier.join();
            }
            answer(channel, **device, message, stop);
        });
    }
}

} // namespace loadline::worker
