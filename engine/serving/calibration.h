#pragma once

#include "engine/serving/memory.h"
#include "engine/serving/step_model.h"

namespace loadline {

/// A 90% prediction interval, as factors on the prediction, from held-out measurements.
struct Spread {
    double low = 1;
    double high = 1;
};

struct Spreads {
    Spread medianItl;
    Spread meanItl;
    Spread power;
};

struct GpuCalibration {
    /// The GPU that the constants were fitted on.
    std::string gpu;
    StepConstants constants;
    Spreads spreads;
};

struct ServingCalibration {
    GpuCalibration hopper;
    GpuCalibration blackwell;
    /// These intervals come from predicting each GPU generation with the other's constants.
    Spreads otherGpu;
    /// These intervals come from predicting a measured point by its neighbours on the same curve.
    Spreads anchored;
    MemoryConstants memory;

    const GpuCalibration& forGpu(const Gpu& gpu) const {
        return gpu.generation == Generation::Blackwell ? blackwell : hopper;
    }
};

const Schema<StepConstants>& stepConstantsSchema();
const Schema<MemoryConstants>& memoryConstantsSchema();

/// Returns the constants that ship with the program; `./dev fit` makes them.
const ServingCalibration& servingCalibration();

} // namespace loadline
