#pragma once

#include "engine/formats/json_input.h"
#include "engine/project/project.h"

namespace loadline {

/// Measured runs in the keys of `loadline-cli train`, as a set for each model, GPU and method.
Result<Project> importTrainingRuns(const JsonView& json, const Project& known, Problems& warnings);

/// A table with those keys as its columns, as JSON. Nothing for any other text.
std::optional<JsonView> trainingRunsInTable(const TextFile& file);

} // namespace loadline
