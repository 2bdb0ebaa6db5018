#pragma once

#include "engine/io/json_input.h"
#include "engine/serving/measurements.h"

namespace loadline {

bool isMlEnergyFile(const JsonView& json);

/// Reads a file of the ML.ENERGY leaderboard, as one set of measurements for each GPU and layout.
Result<std::vector<Measurements>> readMlEnergy(const JsonView& json, Problems& warnings);

} // namespace loadline
