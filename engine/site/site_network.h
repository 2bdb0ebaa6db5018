#pragma once

#include "engine/feeder/power_flow.h"
#include "engine/site/scenario.h"

namespace loadline {

/// The feeder with the site's source voltage and fixed taps, and with loads of 1 kW a phase for the
/// site at `bus` and for its neighbours, each tied to its driver.
Network siteNetwork(const ResolvedSite& scenario, const std::string& bus);

/// The same network with its driven loads at these levels.
Network atLevels(Network network, const ResolvedSite& scenario, double siteKwPerPhase,
                 double second);

/// The indices of the nodes that the band applies to, in the order in which results list them.
std::vector<int> watchedNodes(const ResolvedSite& scenario, const std::vector<Node>& nodes);

} // namespace loadline
