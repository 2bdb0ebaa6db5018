#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// The `vllm serve` command of `replica`, on its first node, safe to paste into a POSIX shell.
std::string vllmCommand(const Replica& replica);

struct LaunchStep {
    /// Counted from 0, which takes the requests.
    int node = 0;
    std::string command;
};

/// Everything to run, in order: that command alone, unless the replica spans several nodes.
std::vector<LaunchStep> launchSteps(const Replica& replica);

/// Whether the precision needs a checkpoint other than the model's own: vLLM makes only FP8 itself.
bool needsOtherCheckpoint(const Replica& replica);

} // namespace loadline
