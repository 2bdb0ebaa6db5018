#pragma once

#include "engine/serving/measurements.h"

namespace loadline {

/// What every load generator reports of one run, in seconds and tokens.
struct BenchmarkRun {
    Place place;
    std::string model;
    double tokensPerSecond = 0;
    double meanItl = 0;
    /// Of single gaps between tokens; a median of requests' means is not this.
    std::optional<double> medianItl;
    /// Requests in flight, where the tool held or measured that.
    std::optional<double> concurrency;
    double promptTokens = 0;
    double outputTokens = 0;
    std::optional<double> outputDeviation;
    /// What the file records of the server. Its name, model, workload and points are not used.
    Measurements setup;
};

Problem failedRun(const Place& place);

/// The server behind a benchmark's `--backend`. The tools' names for OpenAI's protocol mean vLLM.
Server serverOf(const std::string& backend);

/// The precision of a server's `--quantization`, where the method has only one.
std::optional<Precision> precisionOfMethod(const std::string& method);

/// What to call speculative decoding in `Measurements::unmodelled`.
inline constexpr const char* speculativeDecoding = "speculative decoding";

inline constexpr const char* vllmBenchmarkTool = "vllm bench serve";
inline constexpr const char* sglangBenchmarkTool = "SGLang's bench_serving";

/// Groups runs of one model, set-up and workload. Their GPU is left open, as no tool records it.
Result<std::vector<Measurements>> measurementsFrom(const std::vector<BenchmarkRun>& runs,
                                                   const Place& file, const std::string& tool);

} // namespace loadline
