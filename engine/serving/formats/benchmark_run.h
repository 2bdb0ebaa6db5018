#pragma once

#include "engine/io/json_input.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// What a load generator reports of a run, in seconds and tokens.
struct BenchmarkRun {
    Place place;
    std::string model;
    /// It has no `arrivals` unless the file tells enough to run the same load again.
    TrafficLoad load;
    Latencies latencies;
    double tokensPerSecond = 0;
    std::optional<double> requestsPerSecond;
    /// Requests in flight, where the tool held or measured that.
    std::optional<double> concurrency;
    double promptTokens = 0;
    double outputTokens = 0;
    std::optional<double> promptDeviation;
    std::optional<double> outputDeviation;
    /// The file records this much of the server. The name, model, workload and points are not used.
    Measurements setup;

    /// Takes a time in a unit of so many seconds. The tools write zero for what they did not time,
    /// so that stays unknown.
    void setLatency(Latency latency, Statistic statistic, std::optional<double> time,
                    double unit = 1);
    bool hasMeanLatency() const;
    /// Returns the mean TPOT, or else the mean ITL.
    std::optional<double> timePerToken() const;
};

/// Returns a closed loop of so many clients, or an unknown load if their number is.
TrafficLoad closedLoad(std::optional<double> clients);
/// Rounds to a count of at least 1.
std::optional<int> countFrom(std::optional<double> number);
/// Adds a problem unless the JSON is a number of at least `least`.
double neededNumber(const JsonView& json, double least, Problems& problems);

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
