#pragma once

#include "engine/launch/config.h"
#include "engine/launch/formats/shell_script.h"

namespace loadline::launch {

/// A command that starts a job.
struct Invocation {
    /// The tool is absent where only the config that the command names can tell.
    Config config;
    /// Each value is the path of the trainer's config.
    Entries configFiles;
    Problems warnings;
};

/// The variables that the launchers read.
const std::vector<std::string>& launcherVariables();

/// Returns nothing if the words start no job.
std::optional<Invocation> invocationOf(const Words& words, const std::string& file);

} // namespace loadline::launch
