#pragma once

#include "engine/io/json_input.h"
#include "engine/project/project.h"
#include "engine/rl/setup.h"

namespace loadline {

/// Reads a request of `loadline-cli rl`. A workload that `runs` know lends its typical length.
Result<rl::Setup> readRlRequest(const JsonView& json, const Project& known,
                                const rl::Observations& runs, Problems& warnings);

} // namespace loadline
