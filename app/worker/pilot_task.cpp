#include "app/worker/pilot_task.h"

#include "app/worker/protocol.h"
#include "app/worker/worker.h"
#include "engine/io/json_fields.h"
#include "engine/pilot/pilot.h"

namespace loadline::worker {
namespace {

constexpr const char* pilotTask = "pilot";

Result<void> servePilot(const MachineOpener& open, const JsonView& json, const Monitor& monitor,
                        const Reply& reply) {
    Problems problems;
    const Pilot wanted = readRecord(json, pilotSchema(), problems);
    if (hasErrors(problems)) {
        return failure(damagedRequest());
    }
    Problems warnings;
    const Result<std::unique_ptr<pilot::Machine>> machine = open(wanted, warnings);
    if (!machine) {
        return failure(machine.error());
    }
    for (const Problem& warning : warnings) {
        reply(Json::object().add("warning", warning.describe().render()), {});
    }
    const auto send = [&reply](const pilot::Outcome& outcome) {
        reply(Json::object().add("outcome", recordJson(pilot::outcomeSchema(), outcome)), {});
    };
    send(train(wanted.settings, **machine, monitor, send));
    return {};
}

} // namespace

Result<Problems> runPilotInWorker(const std::vector<std::string>& command, const Pilot& pilot,
                                  const Monitor& monitor,
                                  const std::function<void(const pilot::Outcome&)>& onStep) {
    Problems warnings;
    Worker::Call call{.task = pilotTask, .longestSilence = std::chrono::hours(24)};
    call.json.add("pilot", recordJson(pilotSchema(), pilot));
    call.take = [&](const Message& reply) {
        if (const JsonView warning = reply.json["warning"]; warning.given()) {
            warnings.push_back(warningAt({}, warning.text()));
            return true;
        }
        Problems problems;
        const auto outcome = readRecord(reply.json["outcome"], pilot::outcomeSchema(), problems);
        if (!hasErrors(problems)) {
            onStep(outcome);
        }
        return !hasErrors(problems);
    };
    return Worker::start(command, monitor)
        .and_then([&](const std::unique_ptr<Worker>& worker) {
            return worker ? worker->call(std::move(call), monitor) : Result<void>();
        })
        .map([&warnings] { return warnings; });
}

Tasks pilotTasks(const MachineOpener& open) {
    return {{pilotTask, [open](const Message& request, const Monitor& monitor, const Reply& reply) {
                 return servePilot(open, request.json["pilot"], monitor, reply);
             }}};
}

} // namespace loadline::worker
