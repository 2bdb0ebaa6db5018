#pragma once

#include "engine/catalog/model.h"
#include "engine/io/json_input.h"

namespace loadline {

/// What a `model_type` implies without saying it in its config, from `catalog/families.json`.
struct Family {
    bool isKnown = false;
    /// The shape to start from: its flags.
    Shape shape;
    /// Its keys, with transformers' defaults.
    JsonView keys;
    /// Layers, width and so on, which only the config of a decoder inside another may leave out.
    JsonView usualSizes;
    /// Rules of the reader that hold for a few families only.
    std::vector<std::string> traits;

    bool has(std::string_view trait) const;
};

/// For a type that Loadline does not know, a plain decoder that is not `isKnown`.
Family familyOf(std::string_view modelType);

/// The entry of `catalog/towers.json` for a multimodal type; not `given()` if there is none.
JsonView towerOf(std::string_view modelType);

/// Whether the type came to transformers before version 5, so that any vLLM in use reads it
/// without the checkpoint's own code.
bool isLongSupported(std::string_view modelType);

} // namespace loadline
