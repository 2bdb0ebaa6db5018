#include "engine/serving/formats/mlenergy.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"

#include <cmath>

namespace loadline {
namespace {

struct Group {
    Measurements measurements;
    double outputSum = 0;
    double cvSum = 0;
};

std::optional<double> positive(const JsonView& json, bool required, Problems& problems) {
    const std::optional<Value> value = readValue(
        json, {.type = FieldType::Real, .required = required, .minimum = 1e-3, .maximum = 1e7},
        problems);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

std::optional<double> histogramCv(const JsonView& histogram) {
    const std::vector<JsonView> edges = histogram["bins"].items();
    const std::vector<JsonView> counts = histogram["counts"].items();
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t i = 0; i < counts.size() && i + 1 < edges.size(); ++i) {
        const double middle =
            (edges[i].number().value_or(0) + edges[i + 1].number().value_or(0)) / 2;
        const double count = counts[i].number().value_or(0);
        total += count;
        sum += count * middle;
        squares += count * middle * middle;
    }
    const double cv = std::sqrt(std::max(0.0, squares * total / (sum * sum) - 1));
    return sum > 0 && cv <= 10 ? std::optional(cv) : std::nullopt;
}

/// Reads the settings that all runs of the benchmark share.
Measurements commonSettings(const JsonView& json, Problems& problems) {
    Measurements common{.source = "The ML.ENERGY Benchmark (arXiv:2505.06371)"};
    readField(json["model_id"], measurementsSchema(), "model", common, problems);
    readField(json["weight_precision"], measurementsSchema(), "weight_precision", common, problems);
    Problems unknownTask;
    if (!readField(json["task"], measurementsSchema(), "task", common, unknownTask)) {
        problems.push_back(warningAt(
            json["task"].place(),
            phrase("Prompt lengths for this task are not known, so those of chat are assumed."),
            phrase("Enter them under Workload.")));
    }
    Workload& workload = common.settings.workload = typicalWorkload(common.task);
    // The benchmark's chats have several turns, of which the earlier ones are cached.
    const bool isChat = common.task == Task::Chat || common.task == Task::Custom;
    workload.uncachedPromptTokens = isChat ? 200 : workload.promptTokens;
    common.settings.vllmVersion = "0.11.1";
    common.settings.maxBatchedTokens = 8192;
    common.settings.maxModelLength = contextLimit(common.task);
    return common;
}

Measurements setupOf(const JsonView& run, Measurements setup, Problems& problems) {
    const Schema<Measurements>& schema = measurementsSchema();
    positive(run["num_gpus"], true, problems);
    readField(run["gpu_model"], schema, "gpu", setup, problems);
    readField(run["num_gpus"], schema, "num_gpus", setup, problems);
    readField(run["parallelization"]["data_parallel"], schema, "dp", setup, problems);
    readField(run["parallelization"]["expert_parallel"], schema, "ep", setup, problems);
    const std::string task = taskChoices().at(static_cast<std::size_t>(setup.task)).key;
    const int dp = setup.settings.dp.value_or(1);
    setup.name = Model{.name = setup.model}.shortName() + ", " + task + ", " +
                 std::to_string(setup.settings.gpus.value_or(1)) + " × " + setup.gpu +
                 (dp > 1 ? ", DP " + std::to_string(dp) : "");
    return setup;
}

MeasuredPoint pointOf(const JsonView& run, Problems& problems) {
    MeasuredPoint point;
    point.batch = positive(run["max_num_seqs"], true, problems).value_or(1);
    point.runningBatch = positive(run["avg_batch_size"], false, problems);
    point.meanItl = point.running() /
                    positive(run["output_throughput_tokens_per_sec"], true, problems).value_or(1);
    if (const std::optional<double> median = positive(run["median_itl_ms"], false, problems)) {
        point.medianItl = *median / 1e3;
    }
    point.power = positive(run["avg_power_watts"], false, problems);
    append(problems, within(run.place(), measuredPointSchema().check(point)));
    return point;
}

} // namespace

bool isMlEnergyFile(const JsonView& json) {
    return json.has("configurations") && json.has("model_id");
}

Result<std::vector<Measurements>> readMlEnergy(const JsonView& json, Problems& warnings) {
    Problems problems;
    const Measurements common = commonSettings(json, problems);
    std::vector<Group> groups;
    for (const JsonView& run : objectsIn(json["configurations"], problems)) {
        const Measurements setup = setupOf(run, common, problems);
        auto group = std::ranges::find_if(groups, [&](const Group& other) {
            return other.measurements.gpu == setup.gpu &&
                   other.measurements.settings == setup.settings;
        });
        if (group == groups.end()) {
            group = groups.insert(group, {setup});
        }
        group->measurements.points.push_back(pointOf(run, problems));
        group->outputSum += positive(run["avg_output_len"], false, problems)
                                .value_or(common.settings.workload.outputTokens);
        group->cvSum += histogramCv(run["output_length_distribution"])
                            .value_or(common.settings.workload.outputCv);
    }
    if (groups.empty()) {
        problems.push_back(errorAt(json["configurations"].place(),
                                   phrase("There are no runs in the file."),
                                   phrase("Use a file with results.")));
    }
    if (hasErrors(problems)) {
        return failure(problems);
    }

    std::vector<Measurements> all;
    for (Group& group : groups) {
        Workload& workload = group.measurements.settings.workload;
        const int runs = countOf(group.measurements.points);
        workload.outputTokens = std::max(1.0, std::round(group.outputSum / runs));
        workload.outputCv = std::round(100 * group.cvSum / runs) / 100;
        std::ranges::stable_sort(group.measurements.points, {}, &MeasuredPoint::batch);
        all.push_back(std::move(group.measurements));
    }
    append(warnings, problems);
    return all;
}

} // namespace loadline
