#pragma once

#include "engine/traffic/recorded_trace.h"
#include "engine/traffic/trace_profile.h"

namespace loadline {

class Cache;
class Registry;

/// Adds traces, with their page and their importer. Add them before the loss area, which would read
/// a large file whole to see whether it is a log.
void addTraces(Registry& registry);

std::shared_ptr<const TraceProfile> profileOf(const RecordedTrace& recorded, Cache& cache);

} // namespace loadline
