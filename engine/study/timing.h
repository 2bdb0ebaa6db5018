#pragma once

#include "engine/rl/step_time.h"
#include "engine/training/calibration.h"

namespace loadline::study {

/// What a schedule needs to know of a whole job, whichever kind it is.
struct Timing {
    Estimate seconds;
    double stepSeconds = 0;
    /// A checkpoint holds the trained weights and the optimizer's state.
    double checkpointBytes = 0;
};

Timing timingOf(const training::Setup& setup, const training::Prediction& prediction,
                double tokens);
Timing timingOf(const rl::Setup& setup, const rl::StepTime& step);

} // namespace loadline::study
