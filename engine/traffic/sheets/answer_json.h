#pragma once

#include "engine/io/json_output.h"
#include "engine/traffic/capacity/costs.h"
#include "engine/traffic/traffic.h"

namespace loadline::traffic {

Json trafficJson(const TrafficAnswer& answer);

/// Members that every option's `request` repeats, such as the model, each as a key and JSON text.
using SharedMembers = std::vector<std::pair<std::string, std::string>>;

/// Adds the options to `object`, and the costs of the one that is `chosen`.
void addPlanJson(Json& object, const CapacityRequest& request, const CapacityPlan& plan,
                 std::optional<int> chosen, const SharedMembers& shared, Cache& cache,
                 const Monitor& monitor);

} // namespace loadline::traffic
