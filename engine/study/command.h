#pragma once

#include "engine/study/plan.h"

/// The shell command of a study's runs. The plan must have configurations.
#include <span>

namespace loadline::study {

/// A command whose placeholders have become variables, so that no value is ever read as code.
struct Command {
    /// The shell code, whose arguments are the words of `wordsFor`.
    std::string code;
    std::vector<std::string> usedKeys;
    /// Words in braces that stand for nothing, and so stay as they are.
    std::vector<std::string> unknownKeys;

    /// Returns whether the command contains `{overrides}` or `{arguments}`.
    bool takesWords() const;
    /// Returns the words that `{overrides}` or `{arguments}` stands for.
    std::span<const std::string> wordsFor(const Launch& launch) const;
    /// Returns the assignments that give the other placeholders their values, and those that the
    /// words need.
    std::vector<std::string> variablesFor(const Configuration& configuration) const;
};

/// Returns the variable that holds a placeholder's value.
std::string variableOf(const std::string& key);

/// Turns each of `keys` that stands in braces into its variable.
Command compiledCommand(const std::string& text, const std::vector<std::string>& keys);

/// Returns the study's own command, or the usual one of this configuration, or else an empty
/// string.
std::string commandOf(const Plan& plan, const Configuration& configuration);

/// Returns the distinct commands of all configurations, one per line, or an empty string if a
/// configuration has none.
std::string commandOf(const Plan& plan);

Command compiledCommand(const Plan& plan, const Configuration& configuration);
/// Compiles the first configuration's command. The others have the same placeholders.
Command compiledCommand(const Plan& plan);

/// Returns the variables that the user must set for the usual command. A command of the user's own
/// has none.
std::vector<std::string> pathsOf(const Plan& plan);

} // namespace loadline::study
