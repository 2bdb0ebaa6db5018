#pragma once

#include "engine/study/plan.h"

/// Whether a study's command starts its runs as they were planned. The plan must have
/// configurations.
namespace loadline::study {

/// Why it does not, if it does not.
std::optional<Problem> commandProblem(const Plan& plan);

/// The settings that the study varies, and that never reach its command.
std::vector<std::string> unpassedKeys(const Plan& plan);

} // namespace loadline::study
