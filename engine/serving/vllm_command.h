#pragma once

#include "engine/serving/replica.h"

namespace loadline {

/// The `vllm serve` command that runs `replica` at `batch`, safe to paste into a POSIX shell.
std::string vllmCommand(const Replica& replica, int batch);

/// Whether the precision needs a checkpoint other than the model's own: vLLM makes only FP8 itself.
bool needsOtherCheckpoint(const Replica& replica);

} // namespace loadline
