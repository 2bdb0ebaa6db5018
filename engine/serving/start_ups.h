#pragma once

#include "engine/serving/measurements.h"
#include "engine/serving/memory.h"

namespace loadline {

/// The logged start-up of this model, GPU, layout and precision: one of the same vLLM series if
/// there is any, and among those the one with the nearest settings. Null if there is none.
const MeasuredCurve* startUpOf(const Replica& replica, const std::vector<MeasuredCurve>& measured);

/// What that start-up says of `replica`. One of another series corrects only the weights.
MemoryCorrection correctionFor(const Replica& replica, const std::vector<MeasuredCurve>& measured,
                               const MemoryConstants& constants);

/// Bytes of KV cache on one GPU, as logged or as the logged tokens imply.
std::optional<double> loggedCacheBytes(const MeasuredCurve& startUp);

} // namespace loadline
