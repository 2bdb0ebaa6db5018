#pragma once

#include "engine/fleet/findings.h"
#include "engine/study/plan.h"

namespace loadline::study {

/// Each cap beside the plan's worst case.
std::vector<CapUse> capUses(const Plan& plan);

/// What keeps the plan from being exported, each with what to trim.
std::vector<Finding> obstacles(const Plan& plan);

/// What would waste GPU-hours.
std::vector<Finding> warnings(const Plan& plan);

Text gpuHours(double hours);

} // namespace loadline::study
