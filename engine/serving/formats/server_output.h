#pragma once

#include "engine/io/text_file.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Reads benchmark results and vLLM start-ups from a terminal or a log. Returns nothing if the text
/// has neither.
std::optional<Result<std::vector<Measurements>>> readServerOutput(const TextFile& file,
                                                                  Problems& warnings);

} // namespace loadline
