#pragma once

#include "engine/io/json_input.h"
#include "engine/serving/calibration.h"

namespace loadline {

Result<ServingCalibration> readCalibration(const JsonView& json);

/// Rounded to three figures, so that repeating the fit on another machine writes the same file.
std::string calibrationText(const ServingCalibration& calibration);

} // namespace loadline
