#pragma once

#include "engine/fleet/fleet_plan.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// A fleet's plan with everything that the sheets on it need.
struct PlannedFleet {
    const Project& project;
    const std::vector<MeasuredCurve>& curves;
    int index = 0;
    FleetPlan plan;

    const Fleet& fleet() const { return project.fleets[index]; }
};

/// A deployment's verdict, then whatever is wrong with it.
std::vector<Finding> deploymentFindings(const PlannedFleet& planned, int position);

/// One cap, or the size of one allocation, against what a fleet uses of it.
struct CapUse {
    Text name;
    double used = 0;
    double limit = 0;
    /// Writes an amount with its unit.
    std::function<Text(double)> format;
    /// The field that sets the limit.
    ItemId item;
    std::string field;

    bool broken() const { return used > limit * (1 + 1e-12); }
};

std::vector<CapUse> capUses(const PlannedFleet& planned);

/// Caps and allocations that the fleet as a whole breaks, each at the field that sets it.
std::vector<Finding> capFindings(const PlannedFleet& planned);

/// Sets every deployment to its recommended batch; no edits if they all are.
Cure adoptRecommendations(const PlannedFleet& planned);

/// A word or two on why a batch is out of reach.
Text labelOf(Obstacle obstacle);

} // namespace loadline
