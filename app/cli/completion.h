#pragma once

#include <string>
#include <vector>

namespace loadline::cli {

/// A command, an option or an argument, as `--help` lists it.
struct Syntax {
    /// An option's names begin with a dash.
    std::vector<std::string> names;
    std::string help;
    /// What `--help` calls its value, such as "MODEL" or "TEXT:{auto,cpu}"; empty for a flag.
    std::string value;
    std::vector<Syntax> options;
    std::vector<Syntax> commands;
};

/// Returns what the last of `words` may become, each on a line with its help after a tab. If there
/// is nothing, the shell offers files.
std::string completionsOf(const Syntax& program, const std::vector<std::string>& words);

} // namespace loadline::cli
