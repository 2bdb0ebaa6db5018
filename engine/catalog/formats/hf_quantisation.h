#pragma once

#include "engine/catalog/formats/hf_modules.h"
#include "engine/catalog/formats/hf_schemes.h"

namespace loadline {

/// How the weights are stored, once `scheme` is applied to each of `modules`.
/// Gives nothing if the scheme's patterns are not understood.
std::optional<Checkpoint> checkpointOf(const Scheme& scheme, const std::vector<Module>& modules,
                                       const Shape& shape);

} // namespace loadline
