#include "engine/serving/formats/benchmark_run.h"

#include "engine/core/names.h"

#include <cmath>
#include <filesystem>

namespace loadline {
namespace {

MeasuredPoint pointOf(const BenchmarkRun& run) {
    // Little's law: sequences that decode are tokens per second times seconds per token.
    const double running = std::max(1e-3, run.tokensPerSecond * run.meanItl);
    // Requests in flight are the batch unless many of them were waiting in a queue.
    const double offered = run.concurrency.value_or(0);
    const double batch = std::max(
        1.0, std::round(running > 0.7 * offered && running < 1.1 * offered ? offered : running));
    return {batch, running, run.medianItl, run.meanItl};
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
            const double cv =
                std::round(100 * run.outputDeviation.value_or(0) / run.outputTokens) / 100;
            Measurements added = run.setup;
            added.name = unusedName(name.empty() ? tool : name, namesOf(all));
            added.model = run.model;
            added.settings.workload = {
                std::round(run.promptTokens), {}, std::round(run.outputTokens), cv};
            added.source = tool;
            group = all.insert(group, std::move(added));
            append(problems, within(run.place, measurementsSchema().check(*group)));
        }
        append(problems, within(run.place, measuredPointSchema().check(
                                               group->points.emplace_back(pointOf(run)))));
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
