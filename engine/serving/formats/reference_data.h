#pragma once

#include "engine/serving/measurements.h"
#include "engine/serving/memory_fit.h"

namespace loadline {

/// The public measurements that the serving constants are fitted on and checked against.
struct ReferenceData {
    std::vector<MeasuredCurve> curves;
    std::vector<StartUp> startUps;

    /// Returns the curves measured on this GPU, less the host-bound ones.
    std::vector<MeasuredCurve> curvesOn(std::string_view gpu) const;
};

/// Reads `mlenergy/`, `model-configs/` and `vllm-kv/cases.json` under `folder`.
Result<ReferenceData> readReferenceData(const std::string& folder);

} // namespace loadline
