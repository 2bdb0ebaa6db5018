#pragma once

#include "engine/training/calibration.h"

namespace loadline::training {

/// A whole job's time. All but `steps` are seconds.
struct WallTime {
    double steps = 0;
    double training = 0;
    double startUp = 0;
    double evaluation = 0;
    double saving = 0;
    Estimate total;
};

// These go by the setup's course or, if that gives no examples or steps, by the token budget.

double stepsFor(const Setup& setup, double tokens);
/// Returns the tokens that the job trains on, without padding.
double tokensOf(const Setup& setup, double tokens);
/// A job with a token budget gets its steps alone.
WallTime wallTimeOf(const Setup& setup, const Prediction& prediction, double tokens);

} // namespace loadline::training
