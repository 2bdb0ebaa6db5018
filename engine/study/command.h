#pragma once

#include "engine/study/plan.h"

/// The shell command of a study's runs. The plan must have configurations.
namespace loadline::study {

/// A command whose placeholders have become variables, so that no value is ever read as code.
struct Command {
    /// Its own arguments are the words of `wordsFor`.
    std::string code;
    std::vector<std::string> usedKeys;
    /// Words in braces that stand for nothing, and so stay as they are.
    std::vector<std::string> unknownKeys;

    /// Whether it holds `{overrides}` or `{arguments}`.
    bool takesWords() const;
    /// What those stand for.
    std::vector<std::string> wordsFor(const Launch& launch) const;
    /// The assignments that give the other placeholders their values, and those that the words
    /// need.
    std::vector<std::string> variablesFor(const Configuration& configuration) const;
};

/// The study's own command, or the usual one of this configuration. Empty if there is neither.
std::string commandOf(const Plan& plan, const Configuration& configuration);

/// Those of all configurations, each once, on a line of its own. Empty if one has none.
std::string commandOf(const Plan& plan);

Command compiledCommand(const Plan& plan, const Configuration& configuration);
/// That of the first configuration. The others have the same placeholders.
Command compiledCommand(const Plan& plan);

/// The variables that the user must set for the usual command; none for their own.
std::vector<std::string> pathsOf(const Plan& plan);

} // namespace loadline::study
