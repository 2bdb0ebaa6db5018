#include "engine/formats/benchmark_run.h"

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

} // namespace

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
            return other.model == run.model && near(workload.promptTokens, run.promptTokens) &&
                   near(workload.outputTokens, run.outputTokens);
        });
        if (group == all.end()) {
            const double cv =
                std::round(100 * run.outputDeviation.value_or(0) / run.outputTokens) / 100;
            group = all.insert(group, {.name = unusedName(name.empty() ? tool : name, namesOf(all)),
                                       .model = run.model,
                                       .settings = {.gpus = 1,
                                                    .workload = {std::round(run.promptTokens),
                                                                 {},
                                                                 std::round(run.outputTokens),
                                                                 cv}},
                                       .source = tool});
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
