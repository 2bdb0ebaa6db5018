#include "engine/training/area.h"

#include "engine/io/json_fields.h"
#include "engine/project/registry.h"
#include "engine/training/formats/importers.h"
#include "engine/training/formats/train_request.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/answer_json.h"
#include "engine/training/sheets/sheets.h"

namespace loadline {
namespace {

using namespace training;

const Plan& planOf(Context& context, const ItemId& item) {
    return context.once(item.index, [&] {
        return planJob(context.project, item.index, tunerOf(context), context.monitor);
    });
}

Analysis jobAnalysis() {
    return {.kind = kindOf<TrainingJob>(),
            .sheet =
                [](Context& context, const PageRequest& page) {
                    return jobSheet(context.project, planOf(context, page.item), tunerOf(context),
                                    page.view, context.monitor, page.onPartial);
                },
            .summary =
                [](Context& context, const ItemId& item) {
                    const Plan& plan = planOf(context, item);
                    return Summary{jobProblems(context.project, plan),
                                   commitmentOf(context.project, plan)};
                },
            .json =
                [](Context& context, const ItemId& item) {
                    return jobJson(context.project, planOf(context, item), tunerOf(context));
                },
            .listsInputs = true};
}

Analysis runSetAnalysis() {
    return {.kind = kindOf<RunSet>(),
            .sheet =
                [](Context& context, const PageRequest& page) {
                    return runSetSheet(context.project, page.item.index, page.item.child,
                                       tunerOf(context), page.view);
                },
            .summary =
                [](Context& context, const ItemId& item) {
                    return Summary{runSetProblems(context.project, item.index, tunerOf(context))};
                },
            .json =
                [](Context& context, const ItemId& item) {
                    return runSetJson(context.project, context.project.list<RunSet>()[item.index],
                                      tunerOf(context));
                },
            .listsInputs = true};
}

Result<CommandAnswer> answerTrain(Context& context, const JsonView& json,
                                  const CommandOptions& options, Problems& warnings) {
    const Result<TrainRequest> request =
        readTrainRequest(json, context.project.models, context.project.gpus, warnings);
    if (!request) {
        return failure(request.error());
    }
    const Result<Layout> layout = layoutOf(*request);
    if (!layout) {
        return failure(within(json.place(), layout.error()));
    }
    Problems problems;
    const std::optional<Value> findsFixes =
        readValue(json["cures"], {.type = FieldType::Flag}, problems);
    if (hasErrors(problems)) {
        return failure(problems);
    }
    const Tuner& tuner = tunerOf(context);
    if (options.wantsSheet) {
        return CommandAnswer{.sheet = layoutSheet(request->setup, *layout, request->tokens, tuner)};
    }
    append(warnings, within(json.place(), layoutWarnings(request->setup, *layout)));
    return CommandAnswer{trainJson(request->setup, *layout,
                                   {request->tokens, request->pricePerHour}, tuner,
                                   findsFixes != Value(false))};
}

Result<CommandAnswer> answerSearch(Context& context, const JsonView& json,
                                   const CommandOptions& options, Problems& warnings) {
    const Result<TrainRequest> request =
        readTrainRequest(json, context.project.models, context.project.gpus, warnings);
    if (!request) {
        return failure(request.error());
    }
    const Tuned tuned = tunerOf(context)(request->setup);
    const Result<Search> found =
        searchFor(*request, tuned, {options.top, options.threads}, context.monitor);
    if (!found) {
        return failure(within(json.place(), found.error()));
    }
    return options.wantsSheet
               ? CommandAnswer{.sheet = searchSheet(request->setup, *found, request->tokens, tuned)}
               : CommandAnswer{
                     searchJson(request->setup, *found, {request->tokens, request->pricePerHour})};
}

} // namespace

const Tuner& training::tunerOf(Context& context) {
    return context.once(0, [&] { return Tuner(context.project, context.cache); });
}

void addTrainingArea(Registry& registry) {
    registry.add(trainingImporters());
    registry.add(jobAnalysis());
    registry.add(runSetAnalysis());
    registry.add(Analysis{kindOf<RecipeList>(), [](Context& context, const PageRequest& page) {
                              return recipeSheet(
                                  context.project.list<RecipeList>()[page.item.index],
                                  tunerOf(context));
                          }});
    registry.add(Analysis{kindOf<ProfileIndex>(), [](Context& context, const PageRequest& page) {
                              return profileIndexSheet(context.project, page.item.index);
                          }});
    registry.addMenuGroup(
        {{"addJob", phrase("T&raining Job"), kindOf<TrainingJob>(), {}, true, "trainCurrent"},
         {"addRecipes", phrase("Training Job from a R&ecipe"), kindOf<RecipeList>()},
         {"addRun", phrase("Measured Training R&un"), kindOf<MeasuredRun>()}});
    registry.add(Starter{10, kindOf<TrainingJob>(), phrase("Start a Training Job"),
                         phrase("Add a training job"), kindOf<TrainingJob>(),
                         phrase("Plan its training")});
    registry.add(Command{.name = "train",
                         .help = "Predict the memory and step time of one training layout",
                         .example = R"({"model": "Qwen3-8B", "gpu": "H100", "num_gpus": 8})",
                         .run = answerTrain});
    registry.add(Command{.name = "search",
                         .help = "Find the fastest layouts that fit",
                         .run = answerSearch,
                         .searches = true});
}

} // namespace loadline
