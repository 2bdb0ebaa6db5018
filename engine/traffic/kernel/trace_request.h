#pragma once

namespace loadline {

struct TraceRequest {
    /// The time of arrival, in seconds.
    double arrival = 0;
    /// Both lengths are at least 1.
    int prompt = 1;
    int output = 1;
    /// The index of the longest `SharedPrefix` that the prompt begins with, or -1.
    int prefix = -1;

    bool operator==(const TraceRequest&) const = default;
};

/// A beginning that several prompts share. Prefixes form a tree, which has a node only where
/// prompts part or end.
struct SharedPrefix {
    /// The index of the next shorter prefix, or -1.
    int parent = -1;
    /// The length from the start of the prompt. No prompt that has this prefix is shorter.
    int tokens = 0;

    bool operator==(const SharedPrefix&) const = default;
};

} // namespace loadline
