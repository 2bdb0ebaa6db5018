#pragma once

#include "engine/io/json_output.h"
#include "engine/study/plan.h"

/// What a freeze records of the user's settings, and which of them the user has changed since.
namespace loadline::study {

/// In a setting's key, between the name of a model or a GPU and one of its own fields.
inline constexpr const char* ownerMark = ": ";

/// Every setting of the study, its job, its models and its GPU.
std::vector<Entry> settingsOf(const Project& project, int index);

/// A setting that is no longer as it was frozen. Either side is empty if it was or is not there.
struct Amendment {
    std::string key;
    std::string frozen;
    std::string now;
};

/// Only the user's edits. A field that a later release adds or drops is none, and neither is a
/// figure that its catalogue corrects.
std::vector<Amendment> amendmentsOf(const Plan& plan);
Json amendmentsJson(const Plan& plan);

} // namespace loadline::study
