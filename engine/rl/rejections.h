#pragma once

#include "engine/rl/setup.h"

/// What verl 0.9.1, or the vLLM 0.24 that it starts, refuses whatever the memory.
namespace loadline::rl {

struct Rejection {
    /// Its place is a key of the job.
    Problem problem;
    /// The nearest settings without this fault, and what changes. None if no setting mends it.
    std::optional<Settings> mended;
    Text change;
};

/// The first, if there is any. Those that no setting mends come first.
std::optional<Rejection> rejectionOf(const Setup& setup);

/// Whether vLLM can split the model's heads and matrices over so many GPUs.
bool splitsOver(const Shape& shape, int tp);

/// The micro batch that verl is given: no more than a GPU's sequences.
int launchedBatch(const Settings& settings, int batch);

/// The largest micro batch up to `batch` that divides a GPU's sequences.
int evenBatch(const Settings& settings, int batch);

} // namespace loadline::rl
