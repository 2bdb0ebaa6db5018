#pragma once

#include "engine/project/commitment.h"
#include "engine/study/plan.h"

namespace loadline::study {

/// At its worst case. The plan must have a job.
Commitment commitmentOf(const Plan& plan);

/// Each cap beside the plan's worst case.
std::vector<CapUse> capUses(const Plan& plan);

/// What keeps the plan from being exported, each with what to trim.
std::vector<Finding> obstacles(const Plan& plan);

/// What would waste GPU-hours.
std::vector<Finding> warnings(const Plan& plan);

} // namespace loadline::study
