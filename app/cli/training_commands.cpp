#include "app/cli/console.h"
#include "engine/sheet/plain_text.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/answer_json.h"
#include "engine/training/sheets/sheets.h"

namespace loadline::cli {
namespace {

using Answerer =
    std::function<Result<Json>(const TrainRequest&, const training::Tuner&, const Place&)>;

int answerTraining(const Options& options, const Answerer& answer) {
    return answerRequests(options, [&answer](const Project& project) {
        const auto own = std::make_shared<const training::OwnRuns>(project);
        return [&answer, &project, own](const JsonView& item) {
            Problems warnings;
            const Result<TrainRequest> request =
                readTrainRequest(item, project.models, project.gpus, warnings);
            printProblems(warnings);
            return request.and_then([&](const TrainRequest& read) {
                return answer(read, std::cref(*own), item.place())
                    .map_error([&item](const Problems& problems) {
                        return within(item.place(), problems);
                    });
            });
        };
    });
}

} // namespace

int answerTrain(const Options& options) {
    return answerTraining(options, [&options](const TrainRequest& request,
                                              const training::Tuner& tuner, const Place& place) {
        return layoutOf(request).map([&](const training::Layout& layout) {
            if (!options.json) {
                printOut(sheetText(layoutSheet(request.setup, layout, request.tokens, tuner)) +
                         "\n");
                return Json();
            }
            printProblems(within(place, layoutWarnings(request.setup, layout)));
            return trainJson(request.setup, layout, request.tokens, tuner);
        });
    });
}

int answerSearch(const Options& options) {
    return answerTraining(options, [&options](const TrainRequest& request,
                                              const training::Tuner& tuner, const Place&) {
        const training::Tuned tuned = tuner(request.setup);
        return searchFor(request, tuned, {options.top, options.threads})
            .map([&](const training::Search& found) {
                if (!options.json) {
                    printOut(sheetText(searchSheet(request.setup, found, request.tokens, tuned)) +
                             "\n");
                }
                return searchJson(request.setup, found, request.tokens);
            });
    });
}

int listRecipes(const Options& options) {
    const training::Tuner tuner = [](const training::Setup& setup) { return tunedFor(setup); };
    printOut(options.json ? recipesJson(tuner).dump() : sheetText(recipeSheet({"Recipes"}, tuner)));
    return answered;
}

} // namespace loadline::cli
