#pragma once

#include <string_view>

namespace loadline {

class Context;
class Registry;

void addCampaignArea(Registry& registry);

namespace campaign {

struct Plan;

// The front end asks where to, and exports the campaign in view.
inline constexpr std::string_view exportSlurmAction = "exportCampaign";
inline constexpr std::string_view exportRequestAction = "exportGrantRequest";

/// Returns the plan of the project's campaign at `index`.
const Plan& planOf(Context& context, int index);

} // namespace campaign
} // namespace loadline
