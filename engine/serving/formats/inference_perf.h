#pragma once

#include "engine/io/json_input.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Whether the JSON is inference-perf's report of one stage, or its summary of all stages.
bool isInferencePerfReport(const JsonView& json);
Result<std::vector<Measurements>> readInferencePerf(const JsonView& json, Problems& warnings);

} // namespace loadline
