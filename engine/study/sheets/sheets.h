#pragma once

#include "engine/io/json_output.h"
#include "engine/sheet/tabs.h"
#include "engine/study/plan.h"

namespace loadline::study {

Sheet studySheet(const Plan& plan, const View& view = {});
std::vector<Finding> studyProblems(const Plan& plan);

/// Returns one page for whoever grants the GPU-hours. The plan must have pairs.
Sheet requestSheet(const Plan& plan);

Json studyAnswerJson(const Plan& plan);

} // namespace loadline::study
