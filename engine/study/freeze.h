#pragma once

#include "engine/study/plan.h"

namespace loadline::study {

/// Now, as a freeze records it.
std::string utcNow();

/// The record of a plan that has pairs, at this time. `runs` are those that its predictors rest on.
Freeze freezeOf(const Plan& plan, const rl::Observations& runs, const std::string& time);

/// Refuses a plan with an obstacle, and one whose runs have begun.
Result<Freeze> freezeNow(const Plan& plan, const rl::Observations& runs);

/// A setting that is no longer as it was frozen. Either side is empty if it was or is not there.
struct Amendment {
    std::string key;
    std::string frozen;
    std::string now;
};

std::vector<Amendment> amendmentsOf(const Plan& plan);

} // namespace loadline::study
