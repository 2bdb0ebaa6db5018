#pragma once

#include "engine/catalog/catalog.h"
#include "engine/formats/json_input.h"

namespace loadline {

/// What every request begins with. It must be an object; keys that are not `known` get a warning.
Result<std::pair<Model, Gpu>> readModelAndGpu(const JsonView& request,
                                              const std::vector<Model>& models,
                                              const std::vector<Gpu>& gpus,
                                              const std::vector<std::string>& known,
                                              Problems& warnings);

} // namespace loadline
