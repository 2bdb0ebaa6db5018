#pragma once

#include "engine/io/json_input.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Whether the JSON is the result of `vllm bench serve` or SGLang's `bench_serving`: one run, or
/// several that were appended.
bool isVllmBenchmark(const JsonView& json);
Result<std::vector<Measurements>> readVllmBenchmark(const JsonView& json, Problems& warnings);

} // namespace loadline
