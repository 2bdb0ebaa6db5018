#pragma once

#include "engine/training/left_out.h"

namespace loadline::training {

/// Every fine-tuning run, with its model held out and with its source held out.
struct FineTuningValidation {
    std::vector<LeftOutRun> withoutModel;
    std::vector<LeftOutRun> withoutSource;
};

/// Gives `calibration` the constants, evidence and intervals of `TrainerModel`. `runs` must outlive
/// the result.
FineTuningValidation validateFineTuning(const std::vector<Run>& runs, Calibration& calibration);

} // namespace loadline::training
