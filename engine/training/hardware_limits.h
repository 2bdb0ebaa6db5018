#pragma once

#include "engine/training/fit.h"

namespace loadline::training {

/// What a run's figures claim that its GPUs cannot do, at the key of that figure. Its stated setup
/// is then wrong.
std::optional<Problem> beatenLimit(const Run& run);

} // namespace loadline::training
