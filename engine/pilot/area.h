#pragma once

#include <string_view>

namespace loadline {

class Registry;

void addPilotArea(Registry& registry);

namespace pilot {

/// Asks the front end to run the pilot in view.
inline constexpr std::string_view runAction = "runPilot";

} // namespace pilot
} // namespace loadline
