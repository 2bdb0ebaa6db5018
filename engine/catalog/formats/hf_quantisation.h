#pragma once

#include "engine/catalog/formats/hf_modules.h"
#include "engine/catalog/formats/hf_schemes.h"

namespace loadline {

/// Applies `scheme` to each of `modules`, and returns how the weights are stored. Returns nothing
/// if the scheme's patterns are not understood.
std::optional<Checkpoint> checkpointOf(const Scheme& scheme, const std::vector<Module>& modules,
                                       const Shape& shape);

} // namespace loadline
