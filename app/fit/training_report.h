#pragma once

#include "engine/core/problem.h"

namespace loadline {

/// Refits the training constants on `runs`, writes them, and prints their accuracy.
Result<void> refitTraining(const std::string& runs, const std::string& output);

} // namespace loadline
