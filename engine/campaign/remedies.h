#pragma once

#include "engine/campaign/plan.h"

namespace loadline::campaign {

/// Returns the smallest change of each kind after which the campaign fits. Each is applied to a
/// copy of the project and planned, so none is a guess.
std::vector<Fix> remediesFor(const Plan& plan, Context& context);

} // namespace loadline::campaign
