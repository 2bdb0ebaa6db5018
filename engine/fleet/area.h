#pragma once

namespace loadline {

class Context;
class Registry;
struct PlannedFleet;

void addFleetArea(Registry& registry);

/// Returns the plan of the project's fleet at `index`, for this area and those that build on it.
const PlannedFleet& plannedFleet(Context& context, int index);

} // namespace loadline
