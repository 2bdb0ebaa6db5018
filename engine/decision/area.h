#pragma once

namespace loadline {

class Registry;

/// The loss area must have been added.
void addDecisionArea(Registry& registry);

} // namespace loadline
