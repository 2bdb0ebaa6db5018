#pragma once

#include "engine/io/json_output.h"
#include "engine/study/plan.h"

/// A freeze records the user's settings. Amendments are the settings that the user has changed
/// since.
namespace loadline::study {

/// In a setting's key, this separates the name of a model or a GPU from one of its own fields.
inline constexpr const char* ownerMark = ": ";

/// Returns every setting of the study, its job, its models and its GPU.
std::vector<Entry> settingsOf(const Project& project, int index);

/// A setting that is no longer as it was frozen. Either side is empty if it was or is not there.
struct Amendment {
    std::string key;
    std::string frozen;
    std::string now;
};

/// Returns only the user's edits. A field that a later release adds or drops is not an amendment,
/// and neither is a figure that its catalogue corrects.
std::vector<Amendment> amendmentsOf(const Plan& plan);
Json amendmentsJson(const Plan& plan);

} // namespace loadline::study
