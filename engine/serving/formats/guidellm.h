#pragma once

#include "engine/io/json_input.h"
#include "engine/io/table_input.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Whether the JSON is a report of any version, or a list of the rows of a report's CSV.
bool isGuideLlmReport(const JsonView& json);
Result<std::vector<Measurements>> readGuideLlm(const JsonView& json, Problems& warnings);

bool isGuideLlmCsv(const TextFile& file);
Result<std::vector<Measurements>> readGuideLlmCsv(const TextTable& table, Problems& warnings);

} // namespace loadline
