#pragma once

#include "engine/training/setup.h"

namespace loadline::training {

/// Everything needed to start a job under `torchrun`, in a checkout of Megatron-LM or
/// Megatron-DeepSpeed. All text is plain, to be quoted by whoever writes it into a script.
struct MegatronLaunch {
    struct Variable {
        std::string name;
        std::string value;
    };
    /// A flag whose value only the user knows, and the shell variable that stands for it.
    struct UserPath {
        std::string flag;
        std::string variable;
    };
    struct File {
        std::string name;
        std::string text;
    };

    std::string script;
    std::vector<Variable> environment;
    /// The arguments, one word each, give the layout, the model, the tokenizer, the run's length
    /// and the optimizer. They include no seed.
    std::vector<std::string> arguments;
    std::vector<UserPath> paths;
    /// DeepSpeed's config, which the arguments name and which must lie in the working folder.
    /// Files of one name have the same text.
    std::optional<File> config;
};

/// Builds the launch of a run over `tokens`. Fails, saying why, for another framework, and for a
/// model or a method that the script cannot express.
Result<MegatronLaunch> megatronLaunch(const Setup& setup, const Layout& layout, double tokens);

/// Writes `megatronLaunch` as lines of Bash, to be run on each node. This command also saves
/// checkpoints.
Result<std::string> megatronCommand(const Setup& setup, const Layout& layout, double tokens);

/// Returns the flags of the layout and, if flags can describe it, of the model. They are for a
/// script of the user's that supplies the data and the schedule.
std::string megatronFlags(const Setup& setup, const Layout& layout);

} // namespace loadline::training
