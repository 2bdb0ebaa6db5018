#pragma once

#include "engine/formats/hf_families.h"
#include "engine/formats/json_input.h"

namespace loadline {

/// Reads the context length and the shape of `model` from a config's text decoder, under whichever
/// keys its publisher chose. The sizes mean nothing if this adds an error.
void readDecoder(const JsonView& decoder, const Family& family, Model& model, Problems& problems);

} // namespace loadline
