#pragma once

#include "engine/serving/measurements.h"
#include "engine/serving/memory.h"

namespace loadline {

/// Returns the logged start-up of this model, GPU, layout and precision, or null. Prefers one of
/// the same vLLM series, and then the one with the nearest settings.
const MeasuredCurve* startUpOf(const Replica& replica, const std::vector<MeasuredCurve>& measured);

/// Returns the memory correction that `startUpOf` gives for `replica`. A log of another vLLM series
/// corrects only the weights.
MemoryCorrection correctionFor(const Replica& replica, const std::vector<MeasuredCurve>& measured,
                               const MemoryConstants& constants);

/// Returns the bytes of KV cache on one GPU, as logged or as the logged tokens imply.
std::optional<double> loggedCacheBytes(const MeasuredCurve& startUp);

} // namespace loadline
