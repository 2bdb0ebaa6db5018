#pragma once

#include "engine/io/text_file.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Whether the text has one or more result blocks of `vllm bench serve` or SGLang's
/// `bench_serving`. Any text may stand around them.
bool isBenchmarkConsole(const TextFile& file);
Result<std::vector<Measurements>> readBenchmarkConsole(const TextFile& file, Problems& warnings);

} // namespace loadline
