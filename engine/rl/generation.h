#pragma once

#include "engine/rl/setup.h"

namespace loadline::rl {

/// This is verl's default for vLLM's `max_num_batched_tokens`.
inline constexpr int usualBatchedTokens = 8192;

/// Returns the tokens of a step's longest response: as given, or as the spread of lengths has it.
double longestResponseOf(const Settings& settings);

/// Returns the seconds in which the engine with the longest response generates its share of a step,
/// without adapters. Returns nothing if vLLM cannot split the model as asked.
std::optional<double> burstSeconds(const Setup& setup);

} // namespace loadline::rl
