#pragma once

#include "engine/io/attachment.h"
#include "engine/traffic/recorded_trace.h"

namespace loadline {

/// Saves a trace as a compressed block for each column. Arrivals are kept to the microsecond.
Attachment<RecordedTrace> traceAttachment();

/// Counts the numbers in those blocks.
double samplesIn(const Trace& trace);

} // namespace loadline
