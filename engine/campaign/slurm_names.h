#pragma once

#include "engine/campaign/items.h"

/// Slurm knows a job as "llc-CAMPAIGN.JOB". The ids in that are also safe as names of files.
namespace loadline::campaign {

inline constexpr const char* slurmPrefix = "llc-";

/// Returns the name with only small letters, digits and hyphens, or `otherwise` if it has none.
std::string idFrom(const std::string& name, const std::string& otherwise);

std::string idOf(const Campaign& campaign);
/// Gives each task an id of its own, and keeps those that are set.
void fillIds(std::vector<CampaignTask>& tasks);

std::string slurmNameOf(const std::string& campaignId, const std::string& jobId);
/// The name must start with `slurmPrefix`.
std::string campaignIdIn(const std::string& slurmName);

} // namespace loadline::campaign
