#pragma once

#include "engine/site/scenario.h"

namespace loadline {

/// Finds why a scenario cannot run (`Tone::Bad`), and what in it has no effect or misleads.
/// `traces` are the project's.
std::vector<Finding> checkScenario(const Scenario& scenario, const FleetPlan& plan,
                                   const std::vector<PowerTrace>& traces);

} // namespace loadline
