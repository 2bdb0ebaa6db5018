#pragma once

#include "engine/catalog/formats/hf_shape.h"
#include "engine/catalog/model.h"

namespace loadline {

JsonView ropeSettings(ConfigKeys& keys);

/// Reads the constants that a launch command must repeat. The shape must be read first.
void readConstants(ConfigKeys& keys, Model& model);

} // namespace loadline
