#pragma once

#include "engine/catalog/model.h"
#include "engine/launch/lookup.h"
#include "engine/launch/request.h"

/// Each tool's keys and defaults are those of the release that its writer names. Older spellings
/// are read too.
namespace loadline::launch {

Request readLlamaFactory(Lookup& config);
Request readAxolotl(Lookup& config);
Request readTrl(Lookup& config);
Request readTorchtitan(Lookup& config);
Request readMegatron(Lookup& config);
Request readVerl(Lookup& config);
Request readVllm(Lookup& config);
/// Reads DeepSpeed's or Accelerate's config, where no trainer's goes with it.
Request readBackend(Lookup& config);

/// Whether the model has the layers, widths and heads of a `Request::shape`.
bool hasSizes(const Model& model, const Settings& shape);

} // namespace loadline::launch
