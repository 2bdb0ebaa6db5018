#pragma once

#include "engine/io/text_file.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// What `vllm bench serve` or SGLang's `bench_serving` printed: one or more result blocks, with
/// any text around them.
bool isBenchmarkConsole(const TextFile& file);
Result<std::vector<Measurements>> readBenchmarkConsole(const TextFile& file, Problems& warnings);

} // namespace loadline
