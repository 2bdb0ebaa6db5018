#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// Returns the `vllm serve` command of `replica`, on its first node, safe to paste into a POSIX
/// shell.
std::string vllmCommand(const Replica& replica);

struct LaunchStep {
    /// Nodes count from 0, and node 0 takes the requests.
    int node = 0;
    std::string command;
};

/// Returns all commands to run, in order. That is `vllmCommand` alone, unless the replica spans
/// several nodes.
std::vector<LaunchStep> launchSteps(const Replica& replica);

/// Returns whether the precision needs a checkpoint other than the model's own. vLLM itself can
/// quantise only to FP8.
bool needsOtherCheckpoint(const Replica& replica);

} // namespace loadline
