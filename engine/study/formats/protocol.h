#pragma once

#include "engine/io/json_input.h"
#include "engine/project/project.h"

namespace loadline {

bool isProtocol(const JsonView& json);

/// Reads RLVRAMBench's `protocol.json` as a study and its job. The settings are those of the
/// `targets.csv` or `matrix.csv` beside it, or else of the published workloads and levels.
Result<Project> readProtocol(const JsonView& json, const Project& known, Problems& warnings);

} // namespace loadline
