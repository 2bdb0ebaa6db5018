#pragma once

#include "engine/training/fit.h"

namespace loadline::training {

/// Reports a measured figure that the run's GPUs cannot achieve, at that figure's key. The run's
/// stated setup is then wrong.
std::optional<Problem> beatenLimit(const Run& run);

} // namespace loadline::training
