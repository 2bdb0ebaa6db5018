#pragma once

#include "engine/fleet/findings.h"
#include "engine/io/json_output.h"
#include "engine/sheet/tabs.h"

namespace loadline {

Sheet fleetSheet(const PlannedFleet& planned, const View& view = {});
Sheet deploymentSheet(const PlannedFleet& planned, int position, const View& view = {});
Json fleetJson(const PlannedFleet& planned);

/// Returns the warnings and errors of a fleet and its deployments. A deployment's findings start
/// with its name.
std::vector<Finding> fleetProblems(const PlannedFleet& planned);

} // namespace loadline
