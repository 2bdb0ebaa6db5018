#pragma once

#include "engine/feeder/formats/dss_commands.h"
#include "engine/feeder/network.h"

namespace loadline::dss {

/// Carries out commands in order, up to the first that is refused, and returns the network as the
/// last leaves it. What OpenDSS would take otherwise is added to `problems` as a warning.
Network interpret(const std::vector<DssCommand>& commands, const std::string& file,
                  Problems& problems);

} // namespace loadline::dss
