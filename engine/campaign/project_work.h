#pragma once

#include "engine/campaign/work.h"
#include "engine/project/analysis.h"

namespace loadline::campaign {

/// Returns the names in a task's field `after`. Commas part them too, unless a task has the comma
/// in its name.
std::vector<std::string> namesAfter(const CampaignTask& task, const Campaign& campaign);

/// Returns the item that a task runs, or the default for a block of GPU time.
ItemId itemRunBy(const Project& project, const ItemId& task);

/// Spells out the campaign at `index`, with its accounting applied. The project may be a variant of
/// the context's, with the same items.
Work workOf(const Project& project, int index, Context& context);

} // namespace loadline::campaign
