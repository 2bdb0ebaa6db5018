#pragma once

#include "engine/io/text_file.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// The CSV summary of AIPerf or genai-perf.
bool isAiPerfCsv(const TextFile& file);
Result<std::vector<Measurements>> readAiPerf(const TextFile& file);

} // namespace loadline
