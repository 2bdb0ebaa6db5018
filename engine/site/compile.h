#pragma once

#include "engine/site/device.h"
#include "engine/site/host_program.h"

namespace loadline {

/// All that the trials of a request share, for teams that work on `tileRows` rows at once.
/// The scenario must be able to run.
HostProgram compileProgram(const Scenario& scenario, const TrialRequest& request, int tileRows);

/// How many seconds each point of a trial's record covers.
int binSecondsOf(const Site& site);
int binsOf(const Site& site);

} // namespace loadline
