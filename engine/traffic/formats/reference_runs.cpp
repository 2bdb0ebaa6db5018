#include "engine/traffic/formats/reference_runs.h"

#include "engine/core/names.h"
#include "engine/traffic/formats/traffic_request.h"

namespace loadline::traffic {
namespace {

/// Returns a run's keys as one flat request, with the file's own models and GPUs.
Result<JsonView> requestOf(const JsonView& run, const JsonView& file) {
    std::vector<std::string> members;
    const auto add = [&](const std::string& key, const JsonView& value) {
        if (value.given()) {
            members.push_back('"' + key + "\": " + value.dump());
        }
    };
    for (const char* part : {"settings", "serving", "workload"}) {
        for (const std::string& key : run[part].keys()) {
            const JsonView value = run[part][key];
            const JsonView described =
                key == "model" || key == "gpu" ? file[key + "s"][value.text()] : JsonView();
            add(key, described.given() ? described : value);
        }
    }
    add("engine", run["engine"]);
    add("engine_version", run["version"]);
    add("requests", run["requests"]);
    return parseJson({run["id"].text(), "{" + joined(members, ", ") + "}"});
}

} // namespace

Result<std::vector<ReferenceRun>> readReferenceRuns(const std::string& folder) {
    const Result<JsonView> file = readJsonFile(folder + "/traffic/runs.json");
    if (!file) {
        return failure(file.error());
    }
    std::vector<ReferenceRun> runs;
    for (const JsonView& json : (*file)["runs"].items()) {
        Problems ignored;
        const Result<TrafficRequest> request =
            requestOf(json, *file).and_then([&](const JsonView& flat) {
                return readTrafficRequest(flat, {}, {}, {}, ignored);
            });
        if (!request) {
            return failure(request.error());
        }
        ReferenceRun& run = runs.emplace_back(ReferenceRun{json["id"].text(),
                                                           json["source"].text(),
                                                           json["group"].text(),
                                                           json["quality"].text() != "C",
                                                           {*request}});
        for (const Latency latency : everyLatency) {
            for (const Statistic statistic : everyStatistic) {
                run.benchmark.latencies.at(latency, statistic) =
                    json["measured"][keyOf(latency, statistic)].number();
            }
        }
        run.benchmark.tokensPerSecond = json["measured"]["tokens_per_s"].number();
    }
    return runs;
}

} // namespace loadline::traffic
