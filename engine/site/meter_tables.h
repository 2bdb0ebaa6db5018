#pragma once

#include "engine/site/gauges.h"

namespace loadline {

/// Fills in the program's caps, prices, ramp limit and batteries.
void compileMeter(HostProgram& host, const Site& site, const SiteGauges& gauges);

} // namespace loadline
