#pragma once

#include "engine/campaign/items.h"
#include "engine/project/kind_rules.h"

namespace loadline::campaign {

/// Returns the project's jobs, studies and fleets that the campaign does not run. A job that only
/// serves as the pattern of a study is left out.
std::vector<ItemId> workOutside(const Project& project, int index);

/// Adds a campaign of all the project's work, with caps for its grant.
Result<ItemId> addCampaign(Project& project, const ItemId& near, const std::string& name);
/// Adds a task that runs the item called `name`, or else a block of GPU time.
Result<ItemId> addTask(Project& project, const ItemId& near, const std::string& name);

/// The campaign's form also shows the grant's GPUs, GPU-hours and budget, which its caps hold.
void addGrantFields(const Project& project, const ItemId& item, std::vector<FieldState>& fields);
Result<void> editCampaign(Project& project, const Edit& edit);

/// Keeps today's names in Slurm, whatever the campaign and its tasks are called later.
void pinIds(Campaign& campaign);

} // namespace loadline::campaign
