#pragma once

#include "engine/serving/measurements.h"
#include "engine/serving/memory_fit.h"

namespace loadline {

/// The public measurements that the serving constants are fitted on and checked against.
struct ReferenceData {
    std::vector<MeasuredCurve> curves;
    std::vector<StartUp> startUps;

    /// Returns the curves that are not host-bound.
    std::vector<MeasuredCurve> fittedCurves() const;
};

/// Reads `mlenergy/`, `model-configs/` and `vllm-kv/cases.json` under `folder`.
Result<ReferenceData> readReferenceData(const std::string& folder);

} // namespace loadline
