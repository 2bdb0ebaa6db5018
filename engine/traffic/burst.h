#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// Requests that all reach one replica at once, as the rollouts of an RL step do.
struct Burst {
    int requests = 1;
    /// The requests share this many prompts, which the prefix cache then holds.
    int distinctPrompts = 1;
    double promptTokens = 1;
    /// Outputs are lognormal, and have this mean once they are cut at the cap.
    double outputTokens = 1;
    double outputCv = 0;
    int outputCap = 1;
    bool eager = false;
};

/// Returns the mean time until the last output ends. `kvCacheBytes` is the room on one GPU; it is
/// taken to hold at least the longest request.
double burstSeconds(const Replica& replica, double kvCacheBytes, const Burst& burst);

} // namespace loadline
