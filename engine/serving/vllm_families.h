#pragma once

#include "engine/serving/vllm_version.h"

#include <optional>

namespace loadline {

/// If `version` has no code of its own for this `model_type`, a version that has.
std::optional<VllmVersion> versionNeededFor(std::string_view family, const VllmVersion& version);

} // namespace loadline
