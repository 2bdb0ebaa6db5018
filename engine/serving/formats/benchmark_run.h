#pragma once

#include "engine/serving/measurements.h"

namespace loadline {

/// Every load generator reports these figures of a run, in seconds and tokens.
struct BenchmarkRun {
    Place place;
    std::string model;
    double tokensPerSecond = 0;
    double meanItl = 0;
    /// This is the median of single gaps between tokens, and not of requests' means.
    std::optional<double> medianItl;
    /// Requests in flight, where the tool held or measured that.
    std::optional<double> concurrency;
    double promptTokens = 0;
    double outputTokens = 0;
    std::optional<double> outputDeviation;
    /// The file records this much of the server. The name, model, workload and points are not used.
    Measurements setup;
};

Problem failedRun(const Place& place);

/// Returns the server behind a benchmark's `--backend`. The tools' names for OpenAI's protocol mean
/// vLLM.
Server serverOf(const std::string& backend);

/// The precision of a server's `--quantization`, where the method has only one.
std::optional<Precision> precisionOfMethod(const std::string& method);

/// `Measurements::unmodelled` calls speculative decoding by this name.
inline constexpr const char* speculativeDecoding = "speculative decoding";

inline constexpr const char* vllmBenchmarkTool = "vllm bench serve";
inline constexpr const char* sglangBenchmarkTool = "SGLang's bench_serving";

/// Groups runs of one model, set-up and workload. Their GPU is left open, as no tool records it.
Result<std::vector<Measurements>> measurementsFrom(const std::vector<BenchmarkRun>& runs,
                                                   const Place& file, const std::string& tool);

} // namespace loadline
