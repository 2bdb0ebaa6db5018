#pragma once

#include "engine/fleet/findings.h"
#include "engine/io/json_output.h"
#include "engine/sheet/tabs.h"

namespace loadline {

Sheet fleetSheet(const PlannedFleet& planned, const View& view = {});
Sheet deploymentSheet(const PlannedFleet& planned, int position, const View& view = {});
Json fleetJson(const PlannedFleet& planned);

/// The warnings and problems of a fleet and its deployments. Those of a deployment start with its
/// label.
std::vector<Finding> fleetProblems(const PlannedFleet& planned);

} // namespace loadline
