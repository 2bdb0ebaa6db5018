#pragma once

#include "engine/site/trials.h"

namespace loadline {

/// Builds the site kernel's program for a request. The scenario must be able to run.
ensemble::Tables compileProgram(ResolvedSite scenario, const TrialRequest& request);

/// How many seconds each point of a trial's record covers.
int binSecondsOf(const Site& site);
int binsOf(const Site& site);

} // namespace loadline
