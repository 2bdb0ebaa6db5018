#pragma once

#include "engine/project/commitment.h"
#include "engine/study/plan.h"

namespace loadline::study {

/// Returns the plan's commitment in the worst case. The plan must have a job.
Commitment commitmentOf(const Plan& plan);

/// Returns each cap beside the plan's worst case.
std::vector<CapUse> capUses(const Plan& plan);

/// Returns the problems that keep the plan from being exported, each with what to trim.
std::vector<Finding> obstacles(const Plan& plan);

/// Warns of anything that would waste GPU-hours.
std::vector<Finding> warnings(const Plan& plan);

} // namespace loadline::study
