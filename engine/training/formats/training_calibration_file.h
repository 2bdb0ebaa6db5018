#pragma once

#include "engine/io/json_input.h"
#include "engine/training/calibration.h"

namespace loadline {

/// A constant that the file lacks keeps its prior.
training::Calibration readTrainingCalibration(const JsonView& json);

/// Rounded to three figures, so that repeating the fit on another machine writes the same file.
std::string trainingCalibrationText(const training::Calibration& calibration);

} // namespace loadline
