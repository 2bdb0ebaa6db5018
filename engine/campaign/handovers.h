#pragma once

#include "engine/campaign/scheduler.h"

namespace loadline::campaign {

/// Fills in what each slot waits for, and starts it as soon as that has ended. The schedule must
/// keep its capacities, and its order must be by start.
void addHandovers(const ScheduleRequest& request, Schedule& schedule);

/// Returns the activities, in order, that cannot end later without putting off the finish.
std::vector<int> criticalPath(const Schedule& schedule);

} // namespace loadline::campaign
