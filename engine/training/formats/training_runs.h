#pragma once

#include "engine/io/json_input.h"
#include "engine/project/project.h"

namespace loadline {

/// Measured runs in the keys of `loadline-cli train`, as a set for each model, GPU and method.
Result<Project> importTrainingRuns(const JsonView& json, const Project& known, Problems& warnings);

/// The same from a table with those keys as its columns. Nothing for any other text.
std::optional<Result<Project>> importTrainingTable(const TextFile& file, const Project& known,
                                                   Problems& warnings);

} // namespace loadline
