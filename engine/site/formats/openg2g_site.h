#pragma once

#include "engine/io/json_input.h"
#include "engine/project/project.h"

namespace loadline {

/// Adds a site for the fleet, and the feeder in `ieee_case_dir`, if the config says anything about
/// the fleet's surroundings.
void readOpenG2gSite(const JsonView& config, const std::string& fleet, Project& project,
                     Problems& problems);

} // namespace loadline
