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
    /// These are the fleet's `capFindings`, which the page of each of its models repeats.
    std::vector<Finding> limitFindings;
    /// These are the warnings and errors of all its deployments.
    std::vector<Finding> deploymentProblems;

    const Fleet& fleet() const { return project.list<Fleet>()[index]; }
};

PlannedFleet plannedFleet(const Project& project, const FleetPlanner& planner, int index,
                          const Monitor& monitor = {});

/// Returns a deployment's verdict, then its problems.
std::vector<Finding> deploymentFindings(const PlannedFleet& planned, int position);

/// Returns the fleet's commitment at its configured batch sizes.
Commitment commitmentOf(const PlannedFleet& planned);

std::vector<CapUse> capUses(const PlannedFleet& planned);

/// Reports the caps and allocations that the whole fleet exceeds, each at the field that sets it.
std::vector<Finding> capFindings(const PlannedFleet& planned);

/// Returns a fix that sets every deployment to its recommended batch. It has no edits if all are
/// set already.
Fix adoptRecommendations(const PlannedFleet& planned);

/// Says in a word or two why a batch size is out of reach.
Text labelOf(Obstacle obstacle);

} // namespace loadline
