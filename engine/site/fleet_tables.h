#pragma once

#include "engine/site/host_program.h"
#include "engine/site/trials.h"

namespace loadline {

/// Fills in the program's models, their GPUs in each second, and their traces.
void compileFleet(HostProgram& host, const ResolvedSite& scenario, const TrialRequest& request);

} // namespace loadline
