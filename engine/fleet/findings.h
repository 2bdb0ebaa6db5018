#pragma once

#include "engine/fleet/fleet_plan.h"
#include "engine/project/commitment.h"

namespace loadline {

/// A fleet's plan with everything that the sheets on it need.
struct PlannedFleet {
    const Project& project;
    const FleetPlanner& planner;
    int index = 0;
    FleetPlan plan;
    /// These are its `capFindings`, which the page of each of its models repeats.
    std::vector<Finding> limitFindings;

    const Fleet& fleet() const { return project.list<Fleet>()[index]; }
};

PlannedFleet plannedFleet(const Project& project, const FleetPlanner& planner, int index,
                          const Monitor& monitor = {});

/// A deployment's verdict, then whatever is wrong with it.
std::vector<Finding> deploymentFindings(const PlannedFleet& planned, int position);

/// At its configured batch sizes.
Commitment commitmentOf(const PlannedFleet& planned);

std::vector<CapUse> capUses(const PlannedFleet& planned);

/// Caps and allocations that the fleet as a whole breaks, each at the field that sets it.
std::vector<Finding> capFindings(const PlannedFleet& planned);

/// Sets every deployment to its recommended batch; no edits if they all are.
Fix adoptRecommendations(const PlannedFleet& planned);

/// A word or two on why a batch is out of reach.
Text labelOf(Obstacle obstacle);

} // namespace loadline
