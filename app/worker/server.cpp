#include "app/worker/server.h"

#include "app/worker/protocol.h"
#include "engine/core/resources.h"

#include <thread>

namespace loadline::worker {
namespace {

Result<void> runTask(const Tasks& tasks, Message request, const Monitor& monitor,
                     const Reply& reply) {
    const auto task = tasks.find(request.json["task"].text());
    if (task == tasks.end()) {
        return failure(damagedRequest());
    }
    try {
        return task->second(std::move(request), monitor, reply);
    } catch (const std::exception& fault) {
        return failure(errorAt({}, fault.what()));
    }
}

void answer(const Channel& channel, const Tasks& tasks, Message request,
            const std::stop_token& stop) {
    const int id = wholeIn(request.json["call"]);
    const Reply reply = [&](Json json, const Blocks& blocks) {
        if (!stop.stop_requested()) {
            channel.send(json.add("call", id), blocks);
        }
    };
    const auto report = [&reply](int done, int total) {
        reply(Json::object().add("done", done).add("total", total), {});
    };
    const Result<void> ran = runTask(tasks, std::move(request), {stop, report}, reply);
    reply(ran ? Json::object().add("finished", true)
              : Json::object()
                    .add("error", ran.error().front().describe().render())
                    .add("is_fault", hasErrors(ran.error())),
          {});
}

} // namespace

void serve(Channel& channel, const Tasks& tasks) {
    channel.send(Json::object().add("protocol", protocolVersion).add("version", programVersion()));
    std::jthread running;
    while (std::optional<Message> message = channel.receive(-1)) {
        if (message->json.given()) {
            running.request_stop();
        }
        if (!message->json["call"].given()) {
            continue;
        }
        // The new thread waits for the old, which may be stuck sending to a desktop that reads
        // only once this loop has taken all of its request.
        running = std::jthread([&, request = std::move(*message),
                                earlier = std::move(running)](const std::stop_token& stop) mutable {
            if (earlier.joinable()) {
                earlier.join();
            }
            answer(channel, tasks, std::move(request), stop);
        });
    }
}

} // namespace loadline::worker
