#pragma once

#include "engine/io/table_input.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Whether the file is the CSV summary of AIPerf or genai-perf.
bool isAiPerfCsv(const TextFile& file);
Result<std::vector<Measurements>> readAiPerf(const TextTable& table);

} // namespace loadline
