#pragma once

#include "engine/campaign/work.h"
#include "engine/project/analysis.h"

/// Predicts the ways to run a campaign's task. The project may be a variant of the context's, with
/// the same items.
namespace loadline::campaign {

/// Returns the fields of what the task runs that a sweep can set.
std::vector<FieldSpec> sweptFieldsOf(const TaskInfo& task);

/// The first option is the task as it is set. Fails, with the reason, if its time is not known.
Result<std::vector<Option>> optionsOf(const Project& project, const Campaign& campaign,
                                      const TaskInfo& task, const SweepRun& run, Context& context);

} // namespace loadline::campaign
