#pragma once

#include "engine/io/json_input.h"
#include "engine/launch/launch.h"
#include "engine/project/project.h"

namespace loadline::launch {

/// Returns the launch of an `rl` request for verl, and of a `train` request for any other tool.
/// The tool gives the framework where the request does not.
Result<Launch> launchOfRequest(const JsonView& request, Tool tool, const Project& known,
                               Problems& warnings);

} // namespace loadline::launch
