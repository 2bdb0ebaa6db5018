#pragma once

#include "engine/rl/setup.h"
#include "engine/study/records.h"
#include "engine/training/setup.h"

namespace loadline::study {

/// How one configuration's runs start, and what they need of the host.
struct Launch {
    /// With placeholders. It fails where only the user can say how the job is started.
    Result<std::string> usualCommand;
    /// The variables that the usual command reads, for the user's own paths.
    std::vector<std::string> paths;
    /// What `{overrides}` stands for; nothing for a framework whose flags are not known.
    std::vector<std::string> overrides;
    /// What `{arguments}` stands for: all that a run needs but its paths and its seed.
    std::vector<std::string> arguments;
    /// The job's settings that `overrides` does not carry.
    std::vector<std::string> unflaggedKeys;
    std::vector<Entry> environment;
    /// By name and text: those that `arguments` name, and that the export writes.
    std::vector<Entry> files;
    /// What `{model}` stands for.
    std::string repository;
    /// Why the framework would refuse the configuration, if it would.
    std::optional<Problem> rejection;
    int cpus = 1;
    int hostMemoryGib = 1;
};

Launch launchOf(const rl::Setup& setup);
Launch launchOf(const training::Setup& setup, const training::Layout& layout, double tokens);

} // namespace loadline::study
