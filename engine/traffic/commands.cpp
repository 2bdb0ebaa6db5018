#include "engine/traffic/commands.h"

#include "engine/ensemble/device.h"
#include "engine/traffic/formats/capacity_request.h"
#include "engine/traffic/formats/traffic_request.h"
#include "engine/traffic/sheets/answer_json.h"
#include "engine/traffic/sheets/sheets.h"

#include <filesystem>

namespace loadline::traffic {
namespace {

const std::vector<MeasuredCurve>& measuredIn(Context& context) {
    return context.once(0, [&] { return curvesOf(context.project); });
}

Result<CommandAnswer> answerTraffic(Context& context, const JsonView& json,
                                    const CommandOptions& options, Problems& warnings) {
    const Project& project = context.project;
    return readTrafficRequest(json, project.models, project.gpus, context.monitor, warnings)
        .and_then([&](const TrafficRequest& request) {
            const Anchor anchor = anchorFor(request, measuredIn(context), context.monitor);
            return simulateTraffic(request, anchor, context.device, context.monitor)
                .map_error(
                    [&](const Problems& problems) { return within(json.place(), problems); });
        })
        .map([&](const TrafficAnswer& answer) {
            return options.wantsSheet ? CommandAnswer{.sheet = trafficSheet(answer)}
                                      : CommandAnswer{trafficJson(answer)};
        });
}

/// An option's request may be sent from another folder, so the files that it names get whole paths.
SharedMembers sharedMembersOf(const JsonView& json) {
    SharedMembers members;
    for (const char* key : {"model", "trace", "requests"}) {
        std::error_code ignored;
        const std::filesystem::path file =
            std::filesystem::path(json.place().file).parent_path() / json[key].text();
        if (!json[key].text().empty() && std::filesystem::exists(file, ignored)) {
            members.emplace_back(key, Json(std::filesystem::absolute(file).string()).dump());
        } else if (json[key].given()) {
            members.emplace_back(key, json[key].dump());
        }
    }
    return members;
}

Result<CommandAnswer> answerCapacity(Context& context, const JsonView& json,
                                     const CommandOptions& options, Problems& warnings) {
    return readCapacityRequest(json, context.project, context.monitor, warnings)
        .map([&](CapacityRequest request) {
            request.measured = measuredIn(context);
            const CapacityPlan plan =
                planCapacity(request, context.cache, context.monitor, context.device.hostThreads());
            if (options.wantsSheet) {
                return CommandAnswer{
                    .sheet = planSheet(context, request, plan, {.title = request.model.name})};
            }
            Json answer = Json::object().add("model", request.model.name);
            addPlanJson(answer, request, plan, plan.recommended, sharedMembersOf(json),
                        context.cache, context.monitor);
            return CommandAnswer{answer};
        });
}

} // namespace

Command trafficCommand() {
    return {
        .name = "traffic",
        .help = "Simulate a fleet under a load: TTFT, TPOT and their tails",
        .example =
            R"({"model": "Qwen3-32B", "gpu": "H100", "num_gpus": 2, "request_rate": 3, "prompt_tokens": 2000, "output_tokens": 400})",
        .run = answerTraffic,
        .simulates = true};
}

Command capacityCommand() {
    return {
        .name = "capacity",
        .help = "Find the cheapest fleets that keep an SLO",
        .example =
            R"({"model": "Qwen3-32B", "gpus": ["H100", "H200"], "request_rate": 40, "prompt_tokens": 2000, "output_tokens": 400, "slo": {"ttft_p99_s": 1.5}})",
        .run = answerCapacity,
        .simulates = true};
}

} // namespace loadline::traffic
