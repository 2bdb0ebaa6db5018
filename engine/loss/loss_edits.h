#pragma once

#include "engine/core/item_id.h"
#include "engine/loss/items.h"
#include "engine/project/project.h"

namespace loadline::loss {

/// Gives a run the data of a newer reading of its log, and keeps what the user has set.
void refresh(LossRun& run, const LossRun& newer);

/// Adds imported runs. One that the project has from the same log is refreshed. A lone run joins
/// the set called `inView`, or else the set of other lone runs; several make a set of their own.
ItemId addRuns(Project& project, LossSet incoming, const std::string& inView);

} // namespace loadline::loss
