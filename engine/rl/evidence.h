#pragma once

#include "engine/core/cache.h"
#include "engine/project/project.h"
#include "engine/rl/predictors.h"

#include <memory>

namespace loadline::rl {

/// RLVRAMBench's 90 source configurations.
const Observations& publishedRuns();

/// The settings that the published runs of a workload or level have in common, written over
/// `settings`. Returns false for a name that is neither.
bool applyPublishedTag(std::string_view tag, Settings& settings);

/// The typical length in the runs of the workload of this name, if there are any.
std::optional<double> typicalTokensOf(const std::string& workload, const Observations& runs);

/// A problem's place is a key of the run. Nothing for a run that is unresolved.
Result<std::optional<Observation>> observationOf(const Project& project, const RlRun& run);

/// Fitted on the published runs, and on those of the project that are in use.
std::shared_ptr<const Predictors> predictorsFor(const Project& project, Cache& cache);
/// The same with no cache.
std::shared_ptr<const Predictors> predictorsFor(const Project& project);

} // namespace loadline::rl
