#pragma once

#include "engine/feeder/formats/dss_commands.h"
#include "engine/feeder/network.h"

namespace loadline::dss {

struct Interpretation {
    Network network;
    /// The classes, properties and commands that were passed over, as they change no snapshot.
    std::vector<std::string> skipped;
};

/// Carries out commands in order, and returns the network as the last leaves it. Each thing that is
/// refused is added to `problems` once, and what OpenDSS would take otherwise as a warning.
Interpretation interpret(const std::vector<DssCommand>& commands, const std::string& file,
                         Problems& problems);

} // namespace loadline::dss
