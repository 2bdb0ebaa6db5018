#pragma once

#include "engine/catalog/model.h"

namespace loadline {

/// What a `model_type` implies without saying it in its config.
struct Family {
    /// The shape to start from: its flags and any default sizes.
    Shape shape;
    /// If not 0, every this-many-th layer has full attention and the others a window.
    int fullAttentionEvery = 0;
    int defaultHeadSize = 0;
    int defaultVocabulary = 0;
    int defaultContext = 0;
    /// Sizes that the config leaves out are those of `shape`.
    bool omitsUsualSizes = false;
    /// The vision tower of a multimodal config that does not describe it.
    double defaultVisionParameters = 0;
    /// Each layer with experts also has one shared expert of the same size.
    bool impliedSharedExpert = false;
    /// `attention_bias` covers the output projection as well as Q, K and V.
    bool biasCoversOutput = true;
};

/// Nothing for a type that Loadline does not know.
std::optional<Family> familyOf(std::string_view modelType);

} // namespace loadline
