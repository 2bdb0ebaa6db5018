#include "engine/serving/formats/benchmark_json.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"
#include "engine/serving/formats/benchmark_run.h"

namespace loadline {
namespace {

double needed(const JsonView& json, double least, Problems& problems) {
    const FieldSpec spec{
        .type = FieldType::Real, .required = true, .minimum = least, .maximum = 1e15};
    return std::get<double>(readValue(json, spec, problems).value_or(1.0));
}

std::optional<double> secondsFromMs(const JsonView& json) {
    return json.number() > 0 ? std::optional(*json.number() / 1e3) : std::nullopt;
}

/// SGLang's `server_info`, which holds the server's arguments.
void readServerInfo(const JsonView& info, Measurements& setup, Problems& problems) {
    const auto count = [&](const char* key) {
        const FieldSpec spec{.type = FieldType::Integer, .minimum = 1, .maximum = 4096};
        return static_cast<int>(
            std::get<double>(readValue(info[key], spec, problems).value_or(1.0)));
    };
    ServingSettings& settings = setup.settings;
    if (info["tp_size"].given()) {
        settings.gpus = count("tp_size") * count("pp_size");
        settings.ep = count("ep_size");
        if (count("pp_size") > 1) {
            settings.pp = count("pp_size");
        }
        // Data-parallel attention divides the tensor-parallel GPUs; otherwise ranks are replicas.
        if (info["enable_dp_attention"].text() == "true") {
            settings.dp = count("dp_size");
        } else {
            setup.replicas = count("dp_size");
        }
    }
    settings.weightPrecision = precisionOfMethod(info["quantization"].text());
    if (info["kv_cache_dtype"].text().starts_with("fp8")) {
        settings.kvDtype = KvDtype::Fp8;
    }
    readField(info["context_length"], servingSettingsSchema(), "max_model_len", settings, problems);
    if (info["chunked_prefill_size"].number() > 0) {
        readField(info["chunked_prefill_size"], servingSettingsSchema(), "max_num_batched_tokens",
                  settings, problems);
    }
    if (info["speculative_algorithm"].given()) {
        setup.unmodelled = speculativeDecoding;
    }
    if (info["decode"].given() ||
        holds(std::array{"prefill", "decode"}, info["disaggregation_mode"].text())) {
        setup.unmodelled = "disaggregated prefill";
    }
}

Measurements setupOf(const JsonView& json, Problems& problems) {
    Measurements setup{.server = serverOf(json.firstOf({"backend", "endpoint_type"}).text())};
    readServerInfo(json["server_info"], setup, problems);
    if (json.firstOf({"accept_length", "spec_decode_acceptance_length"}).number() > 1) {
        setup.unmodelled = speculativeDecoding;
    }
    return setup;
}

BenchmarkRun vllmRun(const JsonView& json, Problems& problems) {
    const double completed = needed(json["completed"], 1, problems);
    return {.place = json.place(),
            .model =
                (json["model_id"].given() ? json["model_id"] : json["server_info"]["model_path"])
                    .text(),
            .tokensPerSecond = needed(json["output_throughput"], 1e-6, problems),
            .meanItl = needed(json.firstOf({"mean_tpot_ms", "mean_itl_ms"}), 1e-3, problems) / 1e3,
            .medianItl = secondsFromMs(json["median_itl_ms"]),
            .concurrency = json["max_concurrency"].number(),
            .promptTokens = needed(json["total_input_tokens"], 0, problems) / completed,
            .outputTokens = needed(json["total_output_tokens"], 1, problems) / completed,
            .setup = setupOf(json, problems)};
}

BenchmarkRun guideLlmRun(const JsonView& json, Problems& problems) {
    const auto metric = [&](std::string_view name) { return json["metrics"][name]["successful"]; };
    std::string model;
    for (const JsonView& candidate :
         {json["config"]["backend"]["model"], json["worker"]["backend_model"],
          json["benchmarker"]["backend"]["model"]}) {
        if (model.empty()) {
            model = candidate.text();
        }
    }
    return {.place = json.place(),
            .model = model,
            .tokensPerSecond = needed(metric("output_tokens_per_second")["mean"], 1e-6, problems),
            .meanItl = needed(metric("inter_token_latency_ms")["mean"], 1e-3, problems) / 1e3,
            .concurrency = metric("request_concurrency")["mean"].number(),
            .promptTokens = needed(metric("prompt_token_count")["mean"], 0, problems),
            .outputTokens = needed(metric("output_token_count")["mean"], 1, problems),
            .outputDeviation = metric("output_token_count")["std_dev"].number()};
}

Result<std::vector<Measurements>> readRuns(const std::vector<JsonView>& entries,
                                           const JsonView& file, const std::string& tool,
                                           Problems& warnings,
                                           JsonView (*successes)(const JsonView&),
                                           BenchmarkRun (*read)(const JsonView&, Problems&)) {
    Problems problems;
    std::vector<BenchmarkRun> runs;
    for (const JsonView& entry : entries) {
        if (successes(entry).number() == 0) {
            warnings.push_back(failedRun(entry.place()));
        } else {
            runs.push_back(read(entry, problems));
        }
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    return measurementsFrom(runs, file.place(), tool);
}

} // namespace

bool isVllmBenchmark(const JsonView& json) {
    const std::vector<JsonView> items = json.items();
    return (items.empty() ? json : items.front()).has("output_throughput");
}

Result<std::vector<Measurements>> readVllmBenchmark(const JsonView& json, Problems& warnings) {
    const std::vector<JsonView> runs = json.isArray() ? json.items() : std::vector{json};
    const bool isSglangs = std::ranges::any_of(runs, [](const JsonView& run) {
        return run.has("server_info") || run.has("total_output_tokens_retokenized");
    });
    return readRuns(
        runs, json, isSglangs ? sglangBenchmarkTool : vllmBenchmarkTool, warnings,
        [](const JsonView& run) { return run["completed"]; }, vllmRun);
}

bool isGuideLlmReport(const JsonView& json) {
    return json["benchmarks"].isArray();
}

Result<std::vector<Measurements>> readGuideLlm(const JsonView& json, Problems& warnings) {
    return readRuns(
        json["benchmarks"].items(), json, "GuideLLM", warnings,
        [](const JsonView& run) {
            return run["metrics"]["output_token_count"]["successful"]["count"];
        },
        guideLlmRun);
}

} // namespace loadline
