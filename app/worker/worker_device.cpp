#include "app/worker/worker_device.h"

#include "app/worker/protocol.h"
#include "app/worker/trial_messages.h"
#include "engine/core/names.h"
#include "engine/ensemble/kernel.h"

namespace loadline::worker {
namespace {

using ensemble::Device;
using ensemble::Kernel;
using ensemble::Request;

constexpr const char* openTask = "open";
constexpr const char* trialsTask = "trials";

Result<void> serveTrials(Device& device, const Kernel& kernel, Message message,
                         const Monitor& monitor, const Reply& reply) {
    const std::optional<std::vector<Request>> requests =
        decodeRequests(message.json["requests"], std::move(message.blocks), kernel.programBytes);
    if (!requests) {
        return failure(damagedRequest());
    }
    const auto send = [&reply](int request, const std::vector<ensemble::Row>& rows) {
        for (const std::vector<double>& block : encodeRows(rows)) {
            reply(Json::object().add("request", request), {std::as_bytes(std::span(block))});
        }
    };
    return device.run(kernel, *requests, monitor, send);
}

} // namespace

Result<std::unique_ptr<Device>> WorkerDevice::start(const std::vector<std::string>& command,
                                                    const Monitor& monitor) {
    Result<std::unique_ptr<Worker>> started = Worker::start(command, monitor);
    if (!started) {
        return failure(started.error());
    }
    if (!*started) {
        return nullptr;
    }
    auto device = std::make_unique<WorkerDevice>(std::move(*started));
    const auto take = [&device](const Message& reply) {
        device->m_kind = reply.json["kind"].text();
        device->m_description = reply.json["description"].text();
        return true;
    };
    if (const Result<void> opened =
            device->m_worker->call({.task = openTask, .take = take}, monitor);
        !opened) {
        return failure(opened.error());
    }
    if (monitor.stop.stop_requested()) {
        return nullptr;
    }
    return device;
}

Result<void> WorkerDevice::run(const Kernel& kernel, const std::vector<Request>& requests,
                               const Monitor& monitor, const ensemble::RowSink& sink) {
    Worker::Call call{trialsTask};
    call.json.add("kernel", kernel.name).add("requests", encodeRequests(requests, call.blocks));
    call.take = [&](const Message& reply) {
        const int request = wholeIn(reply.json["request"]);
        auto rows = reply.blocks.size() == 1 ? decodeRows(reply.blocks.front()) : std::nullopt;
        if (!rows || request < 0 || request >= countOf(requests)) {
            return false;
        }
        sink(request, std::move(*rows));
        return true;
    };
    return m_worker->call(std::move(call), monitor);
}

Tasks deviceTasks(const DeviceOpener& open, const std::vector<Kernel>& kernels) {
    const auto device = std::make_shared<std::unique_ptr<Device>>();
    Tasks tasks;
    tasks[openTask] = [device, open](const Message&, const Monitor&, const Reply& reply) {
        return open().map([&](std::unique_ptr<Device> opened) {
            reply(Json::object()
                      .add("kind", opened->kind())
                      .add("description", opened->description().render()),
                  {});
            *device = std::move(opened);
        });
    };
    tasks[trialsTask] = [device, kernels](Message request, const Monitor& monitor,
                                          const Reply& reply) -> Result<void> {
        const std::string name = request.json["kernel"].text();
        const Kernel* kernel = findNamed(kernels, name);
        if (kernel == nullptr) {
            return failure(ensemble::missingKernel(name));
        }
        if (!*device) {
            return failure(damagedRequest());
        }
        return serveTrials(**device, *kernel, std::move(request), monitor, reply);
    };
    return tasks;
}

} // namespace loadline::worker
