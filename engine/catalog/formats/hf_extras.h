#pragma once

#include "engine/catalog/formats/hf_layers.h"

namespace loadline {

/// Recasts the layers of a family whose config counts something other than plain layers.
void reshapeLayers(const Family& family, Shape& shape, std::vector<Layer>& layers);

/// Adds to `shape` the parts that few families have: indexers, compressed caches, mixers of
/// residual streams, embeddings by layer, and blocks that layers share.
void addExtras(ConfigKeys& keys, const Family& family, const std::vector<Layer>& layers,
               Shape& shape);

} // namespace loadline
