#pragma once

#include "engine/site/gauges.h"
#include "engine/site/trials.h"

namespace loadline {

/// Fills in the program's data centres and models, their GPUs in each second, and their traces.
void compileFleet(HostProgram& host, const ResolvedSite& scenario, const TrialRequest& request,
                  const SiteGauges& gauges);

} // namespace loadline
