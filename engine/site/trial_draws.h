#pragma once

#include "engine/site/host_program.h"
#include "engine/site/scenario.h"

namespace loadline {

/// Adds to the program what `SiteKernel::draw` needs to set trials apart.
void compileDraws(HostProgram& host, const ResolvedSite& scenario);

} // namespace loadline
