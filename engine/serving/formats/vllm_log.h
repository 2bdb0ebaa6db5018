#pragma once

#include "engine/io/text_file.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Whether the file is the log of `vllm serve`, with the memory of each start-up in it, failed ones
/// included.
bool isVllmLog(const TextFile& file);
Result<std::vector<Measurements>> readVllmLog(const TextFile& file, Problems& warnings);

} // namespace loadline
