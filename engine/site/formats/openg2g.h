#pragma once

#include "engine/io/json_input.h"
#include "engine/project/project.h"

namespace loadline {

bool isOpenG2gConfig(const JsonView& json);

/// Reads any generation of OpenG2G's fleet config into a project of its own. Models, GPUs and
/// measurements of `known` may be named. What the file lacks gets a default and a warning.
Result<Project> readOpenG2g(const JsonView& config, const Project& known, Problems& warnings);

} // namespace loadline
