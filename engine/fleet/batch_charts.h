#pragma once

#include "engine/fleet/fleet_plan.h"
#include "engine/sheet/chart.h"

namespace loadline {

/// Returns the feasible batch sizes and those that are only plotted, in order.
std::vector<int> shownBatches(const DeploymentPlan& plan);

/// Charts latency, throughput, power, energy and cost against batch size, and latency against
/// throughput.
std::vector<Chart> deploymentCharts(const DeploymentPlan& plan, const FleetPlanner& planner,
                                    int colour);

/// Charts latency, throughput, power, energy and cost with a line for each model, and the fleet's
/// throughput against its power.
std::vector<Chart> fleetCharts(const FleetPlan& plan, const FleetPlanner& planner);

} // namespace loadline
