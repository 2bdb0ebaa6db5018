#pragma once

#include "engine/training/setup.h"

namespace loadline::training {

/// What starts a job under `torchrun`, in a checkout of Megatron-LM or Megatron-DeepSpeed.
/// All text is plain, to be quoted by whoever writes it into a script.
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
    /// One word each: the layout, the model, the tokenizer, the run's length and the optimizer.
    /// They hold no seed.
    std::vector<std::string> arguments;
    std::vector<UserPath> paths;
    /// DeepSpeed's config, which the arguments name and which must lie in the working folder.
    /// Files of one name have the same text.
    std::optional<File> config;
};

/// For a run over `tokens`. It fails, saying why, for another framework, and for a model or a
/// method that the script cannot express.
Result<MegatronLaunch> megatronLaunch(const Setup& setup, const Layout& layout, double tokens);

/// The same as lines of Bash, to be run on each node. It also saves checkpoints.
Result<std::string> megatronCommand(const Setup& setup, const Layout& layout, double tokens);

/// For a script of the user's that has the data and the schedule: the flags of the layout and,
/// where flags can describe it, of the model.
std::string megatronFlags(const Setup& setup, const Layout& layout);

} // namespace loadline::training
