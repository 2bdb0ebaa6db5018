#pragma once

#include "engine/core/problem.h"

namespace loadline {

/// Refits the serving constants to the data in `dataFolder`, writes them and prints their accuracy.
Result<void> refitServing(const std::string& dataFolder, const std::string& calibrationFile);

} // namespace loadline
