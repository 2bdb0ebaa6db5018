#pragma once

#include "engine/site/device.h"
#include "engine/site/host_program.h"

namespace loadline {

/// Fills in the program's models, their GPUs in each second, and their traces.
void compileFleet(HostProgram& host, const Scenario& scenario, const TrialRequest& request);

} // namespace loadline
