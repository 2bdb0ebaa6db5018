#pragma once

#include <string>
#include <vector>

namespace loadline {

class Registry;

namespace cli {

/// Runs `loadline-cli` with these areas, and returns its exit status.
int runCommandLine(const Registry& registry, int argc, char** argv);

/// Runs a command with `--json`, as one of several threads may, and returns its exit status. It
/// needs a `Redirection`, and throws if the program is at fault.
int runForJson(const Registry& registry, std::vector<std::string> arguments);

} // namespace cli
} // namespace loadline
