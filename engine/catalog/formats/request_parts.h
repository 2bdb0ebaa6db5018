#pragma once

#include "engine/catalog/catalog.h"
#include "engine/io/json_input.h"

namespace loadline {

/// What stands in for the keys `model` and `gpu` where they are not given.
struct Fallbacks {
    std::string modelKey = "model";
    std::string gpuKey = "gpu";
    std::string gpuName;
};

/// Reads the key `gpu` of an object: a name, or the GPU's own figures.
Result<Gpu> readGpu(const JsonView& request, const std::vector<Gpu>& own, Problems& problems);

/// What every request begins with. It must be an object; keys that are not `known` get a warning.
Result<std::pair<Model, Gpu>> readModelAndGpu(const JsonView& request,
                                              const std::vector<Model>& models,
                                              const std::vector<Gpu>& gpus,
                                              const std::vector<std::string>& known,
                                              Problems& warnings, const Fallbacks& fallbacks = {});

} // namespace loadline
