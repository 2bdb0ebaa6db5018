#pragma once

#include "engine/catalog/model.h"
#include "engine/io/json_input.h"

namespace loadline {

/// A family holds the facts that a `model_type` implies and its config does not state. They come
/// from `catalog/families.json`.
struct Family {
    bool isKnown = false;
    /// A model of the family starts from this shape, which has the family's flags.
    Shape shape;
    /// These are the family's keys, with transformers' defaults.
    JsonView keys;
    /// Layers, width and so on, which only the config of a decoder inside another may leave out.
    JsonView usualSizes;
    /// Rules of the reader that hold for a few families only.
    std::vector<std::string> traits;

    bool has(std::string_view trait) const;
};

/// A type that Loadline does not know gives a plain decoder that is not `isKnown`.
Family familyOf(std::string_view modelType);

/// Returns the entry of `catalog/towers.json` for a multimodal type. It is not `given()` if there
/// is none.
JsonView towerOf(std::string_view modelType);

/// Whether the type came to transformers before version 5, so that any vLLM in use reads it
/// without the checkpoint's own code.
bool isLongSupported(std::string_view modelType);

} // namespace loadline
