#include "engine/serving/formats/inference_perf.h"

#include "engine/core/numbers.h"
#include "engine/serving/formats/benchmark_run.h"

#include <cmath>

namespace loadline {
namespace {

void takeLatency(const JsonView& json, Latency latency, BenchmarkRun& run) {
    for (const auto& [statistic, key] : {std::pair(Statistic::Mean, "mean"),
                                         {Statistic::P50, "median"},
                                         {Statistic::P90, "p90"},
                                         {Statistic::P95, "p95"},
                                         {Statistic::P99, "p99"}}) {
        run.setLatency(latency, statistic, json[key].number());
    }
}

/// Some versions time each event of the stream, of which there may be two to a token.
void takeTokenLatencies(const JsonView& json, BenchmarkRun& run, Problems& warnings) {
    const std::optional<double> ttft = run.latencies.at(Latency::Ttft, Statistic::Mean);
    const std::optional<double> e2e = run.latencies.at(Latency::E2e, Statistic::Mean);
    if (!ttft || !e2e || run.outputTokens < 2) {
        return;
    }
    const double tpot = (*e2e - *ttft) / (run.outputTokens - 1);
    const auto countsTokens = [tpot](const JsonView& latency) {
        return latency["mean"].number() > 0.75 * tpot;
    };
    if (countsTokens(json["inter_token_latency"])) {
        takeLatency(json["inter_token_latency"], Latency::Itl, run);
    }
    if (countsTokens(json["time_per_output_token"])) {
        takeLatency(json["time_per_output_token"], Latency::Tpot, run);
        return;
    }
    run.setLatency(Latency::Tpot, Statistic::Mean, tpot);
    warnings.push_back(noteAt(json["time_per_output_token"].place(),
                              phrase("These times count stream events and not tokens, so TPOT is "
                                     "taken from E2E and TTFT.")));
}

TrafficLoad loadOf(const JsonView& summary, const BenchmarkRun& run, Problems& warnings) {
    const std::optional<double> rate = summary["requested_rate"].number();
    TrafficLoad load;
    if (summary["concurrency"].number() > 0) {
        load = closedLoad(summary["concurrency"].number());
    } else if (rate > 0) {
        // Even its "constant" load has exponential gaps.
        load = {.arrivals = Arrivals::Poisson, .requestRate = rate};
        // Most requests are sent late only if the client was at its cap, which the file omits.
        const std::optional<double> e2e = run.latencies.at(Latency::E2e, Statistic::Mean);
        const std::optional<double> sent = summary["achieved_rate"].number();
        if (e2e && sent > 0 && summary["schedule_delay"]["median"].number() > 0.1 * *e2e) {
            load.concurrency = countFrom(*sent * *e2e);
            warnings.push_back(noteAt(summary["schedule_delay"].place(),
                                      phrase("The client held requests back, with about %1 in "
                                             "flight. That is taken as its cap.",
                                             grouped(*sent * *e2e))));
        }
    } else {
        warnings.push_back(warningAt(
            summary.place(), phrase("This summary pools all stages, so it has no one load."),
            phrase("Import the file of each stage in its place.")));
    }
    load.requests = countFrom(summary["count"].number());
    return load;
}

} // namespace

bool isInferencePerfReport(const JsonView& json) {
    return json["load_summary"].isObject() && json["successes"].isObject();
}

Result<std::vector<Measurements>> readInferencePerf(const JsonView& json, Problems& warnings) {
    const JsonView successes = json["successes"];
    const JsonView latency = successes["latency"];
    if (successes["count"].number() == 0) {
        return measurementsFrom({}, json.place(), {});
    }
    Problems problems;
    BenchmarkRun run{.place = json.place(),
                     .tokensPerSecond = neededNumber(
                         successes["throughput"]["output_tokens_per_sec"], 1e-6, problems),
                     .requestsPerSecond = successes["throughput"]["requests_per_sec"].number(),
                     .promptTokens = neededNumber(
                         successes.firstOf({"prompt_len", "prompt_tokens"})["mean"], 0, problems),
                     .outputTokens = neededNumber(successes["output_len"]["mean"], 1, problems)};
    neededNumber(latency["request_latency"]["mean"], 1e-6, problems);
    if (!problems.empty()) {
        return failure(problems);
    }
    takeLatency(latency["time_to_first_token"], Latency::Ttft, run);
    takeLatency(latency["request_latency"], Latency::E2e, run);
    takeTokenLatencies(latency, run, warnings);
    run.load = loadOf(json["load_summary"], run, warnings);
    run.concurrency = run.load.concurrency;
    return measurementsFrom({run}, json.place(), "inference-perf");
}

} // namespace loadline
