#pragma once

#include "engine/training/fine_tuning_accuracy.h"

namespace loadline::training {

struct Validation {
    /// The calibration that is fitted on all runs.
    Calibration calibration;
    std::vector<LeftOutRun> leftOut;
    /// The errors with each framework held out in turn.
    std::vector<Errors> withoutFramework;
    FineTuningValidation fineTuning;
};

/// Leaves out one model at a time, or a fifth of the layouts where a source has fewer than three
/// models. `runs` must outlive the result. `fineTuning` moves only the constants of
/// `TrainerModel`, and must outlive it too.
Validation validate(const std::vector<Run>& runs, const std::vector<Run>& fineTuning);

/// Returns Spearman's correlation of predicted and measured step times.
double rankCorrelation(const Validation& validation, const std::string& source);

} // namespace loadline::training
