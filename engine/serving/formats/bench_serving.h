#pragma once

#include "engine/serving/formats/benchmark_run.h"

/// What the JSON and the console output of `vllm bench serve` and SGLang's `bench_serving` share.
namespace loadline {

/// `find` looks up a name such as "p99_ttft_ms", whatever its case and punctuation.
void takeBenchLatencies(const std::function<std::optional<double>(const std::string&)>& find,
                        BenchmarkRun& run);

/// The arguments are as the tools write them. `rate` may be "inf" or "trace", or empty if unknown.
TrafficLoad benchLoad(const std::string& rate, const std::string& burstiness,
                      std::optional<double> concurrency);

/// The arguments of the tools' `random` data set.
struct RandomLengths {
    std::string dataset;
    std::optional<double> input;
    std::optional<double> output;
    std::optional<double> rangeRatio;
};

/// Gives the run each range of lengths that its measured mean bears out.
void takeRanges(const RandomLengths& lengths, bool isSglangs, BenchmarkRun& run);

} // namespace loadline
