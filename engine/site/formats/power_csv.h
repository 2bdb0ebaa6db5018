#pragma once

#include "engine/io/text_file.h"
#include "engine/site/power_trace.h"

namespace loadline {

/// Whether it is a table of power over time, nvidia-smi's output, or just two columns of numbers.
bool isPowerCsv(const TextFile& file);

/// Adds up the GPUs, whether each has rows or a column of its own. Times are numbers or clocks.
/// Units come from the headings or the cells, and are otherwise seconds and watts.
Result<PowerTrace> readPowerCsv(const TextFile& file, Problems& warnings);

} // namespace loadline
