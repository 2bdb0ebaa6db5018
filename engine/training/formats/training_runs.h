#pragma once

#include "engine/io/json_input.h"
#include "engine/io/table_input.h"
#include "engine/project/project.h"

namespace loadline {

/// Imports measured runs in the keys of `loadline-cli train`, as a set for each model, GPU and
/// method.
Result<Project> importTrainingRuns(const JsonView& json, const Project& known, Problems& warnings);

/// Imports a table with those keys as its columns. Returns nothing for any other table.
std::optional<Result<Project>> importTrainingTable(const TextTable& table, const Project& known,
                                                   Problems& warnings);

} // namespace loadline
