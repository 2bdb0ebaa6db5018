#pragma once

#include "engine/site/scenario.h"

namespace loadline {

/// Why a scenario cannot run (`Tone::Bad`), and what in it has no effect or misleads.
std::vector<Finding> checkScenario(const Scenario& scenario, const FleetPlan& plan);

} // namespace loadline
