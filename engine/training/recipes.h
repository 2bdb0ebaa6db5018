#pragma once

#include "engine/training/formats/train_request.h"

namespace loadline::training {

/// One of Megatron-Bridge's performance recipes for Qwen3.
struct Recipe {
    std::string name;
    /// Tells the recipe apart from another with the same model, GPUs and precision.
    std::string variant;
    /// The request's layout need not be valid.
    TrainRequest request;
};

const std::vector<Recipe>& builtInRecipes();

} // namespace loadline::training
