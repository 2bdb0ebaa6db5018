// This source is compiled once for each instruction set.
#include "engine/ensemble/vector_team.h"
#include "engine/site/kernel/site_kernel.h"

namespace loadline::ensemble {

template CpuCode laneCode<SiteKernel, compiledSet>();

} // namespace loadline::ensemble
