#pragma once

#include "engine/catalog/model.h"
#include "engine/io/json_input.h"

namespace loadline {

/// Names a model, whose checkpoint has been read, after its config, its file or its folder. It is
/// local unless that name is the repository of this very checkpoint.
void nameModel(const JsonView& config, Model& model);

} // namespace loadline
