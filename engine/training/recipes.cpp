#include "engine/training/recipes.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline::training {

const std::vector<Recipe>& builtInRecipes() {
    static const std::vector<Recipe> recipes = [] {
        std::vector<Recipe> all;
        for (const JsonView& entry : resourceJson("catalog/recipes.json").items()) {
            Problems warnings;
            TrainRequest request = readTrainRequest(entry, {}, {}, warnings).value();
            // All recipes are tuned benchmarks.
            Method& method = request.setup.method;
            method.gradients = GradientType::Bf16;
            method.options = {.fusedLoss = true, .commOverlap = true, .balancedRouting = true};
            request.settled = PartialLayout::exactly(defaultLayout(request.setup, request.settled));
            all.push_back({entry["id"].text(), entry["note"].text(), request});
        }
        return all;
    }();
    return recipes;
}

} // namespace loadline::training
