#pragma once

namespace loadline {

class Registry;

namespace cli {

/// Runs `loadline-cli` with these areas, and returns its exit status.
int runCommandLine(const Registry& registry, int argc, char** argv);

} // namespace cli
} // namespace loadline
