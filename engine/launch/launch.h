#pragma once

#include "engine/launch/request.h"
#include "engine/rl/setup.h"
#include "engine/training/setup.h"

namespace loadline::launch {

/// A training job with nothing left open.
struct SettledJob {
    training::Setup setup;
    training::Layout layout;
    /// A budget that stands for the run's length, where neither examples nor steps give it.
    std::optional<double> tokens;

    /// Returns the optimizer steps of the run, for a trainer that knows no epochs.
    double steps() const;
};

struct File {
    std::string name;
    std::string text;
};

/// The script that holds a launch's command.
inline constexpr const char* scriptName = "launch.sh";

/// Everything that starts a job.
struct Launch {
    Tool tool = Tool::LlamaFactory;
    /// The release that it is written for, and checked against.
    std::string release;
    /// The configs, which the command expects in its working folder.
    std::vector<File> configs;
    /// Lines of Bash, to be run on each node.
    std::string command;
    /// What the user has to supply.
    Text instructions;
    /// Where the files would run something other than the job.
    Problems warnings;

    /// Returns the configs, and then the command as a script.
    std::vector<File> files() const;
};

/// Fails for a layout or a model that the tool cannot run. Other settings that it lacks give a
/// warning.
Result<Launch> launchOf(const SettledJob& job, Tool tool);
Result<Launch> launchOf(const rl::Setup& setup);

/// Returns the launch for the job's own trainer or framework. If it names no trainer that can be
/// written for, this is the one that comes nearest to its settings.
Result<Launch> nearestLaunch(const SettledJob& job);

/// Reads the launch's files back.
Result<Config> configOf(const Launch& launch);

} // namespace loadline::launch
