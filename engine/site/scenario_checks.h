#pragma once

#include "engine/site/scenario.h"

namespace loadline {

/// Finds why a scenario cannot run (`Tone::Bad`), and what in it has no effect or misleads.
/// `plans` are those of its models, and `traces` are the project's.
std::vector<Finding> checkScenario(const Scenario& scenario,
                                   const std::vector<const DeploymentPlan*>& plans,
                                   const std::vector<PowerTrace>& traces);

} // namespace loadline
