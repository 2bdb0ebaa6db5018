#pragma once

#include "engine/io/text_file.h"
#include "engine/training/items.h"

namespace loadline {

/// Finds the built-in recipes that any text names, such as a Python import block. Returns nothing
/// if the text names none.
std::optional<RecipeList> readRecipeNames(const TextFile& file, Problems& warnings);

} // namespace loadline
