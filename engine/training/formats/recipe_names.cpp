#include "engine/training/formats/recipe_names.h"

#include "engine/core/names.h"
#include "engine/training/recipes.h"

#include <set>

namespace loadline {

std::optional<RecipeList> readRecipeNames(const TextFile& file, Problems& warnings) {
    constexpr std::size_t longestList = 1 << 20;
    std::string text = lowered(file.text.substr(0, longestList));
    std::ranges::replace_if(
        text, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }, ' ');
    std::set<std::string> named;
    for (const std::string& word : wordsOf(text)) {
        if (word.ends_with("_config") && contains(word, "gpu_")) {
            named.insert(word);
        }
    }
    RecipeList list{"Chosen recipes"};
    for (const training::Recipe& recipe : training::builtInRecipes()) {
        if (named.erase(recipe.name) > 0) {
            list.chosen.push_back(recipe.name);
        }
    }
    if (list.chosen.empty()) {
        return std::nullopt;
    }
    warnings.push_back(
        noteAt({file.name}, phrase("Recipe names found: %1. All other text was skipped.",
                                   countOf(list.chosen))));
    if (!named.empty()) {
        warnings.push_back(
            warningAt({file.name},
                      phrase("Recipes that Loadline does not have: %1, such as “%2”.",
                             countOf(named), named.begin()->substr(0, 100)),
                      phrase("Enter their settings as training jobs.")));
    }
    return list;
}

} // namespace loadline
