#pragma once

#include "engine/core/cache.h"
#include "engine/project/project.h"
#include "engine/training/items.h"

namespace loadline::training {

/// The tokens that a training job needs for its target loss, and on what grounds.
struct TokenBudget {
    double tokens = 0;
    Text grounds;
};

/// The job must have a target loss.
Result<TokenBudget> tokenBudgetOf(const Project& project, const TrainingJob& job, Cache& cache);

} // namespace loadline::training
