#pragma once

#include "engine/core/monitor.h"
#include "engine/io/text_file.h"
#include "engine/traffic/trace.h"

namespace loadline {

inline constexpr int largestTraceGib = 4;

/// Whether the text starts as a table or as JSON records with a time and two lengths.
bool isTrace(const TextFile& file);
/// The same for a file of any size, of which only the start is read.
bool isTraceFile(const std::string& path);

/// Reads Azure's or Mooncake's form, or any table or JSON Lines of times and lengths.
Result<Trace> readTrace(const TextFile& file, Problems& warnings);
/// The same for a file, which may be far larger than `readTextFile` takes, as it is never held
/// whole. If the monitor is stopped, drop the result.
Result<Trace> readTraceFile(const std::string& path, const Monitor& monitor, Problems& warnings);

} // namespace loadline
