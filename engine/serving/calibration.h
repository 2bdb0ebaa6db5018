#pragma once

#include "engine/serving/memory.h"
#include "engine/serving/step_constants.h"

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

/// The intervals of a simulation's figures. ITL takes that of TPOT.
struct TrafficSpreads {
    Spread ttft;
    Spread tpot;
    Spread e2e;
    Spread throughput;
};

/// The intervals of a steady batch and of a simulation, for one basis.
struct Ranges {
    Spreads steady;
    TrafficSpreads traffic;
};

struct ServingCalibration {
    StepConstants constants;
    /// These come from predicting each source with constants that were fitted without it.
    Ranges calibrated;
    Ranges extrapolated;
    /// These come from predicting a run by the other runs of its set-up.
    Ranges anchored;
    MemoryConstants memory;

    const Ranges& rangesFor(Basis basis) const {
        return basis == Basis::Extrapolated ? extrapolated : calibrated;
    }
};

const Schema<StepConstants>& stepConstantsSchema();
const Schema<MemoryConstants>& memoryConstantsSchema();

/// Returns the constants that ship with the program; `./dev fit` makes them.
const ServingCalibration& servingCalibration();

} // namespace loadline
