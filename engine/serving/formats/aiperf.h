#pragma once

#include "engine/io/json_input.h"
#include "engine/io/table_input.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Whether the file is the CSV summary of AIPerf or genai-perf.
bool isAiPerfCsv(const TextFile& file);
Result<std::vector<Measurements>> readAiPerf(const TextTable& table);

/// Whether the JSON is the summary of either tool, which unlike the CSV states the load.
bool isAiPerfJson(const JsonView& json);
Result<std::vector<Measurements>> readAiPerfJson(const JsonView& json);

} // namespace loadline
