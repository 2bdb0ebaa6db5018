#include "app/worker/protocol.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/float_blocks.h"
#include "engine/workbench/project_file.h"

namespace loadline::worker {
namespace {

// Trial numbers and counts travel as floats, which hold them exactly up to 16 million.
constexpr std::ptrdiff_t headFloats = 2 + kernel::MetricCount;
constexpr std::size_t floatsPerMessage = 50000;

std::optional<TrialRequest> readRequest(const JsonView& json) {
    const int controller = wholeIn(json["controller"]);
    const std::optional<std::vector<float>> trials = decodedFloats(json["trials"].text());
    if (controller < 0 || controller >= countOf(allControllers) || !trials) {
        return std::nullopt;
    }
    TrialRequest request{allControllers.at(controller),
                         {},
                         wholeIn(json["recorded"]),
                         json["bus"].text(),
                         json["scale"].number().value_or(1)};
    std::ranges::transform(*trials, std::back_inserter(request.trials), floorToCount);
    if (json["give_up"].given()) {
        request.giveUpAfterTicks = wholeIn(json["give_up"]);
    }
    return request;
}

} // namespace

int wholeIn(const JsonView& json) {
    const std::optional<double> number = json.number();
    return number && *number >= 0 ? floorToCount(*number) : -1;
}

Json runMessage(int id, const Scenario& scenario, const std::vector<TrialRequest>& requests) {
    Json list = Json::array();
    for (const TrialRequest& request : requests) {
        list.push(Json::object()
                      .add("controller", static_cast<int>(request.controller))
                      .add("trials", encodedFloats({request.trials.begin(), request.trials.end()}))
                      .add("recorded", request.recorded)
                      .add("bus", request.bus)
                      .add("scale", request.scale)
                      .add("give_up", request.giveUpAfterTicks));
    }
    return Json::object()
        .add("run", id)
        .add("project", projectText(scenario.project))
        .add("site", scenario.index)
        .add("requests", list);
}

Result<Run> readRun(const JsonView& message) {
    Problems warnings;
    const Result<Project> project =
        parseJson({"project", message["project"].text()}).and_then([&](const JsonView& json) {
            return readProject(json, warnings);
        });
    if (!project) {
        return failure(project.error());
    }
    const Problem damaged = errorAt({}, phrase("The worker got a damaged request."));
    const int site = wholeIn(message["site"]);
    if (site < 0 || site >= countOf(project->list<Site>())) {
        return failure(damaged);
    }
    Run run{scenarioOf(*project, site)};
    for (const JsonView& json : message["requests"].items()) {
        const std::optional<TrialRequest> request = readRequest(json);
        if (!request || !run.scenario.canRun()) {
            return failure(damaged);
        }
        run.requests.push_back(*request);
    }
    return run;
}

std::vector<Json> resultMessages(int id, int request, const std::vector<TrialResult>& results) {
    std::vector<Json> messages;
    std::vector<float> floats;
    for (const TrialResult& result : results) {
        floats.insert(floats.end(),
                      {static_cast<float>(result.trial), static_cast<float>(result.detail.size())});
        floats.insert(floats.end(), result.metrics.begin(), result.metrics.end());
        floats.insert(floats.end(), result.detail.begin(), result.detail.end());
        if (floats.size() >= floatsPerMessage || &result == &results.back()) {
            messages.push_back(Json::object()
                                   .add("run", id)
                                   .add("request", request)
                                   .add("results", encodedFloats(floats)));
            floats.clear();
        }
    }
    return messages;
}

std::optional<std::vector<TrialResult>> readResults(const JsonView& message) {
    const std::optional<std::vector<float>> floats = decodedFloats(message["results"].text());
    if (!floats) {
        return std::nullopt;
    }
    std::vector<TrialResult> results;
    for (auto at = floats->begin(); at != floats->end();) {
        const std::ptrdiff_t left = floats->end() - at;
        if (left < headFloats || left - headFloats < floorToCount(at[1])) {
            return std::nullopt;
        }
        const auto end = at + headFloats + floorToCount(at[1]);
        TrialResult& result =
            results.emplace_back(TrialResult{floorToCount(at[0]), {}, {at + headFloats, end}});
        std::copy(at + 2, at + headFloats, result.metrics.begin());
        at = end;
    }
    return results;
}

} // namespace loadline::worker
