#pragma once

#include "engine/core/cache.h"
#include "engine/project/project.h"
#include "engine/rl/predictors.h"

#include <memory>

namespace loadline::rl {

/// Returns RLVRAMBench's 90 source configurations.
const Observations& publishedRuns();

/// Overwrites `settings` with those that the published runs of a workload or level have in common.
/// Returns false for a name that is neither.
bool applyPublishedTag(std::string_view tag, Settings& settings);

/// Returns the typical length in the runs of the workload of this name, if there are any.
std::optional<double> typicalTokensOf(const std::string& workload, const Observations& runs);

/// Returns nothing for a run that is unresolved. A problem's place is a key of the run.
Result<std::optional<Observation>> observationOf(const Project& project, const RlRun& run);

/// Returns predictors fitted on the published runs, and on the project's runs that are in use.
std::shared_ptr<const Predictors> predictorsFor(const Project& project, Cache& cache);
/// Fits the predictors without a cache.
std::shared_ptr<const Predictors> predictorsFor(const Project& project);

} // namespace loadline::rl
