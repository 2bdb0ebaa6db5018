#pragma once

#include "engine/rl/setup.h"

/// A setting that verl 0.9.1, or the vLLM 0.24 that it starts, refuses whatever the memory.
namespace loadline::rl {

struct Rejection {
    /// The problem's place is a key of the job.
    Problem problem;
    /// The nearest settings without this fault, and what changes. They are absent if no setting
    /// fixes it.
    std::optional<Settings> mended;
    Text change;
};

/// Returns the first rejection, if there is any. Those that no setting fixes come first.
std::optional<Rejection> rejectionOf(const Setup& setup);

/// Returns whether vLLM can split the model's heads and matrices over so many GPUs.
bool splitsOver(const Shape& shape, int tp);

/// Returns the micro batch that verl is given: no more than a GPU's sequences.
int launchedBatch(const Settings& settings, int batch);

/// Returns the largest micro batch up to `batch` that divides a GPU's sequences.
int evenBatch(const Settings& settings, int batch);

} // namespace loadline::rl
