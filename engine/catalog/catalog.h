#pragma once

#include "engine/catalog/gpu.h"
#include "engine/catalog/model.h"

namespace loadline {

const std::vector<Gpu>& builtInGpus();
const std::vector<Model>& builtInModels();

/// Looks among `own` first, then in the catalogue, where usual spellings such as
/// "NVIDIA H100 80GB HBM3" also match. A problem's place is the key `gpu`.
Result<Gpu> findGpu(std::string_view name, const std::vector<Gpu>& own = {});

/// Looks a model up among `own` first, then in the catalogue. The publisher may be left out, and a
/// tuned variant ("-Instruct") finds its base model, under the name that was asked for. A problem's
/// place is the key `model`.
Result<Model> findModel(std::string_view name, const std::vector<Model>& own = {});

} // namespace loadline
