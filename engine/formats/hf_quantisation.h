#pragma once

#include "engine/catalog/model.h"
#include "engine/formats/json_input.h"

namespace loadline {

/// How the weights are stored, from the dtype and `quantization_config` of a whole config.
Checkpoint readCheckpoint(const JsonView& config, const Shape& shape, Problems& problems);

} // namespace loadline
