#pragma once

#include "engine/formats/text_file.h"
#include "engine/site/power_trace.h"

namespace loadline {

/// Whether it is a table with a column of times and one of powers, or just two columns of numbers.
bool isPowerCsv(const TextFile& file);

/// Times are numbers or times of day, with or without a date. Units come from the headings or the
/// cells, and are otherwise seconds and watts.
Result<PowerTrace> readPowerCsv(const TextFile& file, Problems& warnings);

} // namespace loadline
