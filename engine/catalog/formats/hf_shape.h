#pragma once

#include "engine/catalog/formats/hf_layers.h"

namespace loadline {

/// Reads the context length, the shape and the constants of `model` from a config's text decoder,
/// and returns its layers. They mean nothing if `keys` has then failed. Only a decoder that
/// `isNested` in another config may leave out its main sizes.
std::vector<Layer> readDecoder(ConfigKeys& keys, const Family& family, bool isNested, Model& model);

} // namespace loadline
