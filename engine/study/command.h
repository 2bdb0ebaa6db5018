#pragma once

#include "engine/study/plan.h"

/// The shell command of a study's runs. The plan must have configurations.
namespace loadline::study {

/// A command whose placeholders have become variables, so that no value is ever read as code.
struct Command {
    /// It takes the overrides as its arguments.
    std::string code;
    std::vector<std::string> usedKeys;
    /// Words in braces that stand for nothing, and so stay as they are.
    std::vector<std::string> unknownKeys;
};

/// The environment variable that holds a placeholder's value.
std::string variableOf(const std::string& key);

/// The study's own command, or the usual one for its job. Empty if there is neither.
std::string commandOf(const Plan& plan);

Command compiledCommand(const Plan& plan);

/// Why the runs cannot be started with that command, if they cannot.
std::optional<Problem> commandProblem(const Plan& plan);

} // namespace loadline::study
