#pragma once

#include "engine/study/plan.h"

/// These functions check whether a study's command starts its runs as they were planned. The plan
/// must have configurations.
namespace loadline::study {

/// Explains why the command does not start the runs as planned, if it does not.
std::optional<Problem> commandProblem(const Plan& plan);

/// Returns the settings that the study varies, and that never reach its command.
std::vector<std::string> unpassedKeys(const Plan& plan);

} // namespace loadline::study
