#include "engine/serving/formats/benchmark_json.h"

#include "engine/core/names.h"
#include "engine/io/json_fields.h"
#include "engine/serving/formats/bench_serving.h"

#include <cmath>

namespace loadline {
namespace {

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

bool isSglangs(const JsonView& run) {
    return run.has("server_info") || run.has("total_output_tokens_retokenized");
}

/// A detailed result lists each request's lengths. One that failed has no output.
void takeDeviations(const JsonView& json, double completed, BenchmarkRun& run) {
    const std::vector<JsonView> prompts = json["input_lens"].items();
    const std::vector<JsonView> outputs = json["output_lens"].items();
    double count = 0;
    double promptSquares = 0;
    double outputSquares = 0;
    for (std::size_t i = 0; i < std::min(prompts.size(), outputs.size()); ++i) {
        if (outputs[i].number() > 0) {
            ++count;
            promptSquares += std::pow(prompts[i].number().value_or(0) - run.promptTokens, 2);
            outputSquares += std::pow(*outputs[i].number() - run.outputTokens, 2);
        }
    }
    if (count == completed) {
        run.promptDeviation = std::sqrt(promptSquares / count);
        run.outputDeviation = std::sqrt(outputSquares / count);
    }
}

BenchmarkRun runOf(const JsonView& json, Problems& problems) {
    const double completed = neededNumber(json["completed"], 1, problems);
    const std::optional<double> concurrency = json["max_concurrency"].number();
    BenchmarkRun run{
        .place = json.place(),
        .model = (json["model_id"].given() ? json["model_id"] : json["server_info"]["model_path"])
                     .text(),
        // A run that ramps up has no one rate.
        .load =
            json["ramp_up_strategy"].given()
                ? TrafficLoad()
                : benchLoad(json["request_rate"].text(), json["burstiness"].text(), concurrency),
        .tokensPerSecond = neededNumber(json["output_throughput"], 1e-6, problems),
        .requestsPerSecond = json["request_throughput"].number(),
        .concurrency = concurrency,
        .promptTokens = neededNumber(json["total_input_tokens"], 0, problems) / completed,
        .outputTokens = neededNumber(json["total_output_tokens"], 1, problems) / completed,
        .setup = setupOf(json, problems)};
    run.load.requests = countFrom(completed);
    takeBenchLatencies([&json](const std::string& key) { return json[key].number(); }, run);
    if (const JsonView time = json.firstOf({"mean_tpot_ms", "mean_itl_ms"});
        !run.hasMeanLatency() || (!run.timePerToken() && time.given() && time.number() != 0)) {
        neededNumber(time, 1e-3, problems);
    }
    takeDeviations(json, completed, run);
    takeRanges({json["dataset_name"].text(), json["random_input_len"].number(),
                json["random_output_len"].number(), json["random_range_ratio"].number()},
               isSglangs(json), run);
    return run;
}

} // namespace

bool isVllmBenchmark(const JsonView& json) {
    const std::vector<JsonView> items = json.items();
    return (items.empty() ? json : items.front()).has("output_throughput");
}

Result<std::vector<Measurements>> readVllmBenchmark(const JsonView& json, Problems& warnings) {
    const std::vector<JsonView> entries = json.isArray() ? json.items() : std::vector{json};
    Problems problems;
    std::vector<BenchmarkRun> runs;
    for (const JsonView& entry : entries) {
        if (entry["completed"].number() == 0) {
            warnings.push_back(failedRun(entry.place()));
        } else {
            runs.push_back(runOf(entry, problems));
        }
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    return measurementsFrom(runs, json.place(),
                            std::ranges::any_of(entries, isSglangs) ? sglangBenchmarkTool
                                                                    : vllmBenchmarkTool);
}

} // namespace loadline
