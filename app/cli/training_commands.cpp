#include "app/cli/console.h"
#include "engine/sheet/plain_text.h"
#include "engine/training/sheets/answer_json.h"
#include "engine/training/sheets/sheets.h"

namespace loadline::cli {

int listRecipes(const Options& options) {
    const training::Tuner tuner;
    printOut(options.json ? recipesJson(tuner).dump() : sheetText(recipeSheet({"Recipes"}, tuner)));
    return answered;
}

} // namespace loadline::cli
