#pragma once

#include "engine/io/text_file.h"
#include "engine/training/items.h"

namespace loadline {

/// The built-in recipes that any text names, such as a Python import block. Nothing if it names
/// none.
std::optional<RecipeList> readRecipeNames(const TextFile& file, Problems& warnings);

} // namespace loadline
