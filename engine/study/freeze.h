#pragma once

#include "engine/formats/json_output.h"
#include "engine/study/plan.h"

namespace loadline::study {

/// Now, as a freeze records it.
std::string utcNow();

/// The record of a plan that has pairs, at this time. `runs` are those that its predictors rest on.
Freeze freezeOf(const Plan& plan, const rl::Observations& runs, const std::string& time);

/// The study, frozen and with its ids pinned. Refuses a plan that cannot be exported, and one whose
/// runs have begun.
Result<Study> frozenNow(const Plan& plan, const rl::Observations& runs);

/// The study as it must be to go into `folder`: with its ids pinned, and frozen unless it already
/// is or its runs have begun.
Result<Study> readyForExport(const Plan& plan, const rl::Observations& runs,
                             const std::string& folder);

/// In an amendment's key, between the name of a model or a GPU and one of its own settings.
inline constexpr const char* ownerMark = ": ";

/// A setting that is no longer as it was frozen. Either side is empty if it was or is not there.
struct Amendment {
    std::string key;
    std::string frozen;
    std::string now;
};

std::vector<Amendment> amendmentsOf(const Plan& plan);
Json amendmentsJson(const Plan& plan);

} // namespace loadline::study
