#pragma once

#include "engine/project/project.h"
#include "engine/rl/predictors.h"
#include "engine/rl/step_time.h"

namespace loadline::rl {

struct Plan {
    Setup setup;
    Prediction prediction;
    std::optional<StepTime> time;
};

Plan planOf(const Setup& setup, const Predictors& predictors);

/// The job's allocation and caps must be the project's. A problem's place is a key of the job.
Result<Setup> setupOf(const Project& project, const RlJob& job);

} // namespace loadline::rl
