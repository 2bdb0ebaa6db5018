#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"
#include "engine/rl/items.h"

namespace loadline::rl {

/// Adds a job for a model of the project or the catalogue, and what it needs.
Result<ItemId> addJob(Project& project, const std::string& model);

/// Adds a run to type over: like the job of `near`, or after the last of its set.
ItemId addRun(Project& project, const ItemId& near);

/// Returns the edits that turn one job's settings into others.
std::vector<Edit> editsFor(const ItemId& job, const Settings& from, const Settings& to);

} // namespace loadline::rl
