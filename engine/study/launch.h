#pragma once

#include "engine/rl/setup.h"
#include "engine/study/records.h"
#include "engine/training/setup.h"

namespace loadline::study {

/// How one configuration's runs start, and what they need of the host.
struct Launch {
    /// The usual command, with placeholders. It is an error if only the user can say how the job is
    /// started.
    Result<std::string> usualCommand;
    /// The variables that the usual command reads, for the user's own paths.
    std::vector<std::string> paths;
    /// The words that `{overrides}` stands for; empty for a framework whose flags are not known.
    std::vector<std::string> overrides;
    /// The words that `{arguments}` stands for: all that a run needs but its paths and its seed.
    std::vector<std::string> arguments;
    /// The job's settings that `overrides` does not carry.
    std::vector<std::string> unflaggedKeys;
    std::vector<Entry> environment;
    /// The name and text of each file that `arguments` name. The export writes these files.
    std::vector<Entry> files;
    /// The value of `{model}`.
    std::string repository;
    /// Why the framework would refuse the configuration, if it would.
    std::optional<Problem> rejection;
    int cpus = 1;
    int hostMemoryGib = 1;
};

Launch launchOf(const rl::Setup& setup);
Launch launchOf(const training::Setup& setup, const training::Layout& layout, double tokens);

} // namespace loadline::study
