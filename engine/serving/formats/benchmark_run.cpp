#include "engine/serving/formats/benchmark_run.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"

#include <cmath>
#include <filesystem>

namespace loadline {
namespace {

MeasuredPoint pointOf(const BenchmarkRun& run, double timePerToken) {
    // Little's law: sequences that decode are tokens per second times seconds per token.
    const double running = std::max(1e-3, run.tokensPerSecond * timePerToken);
    // Requests in flight are the batch unless many of them were waiting in a queue.
    const double offered = run.concurrency.value_or(0);
    const double batch = std::max(
        1.0, std::round(running > 0.7 * offered && running < 1.1 * offered ? offered : running));
    return {batch, running, run.latencies.at(Latency::Itl, Statistic::P50), timePerToken};
}

double spreadOf(std::optional<double> deviation, double mean) {
    return mean > 0 ? std::round(100 * deviation.value_or(0) / mean) / 100 : 0;
}

LoadPoint loadPointOf(const BenchmarkRun& run) {
    LoadPoint point{
        run.load,
        {run.promptTokens, {}, run.outputTokens, spreadOf(run.outputDeviation, run.outputTokens)},
        run.latencies,
        run.tokensPerSecond,
        run.requestsPerSecond > 0 ? run.requestsPerSecond : std::nullopt};
    // A few very long prompts among short ones may spread further than a load can.
    point.load.promptCv = std::min(trafficLoadSchema().spec("prompt_cv").maximum,
                                   spreadOf(run.promptDeviation, run.promptTokens));
    return point;
}

bool near(double a, double b) {
    return std::abs(a - b) <= 0.15 * std::max(a, b);
}

bool hasSetup(Measurements group, const Measurements& setup) {
    group.settings.workload = setup.settings.workload;
    return group.settings == setup.settings && group.replicas == setup.replicas &&
           group.server == setup.server && group.unmodelled == setup.unmodelled;
}

} // namespace

void BenchmarkRun::setLatency(Latency latency, Statistic statistic, std::optional<double> time,
                              double unit) {
    // Dividing keeps 12.5 ms the very number that 0.0125 s is.
    const double seconds = time.value_or(0) / std::round(1 / unit);
    if (seconds >= shortestLatency && seconds <= longestLatency) {
        latencies.at(latency, statistic) = seconds;
    }
}

bool BenchmarkRun::hasMeanLatency() const {
    return std::ranges::any_of(everyLatency, [this](Latency latency) {
        return latencies.at(latency, Statistic::Mean).has_value();
    });
}

std::optional<double> BenchmarkRun::timePerToken() const {
    const std::optional<double> tpot = latencies.at(Latency::Tpot, Statistic::Mean);
    return tpot ? tpot : latencies.at(Latency::Itl, Statistic::Mean);
}

TrafficLoad closedLoad(std::optional<double> clients) {
    const std::optional<int> count = countFrom(clients);
    return count ? TrafficLoad{.arrivals = Arrivals::Closed, .concurrency = count} : TrafficLoad();
}

std::optional<int> countFrom(std::optional<double> number) {
    return number >= 0.5 ? std::optional(floorToCount(*number + 0.5)) : std::nullopt;
}

double neededNumber(const JsonView& json, double least, Problems& problems) {
    const FieldSpec spec{
        .type = FieldType::Real, .required = true, .minimum = least, .maximum = 1e15};
    return std::get<double>(readValue(json, spec, problems).value_or(1.0));
}

Problem failedRun(const Place& place) {
    return warningAt(place, phrase("This run has no successful request, and is left out."));
}

std::optional<Precision> precisionOfMethod(const std::string& method) {
    using Mark = std::pair<const char*, Precision>;
    for (const auto& [mark, precision] : {Mark{"mxfp4", Precision::Mxfp4},
                                          {"fp4", Precision::Nvfp4},
                                          {"fp8", Precision::Fp8},
                                          {"int8", Precision::Int8},
                                          {"awq", Precision::Int4}}) {
        if (contains(method, mark) && !contains(method, "w4a")) {
            return precision;
        }
    }
    return std::nullopt;
}

Server serverOf(const std::string& backend) {
    const std::string name = lowered(backend);
    if (name.starts_with("sglang")) {
        return Server::Sglang;
    }
    if (name.starts_with("trt") || name.starts_with("tensorrt")) {
        return Server::Trtllm;
    }
    return name.empty() || name.starts_with("vllm") || name.starts_with("openai") ? Server::Vllm
                                                                                  : Server::Other;
}

Result<std::vector<Measurements>> measurementsFrom(const std::vector<BenchmarkRun>& runs,
                                                   const Place& file, const std::string& tool) {
    if (runs.empty()) {
        return failure(errorAt(file, phrase("No run in the file has a successful request."),
                               phrase("Check the server's log and run the benchmark again.")));
    }
    const std::string name = trimmed(std::filesystem::path(file.file).stem().string());
    std::vector<Measurements> all;
    Problems problems;
    for (const BenchmarkRun& run : runs) {
        auto group = std::ranges::find_if(all, [&](const Measurements& other) {
            const Workload& workload = other.settings.workload;
            return other.model == run.model && hasSetup(other, run.setup) &&
                   near(workload.promptTokens, run.promptTokens) &&
                   near(workload.outputTokens, run.outputTokens);
        });
        if (group == all.end()) {
            Measurements added = run.setup;
            added.name = unusedName(name.empty() ? tool : name, namesOf(all));
            added.model = run.model;
            added.settings.workload = {std::round(run.promptTokens),
                                       {},
                                       std::round(run.outputTokens),
                                       spreadOf(run.outputDeviation, run.outputTokens)};
            added.source = tool;
            group = all.insert(group, std::move(added));
            append(problems, within(run.place, measurementsSchema().check(*group)));
        }
        if (const std::optional<double> time = run.timePerToken()) {
            const MeasuredPoint& point = group->points.emplace_back(pointOf(run, *time));
            append(problems, within(run.place, measuredPointSchema().check(point)));
        }
        // A fault of the workload would otherwise be reported twice.
        if (problems.empty()) {
            problems = within(run.place,
                              loadPointSchema().check(group->loads.emplace_back(loadPointOf(run))));
        }
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    for (Measurements& measurements : all) {
        std::ranges::stable_sort(measurements.points, {}, &MeasuredPoint::batch);
    }
    return all;
}

} // namespace loadline
