#pragma once

#include "engine/io/text_file.h"
#include "engine/site/power_trace.h"

#include <optional>

namespace loadline {

/// Reads a table of power over time, nvidia-smi's output, or just two columns of numbers, and
/// returns nothing for any other text. The GPUs are added up, whether each has rows or a column of
/// its own. Times are numbers or clocks. Units come from the headings or the cells, and are
/// otherwise seconds and watts.
std::optional<Result<PowerTrace>> readPowerCsv(const TextFile& file, Problems& warnings);

} // namespace loadline
