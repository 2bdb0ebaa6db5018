#pragma once

#include "engine/fleet/findings.h"
#include "engine/project/overview.h"

namespace loadline {

Sheet allocationSheet(const Project& project, int index, const Overview& overview,
                      const std::vector<PlannedFleet>& fleets);
Sheet capsSheet(const Project& project, int index, const Overview& overview,
                const std::vector<PlannedFleet>& fleets);
Sheet gpuSheet(const Project& project, int index);

/// The allocations, models and own GPUs in a table each, for the end of a report.
Sheet inputsSheet(const Project& project);

} // namespace loadline
