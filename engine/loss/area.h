#pragma once

#include <string_view>

namespace loadline {

class Registry;

void addLossArea(Registry& registry);

namespace loss {

/// Asks the front end to write all runs of the set in view as CSV.
inline constexpr std::string_view exportAction = "exportLosses";

} // namespace loss
} // namespace loadline
