#pragma once

#include "engine/traffic/kernel/trace_request.h"

#include <vector>

namespace loadline {

/// A longer trace is refused.
inline constexpr int mostTraceRequests = 20'000'000;

/// Recorded requests. A trace is immutable once it is read, and is shared by pointer.
struct Trace {
    /// The requests are in order of arrival, and the first arrives at 0.
    std::vector<TraceRequest> requests;
    /// A prefix stands after its parent. The list is empty if the trace does not record prefixes.
    std::vector<SharedPrefix> prefixes;

    bool operator==(const Trace&) const = default;
};

} // namespace loadline
