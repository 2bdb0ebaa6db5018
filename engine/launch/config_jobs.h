#pragma once

#include "engine/launch/items.h"
#include "engine/launch/request.h"
#include "engine/project/kind_rules.h"

/// Makes a project's jobs from configs, and finds one from the other.
namespace loadline::launch {

/// Finds the model that a request names or describes. A path is taken from `folder`, if there is
/// one. The error asks for the model's `config.json`.
Result<Model> modelOf(const Request& request, const std::optional<std::string>& folder,
                      const std::vector<Model>& own, Problems& warnings);

/// Adds the job of a config that has its model, on the project's first GPUs, and records what it
/// had to assume.
Result<ItemId> addJobFor(Project& project, int config);

/// Lays more entries over a config that has a job, and changes in the job only what they change.
Result<ItemId> extendConfig(Project& project, int config, const Config& more);

/// Adds the served model of a `serve` request.
Result<ItemId> addServer(Project& project, const Request& request, const Model& model);

/// Returns the config that the job, or the original of this what-if, came from; or null.
const LaunchConfig* configOf(const Project& project, const ItemId& job);

/// Returns the fields of the job that still have the value that was assumed for them.
std::vector<FieldState> assumedFields(const Project& project, const ItemId& job);

} // namespace loadline::launch
