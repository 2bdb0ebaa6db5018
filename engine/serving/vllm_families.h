#pragma once

#include "engine/serving/vllm_version.h"

#include <optional>

namespace loadline {

/// Returns a version that implements this `model_type`, if `version` has no code of its own for it.
std::optional<VllmVersion> versionNeededFor(std::string_view family, const VllmVersion& version);

} // namespace loadline
