#pragma once

#include "engine/io/json_input.h"
#include "engine/project/analysis.h"

namespace loadline {

struct CommandOptions {
    /// The answer is for a person, so it is a sheet and not JSON.
    bool wantsSheet = false;
    /// A search lists this many options.
    int top = 20;
    /// A thread count of 0 means all cores.
    int threads = 0;
};

/// Only the form that was asked for needs to be filled in.
struct CommandAnswer {
    Json json;
    Sheet sheet;
};

/// Answers a JSON request, both as `loadline-cli NAME REQUEST` and through the installed header.
struct Command {
    const char* name = nullptr;
    const char* help = nullptr;
    /// `--help` shows this request.
    const char* example = nullptr;
    /// The context's project lends its models, GPUs and measurements, and may be empty.
    Result<CommandAnswer> (*run)(Context& context, const JsonView& request,
                                 const CommandOptions& options, Problems& warnings) = nullptr;
    bool usesProject = true;
    /// The command uses the options `top` and `threads`.
    bool searches = false;
    /// The command runs trials on the context's device.
    bool simulates = false;
};

} // namespace loadline
